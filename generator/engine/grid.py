"""The geometry of a map, whatever lies on it."""

from collections.abc import Iterable
from functools import cache
from itertools import compress

COMPASS = (0, 90, 180, 270)
NOWHERE = 99
"""The distance to something that is not on the map."""
_OFFSETS = {0: (-1, 0), 90: (0, 1), 180: (1, 0), 270: (0, -1)}


class Grid:
    """Distances are in steps, without wrapping."""

    def __init__(self, rows: int, columns: int) -> None:
        def step(row: int, column: int) -> tuple[int, bool]:
            inside = 0 <= row < rows and 0 <= column < columns
            return row % rows * columns + column % columns, not inside

        self._places = places = [divmod(cell, columns) for cell in range(rows * columns)]
        self.neighbours = tuple(
            {side: step(row + down, column + right) for side, (down, right) in _OFFSETS.items()}
            for row, column in places
        )
        """For each cell and side: the next cell, and whether the way there wraps round an edge."""
        self.distances = [[abs(r - row) + abs(c - col) for r, c in places] for row, col in places]

    def nearest(self, cell: int, limit: int, others: Iterable[int]) -> int:
        """The distance to the nearest of the others, or the limit if that is less."""
        return min([limit, *map(self.distances[cell].__getitem__, others)])

    def within(self, cell: int, steps: int, others: Iterable[int]) -> tuple[int, ...]:
        return tuple([other for other in others if self.distances[cell][other] <= steps])

    def sides_toward(self, cell: int, goals: Iterable[int]) -> tuple[int, ...]:
        """The sides that lead closer to a nearest of the other cells."""
        others, sides = [goal for goal in goals if goal != cell], set[int]()
        row, column = self._places[cell]
        for goal in self.within(cell, self.nearest(cell, NOWHERE, others), others):
            r, c = self._places[goal]
            sides.update(compress(COMPASS, (r < row, c > column, r > row, c < column)))
        return tuple(sorted(sides))


grid_of = cache(Grid)


@cache
def axes(heading: int) -> tuple[int, ...]:
    """The sides that a heading points to: two for a diagonal."""
    heading %= 360
    return (heading,) if heading % 90 == 0 else (heading - 45, (heading + 45) % 360)
