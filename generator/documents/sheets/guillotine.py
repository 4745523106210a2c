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


class Filled(NamedTuple):
    places: tuple[Place, ...]
    spare: tuple[Box, ...]


class _Plan(NamedTuple):
    cells: int
    across: bool = False
    """Whether the first cut runs across the room, rather than down it."""
    cut: float = 0
    """How far in the first cut lies. 0 for a plain grid."""


def capacity(width: float, height: float, cell: Size) -> int:
    return _plan(width, height, cell).cells


def fill(room: Box, cell: Size, wanted: int, tall_spare: bool = False) -> Filled:
    """Put up to `wanted` cells in a room, upright if they can be, and return what room is left.

    What a grid leaves is an L, which is cut to keep either its wide or its tall arm whole.
    """
    return _fill(room, cell, min(wanted, capacity(room.width, room.height, cell)), tall_spare)


@lru_cache(maxsize=1024)
def _fill(room: Box, cell: Size, wanted: int, tall_spare: bool) -> Filled:
    if not wanted:
        return Filled((), (room,))
    for turned, size in ((False, cell), (True, cell[::-1])):
        if _in_grid(room.width, room.height, size) >= wanted:
            return _grid(room, size, turned, wanted, tall_spare)
    plan = _plan(room.width, room.height, cell)
    near, far = _cut(room, plan.cut, plan.across)
    first = fill(near, cell, wanted, tall_spare)
    second = fill(far, cell, wanted - len(first.places), tall_spare)
    return Filled(first.places + second.places, first.spare + second.spare)


def _grid(room: Box, size: Size, turned: bool, wanted: int, tall_spare: bool) -> Filled:
    width, height = size
    columns = min(wanted, int(room.width / width + SLACK))
    rows = -(-wanted // columns)
    places = tuple(
        Place(Box(room.x + n % columns * width, room.y + n // columns * height, *size), turned)
        for n in range(wanted)
    )
    if tall_spare:
        used, beside = _cut(room, columns * width, across=False)
        used, below = _cut(used, rows * height, across=True)
    else:
        used, below = _cut(room, rows * height, across=True)
        used, beside = _cut(used, columns * width, across=False)
    last = places[-1].box
    rest_of_row = Box(last.right, last.y, used.right - last.right, height)
    spare = (box for box in (rest_of_row, beside, below) if min(box.width, box.height) > 1)
    return Filled(places, tuple(spare))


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
        return max(_in_grid(lengths[column], lengths[row], size) for size in (cell, cell[::-1]))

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
