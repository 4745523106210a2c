"""Changing the colours of marks, and leaving their shapes alone."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from generator.drawing.art import Art
from generator.drawing.colors import channels, grey
from generator.drawing.picture import Bitmap, Gradient, Group, Image, Mark, Shape, Shared, Text

_NEARLY_BLACK = 48


def greyed(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    return _recolored(marks, grey, _faded)


@lru_cache(maxsize=1024)
def tinted(art: Art, color: str) -> Shared:
    """Art that is all black is a stencil, and takes the colour. Any other keeps its own."""
    if any(level > _NEARLY_BLACK for level in _levels(art.marks)):
        return Shared(art.marks)
    return Shared(_recolored(art.marks, lambda _: color, lambda bitmap: _filled(bitmap, color)))


def _recolored(
    marks: Iterable[Mark], paint: Callable[[str], str], pixels: Callable[[Bitmap], Bitmap]
) -> tuple[Mark, ...]:
    def recolored(mark: Mark) -> Mark:
        match mark:
            case Shape(fill=Gradient() as fill):
                stops = tuple((at, paint(color)) for at, color in fill.stops)
                mark = mark._replace(fill=fill._replace(stops=stops))
            case Shape(fill=str(color)):
                mark = mark._replace(fill=paint(color))
            case Text():
                return mark._replace(color=paint(mark.color))
            case Image():
                return mark._replace(bitmap=pixels(mark.bitmap))
            case Group():
                return mark._replace(marks=_recolored(mark.marks, paint, pixels))
            case Shared():
                return Shared(_recolored(mark.marks, paint, pixels))
        return mark._replace(stroke=mark.stroke and paint(mark.stroke))

    return tuple(map(recolored, marks))


def _levels(marks: Iterable[Mark]) -> Iterator[int]:
    """How bright each paint is, in its brightest channel."""
    for mark in marks:
        match mark:
            case Group() | Shared():
                yield from _levels(mark.marks)
            case Shape():
                yield from (max(channels(it)) for it in (mark.fill, mark.stroke) if type(it) is str)
            case Image():
                from generator.drawing.bitmaps import brightest

                yield brightest(mark.bitmap)


def _faded(bitmap: Bitmap) -> Bitmap:
    from generator.drawing.bitmaps import faded  # Pillow is slow to import

    return faded(bitmap, 1, grey=True)


def _filled(bitmap: Bitmap, color: str) -> Bitmap:
    from generator.drawing.bitmaps import filled

    return filled(bitmap, color)
