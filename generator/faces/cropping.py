"""Fitting a picture to a box, and carrying it on into the bleed."""

from itertools import product

from generator.drawing.art import Art
from generator.drawing.picture import Box, Group, Mark, Point, clipped
from generator.drawing.shapes import rect
from generator.model.layouts import Fit

MIDDLE = (0.5, 0.5)

_SEAM = 0.12
"""So much of a mirrored edge is shaved off, and as much overlaps, or a hairline would show."""


def extent(art: Art, box: Box, fit: Fit, focus: Point = MIDDLE) -> Box:
    """Where the whole picture lies. Its focus is as near the box's middle as leaves no gap."""
    if fit == "stretch":
        return box
    scale = (max if fit == "fill" else min)(box.width / art.width, box.height / art.height)
    width, height = art.width * scale, art.height * scale
    x, y = box.center
    if fit == "contain":
        return Box(x - width / 2, y - height / 2, width, height)
    left = max(box.right - width, min(box.x, x - focus[0] * width))
    top = max(box.bottom - height, min(box.y, y - focus[1] * height))
    return Box(left, top, width, height)


def cropped(art: Art, box: Box, fit: Fit, focus: Point = MIDDLE, seen: Box | None = None) -> Group:
    """`seen` is the box with its bleed, where a picture that runs out is mirrored.

    So the bleed never changes what lies inside the cut.
    """
    at, seen = extent(art, box, fit, focus), seen or box
    matrix = (at.width / art.width, 0, 0, at.height / art.height, at.x, at.y)
    (left, right), across = _mirrors((at.x, at.right), (box.x, box.right), (seen.x, seen.right))
    (top, bottom), down = _mirrors((at.y, at.bottom), (box.y, box.bottom), (seen.y, seen.bottom))
    whole = clipped([Group(art.marks, matrix)], rect(left, top, right - left, bottom - top))
    copies: list[Mark] = [
        Group((whole,), (a, 0, 0, d, x, y)) for (a, x), (d, y) in product(across, down)
    ]
    return clipped(copies, rect(*seen))


def _mirrors(art: Point, box: Point, seen: Point) -> tuple[Point, list[tuple[float, float]]]:
    """Along one axis: what is kept of the picture, and each copy's scale and shift."""
    start, end = art
    found: list[tuple[float, float]] = []
    if seen[0] < min(start, box[0]) and start < box[0] + _SEAM:
        start += _SEAM
        found.append((-1, 2 * start + _SEAM))
    if seen[1] > max(end, box[1]) and end > box[1] - _SEAM:
        end -= _SEAM
        found.append((-1, 2 * end - _SEAM))
    return (start, end), [*found, (1, 0)]
