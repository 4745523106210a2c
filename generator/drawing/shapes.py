"""Shapes by name. Angles are degrees clockwise from the top of the page."""

from collections.abc import Iterable, Sequence
from math import atan2, ceil, cos, degrees, radians, sin, tan
from typing import Literal, TypedDict, Unpack

from generator.drawing.picture import Gradient, Group, Point, Role, Segment, Shape, Subpath, solid

_CORNER = 0.4477  # how far from a corner the handles of a quarter circle lie, in radii


class Paint(TypedDict, total=False):
    fill: str | Gradient | None
    stroke: str | None
    width: float
    dash: tuple[float, ...]
    opacity: float
    cap: Literal["butt", "round", "square"]
    join: Literal["miter", "round", "bevel"]
    even_odd: bool
    role: Role


def toward(x: float, y: float, distance: float, angle: float) -> Point:
    return x + distance * sin(radians(angle)), y - distance * cos(radians(angle))


def bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[0] - start[0], start[1] - end[1]))


def polygon(points: Iterable[Point], **paint: Unpack[Paint]) -> Shape:
    first, *rest = points
    return Shape((Subpath(first, tuple(rest)),), **paint)


def line(points: Iterable[Point], **paint: Unpack[Paint]) -> Shape:
    first, *rest = points
    return Shape((Subpath(first, tuple(rest), closed=False),), **paint)


def rect(
    x: float, y: float, across: float, down: float, radius: float = 0, **paint: Unpack[Paint]
) -> Shape:
    right, bottom = x + across, y + down
    if not radius:
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)], **paint)
    r = min(radius, across / 2, down / 2)
    k = r * _CORNER
    segments = (
        (right - r, y),
        (right - k, y, right, y + k, right, y + r),
        (right, bottom - r),
        (right, bottom - k, right - k, bottom, right - r, bottom),
        (x + r, bottom),
        (x + k, bottom, x, bottom - k, x, bottom - r),
        (x, y + r),
        (x, y + k, x + k, y, x + r, y),
    )
    return Shape((Subpath((x + r, y), segments),), **paint)


def ellipse(x: float, y: float, across: float, down: float, **paint: Unpack[Paint]) -> Shape:
    """`across` and `down` are the two radii."""
    h, v = across * (1 - _CORNER), down * (1 - _CORNER)
    left, top, right, bottom = x - across, y - down, x + across, y + down
    segments = (
        (x + h, top, right, y - v, right, y),
        (right, y + v, x + h, bottom, x, bottom),
        (x - h, bottom, left, y + v, left, y),
        (left, y - v, x - h, top, x, top),
    )
    return Shape((Subpath((x, top), segments),), **paint)


def circle(x: float, y: float, radius: float, **paint: Unpack[Paint]) -> Shape:
    return ellipse(x, y, radius, radius, **paint)


def arc(
    x: float, y: float, radius: float, start: float, end: float, **paint: Unpack[Paint]
) -> Shape:
    curve = _curves(x, y, radius, start, end)
    return Shape((Subpath(toward(x, y, radius, start), curve, closed=False),), **paint)


def wedge(
    x: float, y: float, radius: float, start: float, end: float, **paint: Unpack[Paint]
) -> Shape:
    segments = (toward(x, y, radius, start), *_curves(x, y, radius, start, end))
    return Shape((Subpath((x, y), segments),), **paint)


def star(
    x: float, y: float, outer: float, inner: float, points: int = 5, **paint: Unpack[Paint]
) -> Shape:
    radii = [outer, inner] * points
    return polygon((toward(x, y, r, 180 * n / points) for n, r in enumerate(radii)), **paint)


def blob(points: Sequence[Point], **paint: Unpack[Paint]) -> Shape:
    """A smooth closed curve through the points."""
    segments = []
    for n, (x, y) in enumerate(points):
        (x0, y0), (x2, y2), (x3, y3) = (points[(n + step) % len(points)] for step in (-1, 1, 2))
        segments.append(
            (x + (x2 - x0) / 6, y + (y2 - y0) / 6, x2 - (x3 - x) / 6, y2 - (y3 - y) / 6, x2, y2)
        )
    return Shape((Subpath(points[0], tuple(segments)),), **paint)


def merged(shapes: Iterable[Shape], **paint: Unpack[Paint]) -> Shape:
    """Many outlines painted as one, which is lighter than a shape for each."""
    return Shape(tuple(subpath for shape in shapes for subpath in shape.outline), **paint)


def arrowhead(x: float, y: float, angle: float, size: float, color: str) -> Shape:
    """A triangle with the middle of its base at (x, y), pointing along `angle`."""
    corners = [toward(x, y, size, angle)]
    corners += [toward(x, y, size * 0.62, angle + side) for side in (90, -90)]
    return polygon(corners, fill=color, stroke=color, width=size * 0.16, role="solid")


def arrow(start: Point, tip: Point, color: str, width: float = 1.2) -> Group:
    angle = bearing(start, tip)
    head = width * 3
    base = toward(*tip, -head, angle)
    shaft = line([start, base], stroke=color, width=width)
    return solid([shaft, arrowhead(*base, angle, head, color)])


def _curves(x: float, y: float, radius: float, start: float, end: float) -> tuple[Segment, ...]:
    count = max(1, ceil(abs(end - start) / 90))
    sweep = (end - start) / count
    handle = radius * 4 / 3 * tan(radians(sweep) / 4)
    segments = []
    for n in range(count):
        first, last = start + n * sweep, start + (n + 1) * sweep
        a, b = toward(x, y, radius, first), toward(x, y, radius, last)
        segments.append((*toward(*a, handle, first + 90), *toward(*b, handle, last - 90), *b))
    return tuple(segments)
