"""Fitting a picture to a box, and carrying it on into the bleed."""

from itertools import product

from generator.drawing.art import Art
from generator.drawing.picture import Box, Group, Mark, Point, clipped
from generator.drawing.shapes import rect
from generator.model.layouts import Fit

MIDDLE = (0.5, 0.5)

_SEAM = 0.1  # a reflection starts this far under the picture, so that no hairline shows between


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
    whole = Group(art.marks, matrix, rect(0, 0, art.width, art.height).outline)
    across = _mirrors((at.x, at.right), (box.x, box.right), (seen.x, seen.right))
    down = _mirrors((at.y, at.bottom), (box.y, box.bottom), (seen.y, seen.bottom))
    copies: list[Mark] = [
        Group((whole,), (a, 0, 0, d, x, y)) for (a, x), (d, y) in product(across, down)
    ]
    return clipped(copies, rect(*seen))


def _mirrors(art: Point, box: Point, seen: Point) -> list[tuple[float, float]]:
    """The scale and shift of each copy along one axis, the picture itself last."""
    found: list[tuple[float, float]] = []
    if seen[0] < min(art[0], box[0]) and art[0] < box[0] + _SEAM:
        found.append((-1, 2 * (art[0] + _SEAM)))
    if seen[1] > max(art[1], box[1]) and art[1] > box[1] - _SEAM:
        found.append((-1, 2 * (art[1] - _SEAM)))
    return [*found, (1, 0)]
