"""Art files, as marks that can go anywhere at any size."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from generator.drawing.picture import Box, Group, Image, Mark, place
from generator.problems import NaivigationError

MAX_IMAGE_BYTES = 400_000_000


class ArtError(NaivigationError):
    """Art that can't be used."""


@dataclass(frozen=True, eq=False)
class Art:
    width: float
    height: float
    marks: tuple[Mark, ...]
    """With (0, 0) at the top left."""
    dropped: tuple[str, ...] = ()
    """What an SVG uses that is not drawn, such as `embedded HTML`."""
    is_bitmap: bool = False
    """If so, its size is in pixels."""
    is_line_art: bool = False
    """If so, other inks can redraw it. Pixels they can only fade."""

    def within(self, box: Box) -> Group:
        """As large as it can be with all of it in the box, and centred."""
        (x, y), scale = box.center, min(box.width / self.width, box.height / self.height)
        return place(self.marks, x - self.width * scale / 2, y - self.height * scale / 2, scale)

    def dpi(self, box: Box) -> float | None:
        """How sharp it is `within` the box. None for a drawing, which always is."""
        sharpness = 25.4 * max(self.width / box.width, self.height / box.height)
        return sharpness if self.is_bitmap else None


def read_art(path: Path) -> Art:
    """A bitmap or an SVG, whatever its name says. The caller vouches for the path."""
    try:
        status = path.stat()
        if not path.is_file():
            raise ArtError("it is not a file")
        if status.st_size > MAX_IMAGE_BYTES:
            raise ArtError("it is over the limit of 400 MB", "scale it down")
        return _read(path, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise ArtError("it can't be read", error.strerror or "") from error


@lru_cache(maxsize=512)
def _read(path: Path, _changed: int, _size: int) -> Art:
    data = path.read_bytes()
    if not data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"<"):
        from generator.drawing.bitmaps import read_bitmap  # Pillow is slow to import

        bitmap = read_bitmap(data)
        return Art(*bitmap.pixels, (Image(bitmap, Box(0, 0, *bitmap.pixels)),), is_bitmap=True)
    from generator.drawing.svg_art import read_svg  # fontTools is slow to import

    return read_svg(data)
