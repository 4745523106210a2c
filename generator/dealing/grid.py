"""The map's cells as they lie on the table, where no edge wraps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from generator.model.table import Placed

SIDES = (0, 90, 180, 270)


@dataclass(frozen=True, slots=True)
class Grid:
    rows: int
    columns: int
    neighbours: tuple[dict[int, int], ...]
    """For each cell, the cell on each side that has one."""
    touching: tuple[frozenset[int], ...]
    """For each cell, those that share a side or a corner with it."""

    @property
    def cells(self) -> range:
        return range(self.rows * self.columns)

    def steps(self, one: int, other: int) -> int:
        (row, column), (down, across) = divmod(one, self.columns), divmod(other, self.columns)
        return abs(row - down) + abs(column - across)

    def toward(self, cell: int, heading: int) -> list[int | None]:
        """Where a step can lead: two cells for a diagonal, and None for off the map."""
        sides = (heading - 45, heading + 45) if heading % 90 else (heading,)
        return [self.neighbours[cell].get(side % 360) for side in sides]


@cache
def grid_of(rows: int, columns: int) -> Grid:
    def around(row: int, column: int) -> dict[int, int]:
        places = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
        return {
            side: down * columns + across
            for side, (down, across) in zip(SIDES, places, strict=True)
            if 0 <= down < rows and 0 <= across < columns
        }

    cells = tuple(around(row, column) for row in range(rows) for column in range(columns))

    def touching(cell: int) -> frozenset[int]:
        sides = cells[cell]
        corners = (cells[other].get((side + 90) % 360) for side, other in sides.items())
        return frozenset(other for other in (*sides.values(), *corners) if other is not None)

    return Grid(rows, columns, cells, tuple(map(touching, range(len(cells)))))


def exits(placed: Placed) -> set[int]:
    """The sides of the cell that the tile's road or track reaches."""
    return {(side + placed.rotation) % 360 for side in placed.tile.exits}


def joined(start: int, links: Sequence[Sequence[int]], within: set[int]) -> set[int]:
    """The cells that can be reached from `start` along the links, keeping within the set."""
    found, frontier = {start}, [start]
    for cell in frontier:
        for other in links[cell]:
            if other in within and other not in found:
                found.add(other)
                frontier.append(other)
    return found
