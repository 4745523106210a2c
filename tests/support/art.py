"""Look at tiles and tokens as they print."""

import pypdfium2
from PIL import ImageChops, ImageStat

from generator.drawing.ink import inked
from generator.drawing.pdf import to_pdf
from generator.drawing.picture import Box, Picture
from generator.drawing.png import rasterise
from generator.faces.style import Style
from generator.faces.tiles.front import tile_face
from generator.model.tiles import Tile

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="{}"/></svg>'  # noqa: E501


def pixels(picture, across=100):
    """The picture with its bleed, so many pixels across its trim."""
    return next(rasterise([picture], across * 25.4 / picture.width))


def halves(art, ink="color"):
    """The colours in the middle of its left half, and of its right."""
    image = pixels(inked(Picture(100, 100, (art.within(Box(0, 0, 100, 100)),)), ink))
    return image.getpixel((25, 50)), image.getpixel((75, 50))


def shown(game, style=None, across=100, **keys):
    """A tile with these keys. At the default size, a pixel is a hundredth of its side."""
    return pixels(tile_face(game, Tile(**{"name": "t", **keys}), 0, style or Style()), across)


def words(*pictures):
    """The real text of each picture."""
    with pypdfium2.PdfDocument(to_pdf(pictures)) as document:
        return [page.get_textpage().get_text_range() for page in document]


def difference(image, other):
    """The mean, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(image, other).convert("L")).mean[0]


def darkness(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def where(image, color):
    """The pixels of this colour."""
    found = image.load()
    return {(x, y) for x in range(image.width) for y in range(image.height) if found[x, y] == color}
