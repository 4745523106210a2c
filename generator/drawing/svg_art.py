"""SVG art as marks: its own shapes if it is line art, and otherwise pixels drawn by resvg."""

import signal
import subprocess
import sys
from contextlib import suppress
from math import ceil, sqrt
from pathlib import Path
from struct import unpack_from
from xml.etree.ElementTree import Element, tostring

from generator.bundle import FONTS
from generator.drawing.art import Art, ArtError
from generator.drawing.picture import Bitmap, Box, Group, Image, Shared
from generator.drawing.shapes import rect
from generator.drawing.svg_file import over_the_limit, parse
from generator.drawing.svg_shapes import Shapes, length, numbers

SIDE = 100
"""The longer side of every SVG, once it is read."""
SECONDS = 20
_PIXELS, _MOST_PIXELS_A_SIDE = 2_000_000, 4000
_WORKER = Path(__file__).with_name("svg_worker.py")


def read_svg(data: bytes) -> Art:
    root = parse(data)
    if page := _page(root):
        with suppress(ValueError, KeyError):
            scale = SIDE / max(page.width, page.height)
            matrix = scale, 0, 0, scale, -page.x * scale, -page.y * scale
            drawing = Shared([Group(Shapes(root).marks, matrix, rect(*page).outline)])
            return Art(page.width * scale, page.height * scale, (drawing,), is_line_art=True)
    bitmap, log = _drawn(root, page)
    width, height = (SIDE * side / max(bitmap.pixels) for side in bitmap.pixels)
    image = Shared([Image(bitmap, Box(0, 0, width, height))])
    return Art(width, height, (image,), _lost(root, log))


def _page(root: Element) -> Box | None:
    """What a browser shows, in the drawing's own units. None if the file doesn't say."""
    view = size = None
    with suppress(ValueError):
        x, y, width, height = numbers(root.get("viewBox", ""))
        view = Box(x, y, width, height) if min(width, height) > 1e-6 else None
    with suppress(ValueError):
        width, height = (length(root.get(side, "")) for side in ("width", "height"))
        size = Box(0, 0, width, height) if min(width, height) > 1e-6 else None
    if not (view and size):
        return view or size
    scale = max(view.width / size.width, view.height / size.height)
    return Box(*view.center, 0, 0).inset(-size.width * scale / 2, -size.height * scale / 2)


def _drawn(root: Element, page: Box | None) -> tuple[Bitmap, bytes]:
    """In another process, as a filter can take hours, and resvg can't be interrupted."""
    width, height = page[2:] if page else (1, 1)
    scale = min(sqrt(_PIXELS / (width * height)), _MOST_PIXELS_A_SIDE / max(width, height))
    size = {"width": str(ceil(width * scale)), "height": str(ceil(height * scale))}
    if page:  # resvg would round a small page to whole units.
        root.attrib = {"viewBox": " ".join(map(str, page))} | root.attrib | size
    root.set("xmlns", "http://www.w3.org/2000/svg")
    _drop_indirect_clips(root)
    command = [sys.executable, "-P", str(_WORKER), str(SECONDS), str(FONTS), *size.values()]
    too_slow = over_the_limit(f"{SECONDS} seconds to draw")
    patience = SECONDS if sys.platform == "win32" else None  # Elsewhere it counts its own time.
    try:
        done = subprocess.run(command, input=tostring(root), capture_output=True, timeout=patience)
    except subprocess.TimeoutExpired:
        raise too_slow from None
    if sys.platform != "win32" and done.returncode == -signal.SIGPROF:
        raise too_slow
    log, signature, rest = done.stdout.partition(b"\x89PNG")
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0][:120]
        raise ArtError(f"the SVG can't be drawn: {reason}", "save it again, or as a PNG")
    pixels = unpack_from(">II", rest, 12)  # as the PNG's header has them
    return Bitmap(signature + rest, "png", pixels), log + done.stderr


def _drop_indirect_clips(root: Element) -> None:
    """In a clip, browsers pass over a `use` of anything but a shape or text. resvg follows it."""
    indirect = {f"#{it.get('id')}" for it in root.iter() if it.tag in ("use", "g", "symbol")}
    for clip in root.iter("clipPath"):
        clip[:] = [child for child in clip if child.get("href") not in indirect]


def _lost(root: Element, log: bytes) -> tuple[str, ...]:
    """What resvg logs or passes over. In a `switch`, HTML comes with a stand-in to draw."""
    found = {
        "letters that no font has": b"No fonts with a" in log,
        "damaged images": b"Failed to decode" in log,
        "flowed text": any("".join(flow.itertext()).strip() for flow in root.iter("flowRoot")),
        "mesh gradients": root.find(".//meshgradient") is not None,
        "embedded HTML": any(it.tag != "switch" for it in root.iterfind(".//foreignObject/..")),
    }
    return tuple(what for what, is_there in found.items() if is_there)
