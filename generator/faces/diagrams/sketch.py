"""Marks with their measures, so that panels of any size can be set side by side."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import hypot, inf
from typing import NamedTuple

from generator.drawing.picture import (
    POINT,
    Box,
    Group,
    Image,
    Mark,
    Outline,
    Point,
    Shape,
    Shared,
    Text,
    place,
)
from generator.drawing.text import CAP_HEIGHT

_DIGIT_WIDTH = 0.56  # of its size


class Sketch(NamedTuple):
    """Centred on the origin."""

    marks: tuple[Mark, ...]
    width: float
    height: float
    taken: tuple[Box, ...]
    """Where its marks lie."""
    least_type: float
    """In points."""

    def scaled(self, scale: float) -> "Sketch":
        taken = tuple(Box(*(length * scale for length in box)) for box in self.taken)
        marks = (place(self.marks, scale=scale),)
        return Sketch(
            marks, self.width * scale, self.height * scale, taken, self.least_type * scale
        )


def sketch(marks: Iterable[Mark]) -> Sketch:
    drawn = tuple(marks)
    measures = [found for mark in drawn if (found := _measure(mark))]
    whole, least_type = _union(measures) or (Box(0, 0, 0, 0), inf)
    x, y = whole.center
    taken = tuple(box._replace(x=box.x - x, y=box.y - y) for box, _ in measures)
    return Sketch((place(drawn, -x, -y),), whole.width, whole.height, taken, least_type)


def lined_up(sketches: Sequence[Sketch], across: bool, gap: float) -> Sketch:
    """From left to right, or else from top to bottom."""
    lengths = [each.width if across else each.height for each in sketches]
    length = sum(lengths) + gap * (len(lengths) - 1)
    breadth = max(each.height if across else each.width for each in sketches)
    marks, taken, edge = [], [], -length / 2
    for each, own in zip(sketches, lengths, strict=True):
        x, y = (edge + own / 2, 0.0) if across else (0.0, edge + own / 2)
        marks.append(place(each.marks, x, y))
        taken += [box._replace(x=box.x + x, y=box.y + y) for box in each.taken]
        edge += own + gap
    size = (length, breadth) if across else (breadth, length)
    return Sketch(tuple(marks), *size, tuple(taken), min(each.least_type for each in sketches))


_Measure = tuple[Box, float]
"""The box round a mark, and its smallest type."""


def _measure(mark: Mark) -> _Measure | None:
    match mark:
        case Shape():
            box = _around(_points(mark.outline))
            return box and (box.inset(-mark.width / 2 if mark.stroke else 0), inf)
        case Text():
            height = mark.size * POINT * CAP_HEIGHT
            width = len(mark.text) * mark.size * POINT * _DIGIT_WIDTH
            return Box(mark.x, mark.y - height, width, height), mark.size
        case Image():
            return mark.box, inf
        case Shared():
            return _shared(mark)
        case Group():
            return _group(mark)


@lru_cache(maxsize=2048)
def _shared(shared: Shared) -> _Measure | None:
    return _union(list(filter(None, map(_measure, shared.marks))))


def _group(group: Group) -> _Measure | None:
    if not (inner := _union(list(filter(None, map(_measure, group.marks))))):
        return None
    box, least_type = inner
    if group.clip and (clip := _around(_points(group.clip))):
        box = min(box, clip, key=lambda it: it.width * it.height)
    a, b, c, d, across, down = group.matrix
    x, y = box.center
    width = abs(a) * box.width + abs(c) * box.height
    height = abs(b) * box.width + abs(d) * box.height
    middle = Box(a * x + c * y + across, b * x + d * y + down, 0, 0)
    return middle.inset(-width / 2, -height / 2), least_type * hypot(a, b)


def _union(measures: Sequence[_Measure]) -> _Measure | None:
    corners = (at for box, _ in measures for at in ((box.x, box.y), (box.right, box.bottom)))
    whole = _around(corners)
    return whole and (whole, min(size for _, size in measures))


def _around(points: Iterable[Point]) -> Box | None:
    if not (found := list(points)):
        return None
    xs, ys = zip(*found, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _points(outline: Outline) -> Iterator[Point]:
    """The ends of its segments, and the middles of its curves."""
    for (x, y), segments, _ in outline:
        yield x, y
        for segment in segments:
            if len(segment) > 2:
                x1, y1, x2, y2, x3, y3 = segment
                yield (x + 3 * (x1 + x2) + x3) / 8, (y + 3 * (y1 + y2) + y3) / 8
            x, y = segment[-2:]
            yield x, y
