"""Finding a drawing's size and place in its room, beside the card's own icon."""

from typing import NamedTuple

from generator.drawing.picture import Box
from generator.faces.diagrams.sketch import Sketch

SMALLEST, LARGEST = 0.42, 1.3
"""Scales of a panel."""
_MARGINS = 2.4, 2
_CORNER = 9.2
"""The side of the square that the icon takes."""
_LEAST_SHARE = 0.84
"""The icon moves to the left corner if the right one would leave the drawing smaller than this."""


class Fit(NamedTuple):
    size: float
    x: float
    y: float
    side: int
    """Which top corner is left free: 1 is the right one, and -1 the left."""


def fitted(drawn: Sketch, room: Box, has_corner: bool) -> Fit:
    """The room is centred on the origin."""
    inner = room.inset(*_MARGINS)
    size = min(LARGEST, inner.width / (drawn.width or 1), inner.height / (drawn.height or 1))
    if not has_corner:
        return Fit(size, 0, 0, 1)
    right, left = (_beside_corner(drawn, room, size, side) for side in (1, -1))
    return right if right.size > left.size * _LEAST_SHARE else left


def _beside_corner(drawn: Sketch, room: Box, size: float, side: int) -> Fit:
    """As large and as near the middle as the corner allows."""
    inner = room.inset(*_MARGINS)
    while size >= SMALLEST:
        aside = (inner.width - drawn.width * size) / 2
        down = (inner.height - drawn.height * size) / 2
        for x, y in ((0, 0), (0, down / 2), (0, down), (aside / 2, 0), (aside / 2, down)):
            if _clears_corner(drawn, room, fit := Fit(size, -side * x, y, side)):
                return fit
        size *= 0.96
    return Fit(size, 0, 0, side)


def _clears_corner(drawn: Sketch, room: Box, fit: Fit) -> bool:
    return not any(
        fit.y + box.y * fit.size < room.y + _CORNER
        and fit.side * (fit.x + (box.right if fit.side > 0 else box.x) * fit.size)
        > room.right - _CORNER
        for box in drawn.taken
    )
