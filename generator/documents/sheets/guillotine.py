"""The most cells of one size that straight, edge-to-edge cuts can get from a rectangle."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.picture import Box
from generator.model.paper import Size

SLACK = 1e-6
"""Forgives rounding, so that an exact fit loses no column."""
_MOST_STATES = 2500


class Place(NamedTuple):
    box: Box
    turned: bool


class _Plan(NamedTuple):
    cells: int
    across: bool = False
    """Whether the first cut runs across the room, rather than down it."""
    cut: float = 0
    """How far in the first cut lies. 0 for a plain grid."""


def capacity(width: float, height: float, cell: Size) -> int:
    return _plan(width, height, cell).cells


def in_best_grid(width: float, height: float, cell: Size) -> int:
    return max(_in_grid(width, height, size) for size in (cell, cell[::-1]))


def fill(room: Box, cell: Size, wanted: int) -> list[Place]:
    """Put up to `wanted` cells in a room: in a plain grid, and upright, if they can be."""
    wanted = min(wanted, capacity(room.width, room.height, cell))
    if not wanted:
        return []
    for turned, size in ((False, cell), (True, cell[::-1])):
        if _in_grid(room.width, room.height, size) >= wanted:
            return _grid(room, size, turned, wanted)
    plan = _plan(room.width, room.height, cell)
    near, far = _cut(room, plan.cut, plan.across)
    first = fill(near, cell, wanted)
    return first + fill(far, cell, wanted - len(first))


def _grid(room: Box, size: Size, turned: bool, wanted: int) -> list[Place]:
    width, height = size
    columns = int(room.width / width + SLACK)
    return [
        Place(Box(room.x + n % columns * width, room.y + n // columns * height, *size), turned)
        for n in range(wanted)
    ]


def _cut(room: Box, at: float, across: bool) -> tuple[Box, Box]:
    if across:
        return room._replace(height=at), room._replace(y=room.y + at, height=room.height - at)
    return room._replace(width=at), room._replace(x=room.x + at, width=room.width - at)


def _in_grid(width: float, height: float, size: Size) -> int:
    return max(0, int(width / size[0] + SLACK)) * max(0, int(height / size[1] + SLACK))


def _plan(width: float, height: float, cell: Size) -> _Plan:
    lengths = _lengths(cell)
    columns, rows = (max(1, bisect_right(lengths, side + SLACK)) for side in (width, height))
    # On a poster, trying every pattern would take too long for the little that it gains.
    return _best(columns - 1, rows - 1, cell, columns * rows <= _MOST_STATES)


@lru_cache(maxsize=64)
def _lengths(cell: Size) -> list[float]:
    """Every length that a line of cells, turned or not, can have. Only there can a cut help."""
    (a, b), longest = cell, 1800
    sums = (i * a + j * b for i in range(int(longest / a) + 1) for j in range(int(longest / b) + 1))
    return sorted({round(length, 7) for length in sums if length <= longest})


@lru_cache(maxsize=1 << 15)
def _best(column: int, row: int, cell: Size, thorough: bool) -> _Plan:
    """The best plan for a room whose sides are these two of the cell's `_lengths`."""
    lengths = _lengths(cell)
    width, height = lengths[column], lengths[row]

    def in_grid(column: int, row: int) -> int:
        return in_best_grid(lengths[column], lengths[row], cell)

    def holds(column: int, row: int) -> int:
        return _best(column, row, cell, True).cells if thorough else in_grid(column, row)

    best = _Plan(in_grid(column, row))
    by_area = int(width * height / (cell[0] * cell[1]) + SLACK)
    for across, side in ((True, height), (False, width)):
        for small in range(1, bisect_right(lengths, side / 2 + SLACK)):
            if best.cells == by_area:
                return best
            large = bisect_right(lengths, side - lengths[small] + SLACK) - 1
            cells = sum(holds(column, n) if across else holds(n, row) for n in (large, small))
            if cells > best.cells:
                best = _Plan(cells, across, lengths[large])
    return best
