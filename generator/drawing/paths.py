"""Outlines from SVG path data, and from anything else that draws with a fontTools pen."""

from typing import Any, Unpack

from fontTools.pens.basePen import BasePen

from generator.drawing.picture import Matrix, Outline, Point, Segment, Shape, Subpath
from generator.drawing.shapes import Paint


class OutlinePen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any = None) -> None:
        super().__init__(glyphs)
        self._done: list[Subpath] = []
        self._start: Point = (0, 0)
        self._segments: list[Segment] = []

    def outline(self) -> Outline:
        self._endPath()
        return tuple(self._done)

    def _moveTo(self, point: Point) -> None:
        self._endPath()
        self._start = point

    def _lineTo(self, point: Point) -> None:
        self._segments.append(point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._segments.append((*first, *second, *end))

    def _closePath(self) -> None:
        # Some versions of fontTools draw the closing line too, which would change fingerprints.
        if len(self._segments) > 1 and self._segments[-1] == self._start:
            self._segments.pop()
        self._finish(closed=True)

    def _endPath(self) -> None:
        self._finish(closed=False)

    def _finish(self, closed: bool) -> None:
        if self._segments:
            self._done.append(Subpath(self._start, tuple(self._segments), closed))
        self._segments = []


def path(data: str, **paint: Unpack[Paint]) -> Shape:
    """A shape from SVG path data, such as `M0 0 h10 q5 5 0 10 z`. Bad data is a ValueError."""
    from fontTools.svgLib.path.parser import parse_path  # brings in lxml, which cards don't need

    pen = OutlinePen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, AttributeError, ArithmeticError, AssertionError) as error:
        raise ValueError(f"broken path data: {data[:40]}") from error
    return Shape(pen.outline(), **paint)


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, across, down = matrix

    def point(x: float, y: float) -> Point:
        return a * x + c * y + across, b * x + d * y + down

    def segment(flat: Segment) -> Segment:
        return tuple(n for x, y in zip(flat[::2], flat[1::2], strict=True) for n in point(x, y))

    return tuple(
        Subpath(point(*start), tuple(map(segment, segments)), closed)
        for start, segments, closed in outline
    )
