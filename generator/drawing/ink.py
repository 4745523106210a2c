"""Redrawing a colour picture as line art, for little ink or for a printer with only black.

Every shape that carries information gets an outline, and text turns dark, so nothing depends on
telling two fills apart. Low ink leaves the fills white; mono washes them with a light grey.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import log2, sqrt
from typing import Literal, NamedTuple

from generator.drawing.colors import BLACK, INK, WHITE, contrast, deepened, grey, lighten
from generator.drawing.picture import Gradient, Group, Image, Mark, Picture, Shape, Shared, Text
from generator.model.paper import Ink

_LINE = 0.22
_BAND = 0.9  # a stroke wider than this is an area, such as a road, and gets an outline of its own
_SHADING = 0.5  # anything more see-through than this only shades what is under it


class _Pen(NamedTuple):
    ink: Ink
    role: Literal["art", "decor", "solid", "emblem"] = "art"
    """An emblem is a solid group with something dark in it, on which light marks stay light."""
    scale: float = 1

    def dark(self, color: str) -> str:
        if self.ink == "mono":
            return BLACK
        return INK if contrast(color, WHITE) < 1.3 else deepened(color)

    def wash(self, color: str) -> str:
        return lighten(grey(color), 0.68) if self.ink == "mono" else WHITE

    def kept(self, color: str) -> str:
        if self.ink == "low":
            return color
        return BLACK if _is_dark(color) else WHITE


def inked(picture: Picture, ink: Ink) -> Picture:
    return picture if ink == "color" else picture._replace(marks=redrawn(picture.marks, ink))


def redrawn(marks: Iterable[Mark], ink: Ink) -> tuple[Mark, ...]:
    return tuple(marks if ink == "color" else _redraw(marks, _Pen(ink)))


def _redraw(marks: Iterable[Mark], pen: _Pen) -> Iterator[Mark]:
    for mark in marks:
        match mark:
            case Shape() | Group() if mark.role == "decor" and pen.ink == "low":
                pass
            case Shape():
                yield from _shape(mark, pen)
            case Group():
                yield _group(mark, pen)
            case Shared():
                yield _shared(mark, pen._replace(scale=2 ** (round(2 * log2(pen.scale)) / 2)))
            case Text():
                recolor = pen.kept if pen.role == "emblem" else pen.dark
                yield mark._replace(color=recolor(mark.color))
            case Image():
                from generator.drawing.bitmaps import faded  # Pillow is slow to import

                strength = 0.2 if pen.ink == "low" else 1
                yield mark._replace(bitmap=faded(mark.bitmap, strength, grey=pen.ink == "mono"))


@lru_cache(maxsize=2048)
def _shared(shared: Shared, pen: _Pen) -> Shared:
    return Shared(_redraw(shared.marks, pen))


def _group(group: Group, pen: _Pen) -> Group:
    a, b, c, d, _, _ = group.matrix
    pen = pen._replace(scale=min(max(pen.scale * sqrt(abs(a * d - b * c)), 1e-9), 1e9))
    if pen.role == "art" and group.role != "art":
        emblem = group.role == "solid" and _has_dark(group.marks)
        pen = pen._replace(role="emblem" if emblem else group.role)
    return group._replace(marks=tuple(_redraw(group.marks, pen)))


def _shape(shape: Shape, pen: _Pen) -> Iterator[Shape]:
    fill, stroke = _flat(shape.fill), shape.stroke
    role = shape.role if pen.role == "art" else pen.role
    line = _LINE / pen.scale
    if role == "decor" or (role == "art" and fill and not stroke and shape.opacity < _SHADING):
        if pen.ink == "mono":
            yield shape._replace(fill=fill and pen.wash(fill), stroke=stroke and pen.wash(stroke))
    elif role == "solid":
        yield shape._replace(fill=fill and pen.dark(fill), stroke=stroke and pen.dark(stroke))
    elif role == "emblem":
        if fill and not stroke and shape.role == "art" and not _is_dark(fill):
            yield shape._replace(fill=pen.kept(fill), stroke=pen.dark(fill), width=line)
        else:
            yield shape._replace(fill=fill and pen.kept(fill), stroke=stroke and pen.kept(stroke))
    elif stroke and not fill and shape.width * pen.scale > _BAND:
        yield shape._replace(stroke=pen.dark(stroke), width=shape.width + line, opacity=1)
        yield shape._replace(stroke=pen.wash(stroke), width=shape.width - line, opacity=1)
    elif color := stroke or fill:
        width = min(max(shape.width, line), 2 * line) if stroke else line
        wash = fill and pen.wash(fill)
        yield shape._replace(fill=wash, stroke=pen.dark(color), width=width, opacity=1)


def _flat(fill: str | Gradient | None) -> str | None:
    return fill.stops[len(fill.stops) // 2][1] if isinstance(fill, Gradient) else fill


def _is_dark(color: str | None) -> bool:
    return color is not None and contrast(color, WHITE) >= 3


def _has_dark(marks: Iterable[Mark]) -> bool:
    return any(
        _has_dark(mark.marks)
        if isinstance(mark, Group | Shared)
        else isinstance(mark, Shape) and _is_dark(_flat(mark.fill) or mark.stroke)
        for mark in marks
    )
