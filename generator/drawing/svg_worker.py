"""A program that turns the SVG on its input into a PNG, given seconds, fonts and a size."""

import signal
import sys

from resvg_py import svg_to_bytes

_MEMORY = 2 * 1024**3


def draw(svg: str, fonts: str, width: str, height: str) -> bytes:
    has_text = "<text" in svg or "image/svg" in svg
    return svg_to_bytes(
        svg,
        width=int(width),
        height=int(height),
        dpi=96,
        languages=["en"],
        resources_dir=fonts,  # A link that is not to anything in the file finds no picture here.
        skip_system_fonts=not has_text,
        font_dirs=[fonts] if has_text else None,
        font_family="Fira Sans",
        serif_family="Fira Sans",  # which stands in for any font that isn't installed
        sans_serif_family="Fira Sans",
        log_information=True,
    )


if __name__ == "__main__":
    if sys.platform != "win32":  # In processor time, so a busy machine reads the same files.
        signal.setitimer(signal.ITIMER_PROF, float(sys.argv[1]))
    if sys.platform == "linux":
        from resource import RLIMIT_DATA, getrlimit, setrlimit

        if not 0 <= getrlimit(RLIMIT_DATA)[0] < _MEMORY:
            setrlimit(RLIMIT_DATA, (_MEMORY, _MEMORY))
    try:
        sys.stdout.buffer.write(draw(sys.stdin.read(), *sys.argv[2:]))
    except ValueError as error:
        sys.exit(str(error))
