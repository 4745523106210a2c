"""The map as it lies on the table, and a vehicle's pose on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import compress
from typing import NamedTuple

from generator.model.game import Game
from generator.model.table import Placed
from generator.model.tiles import Tile

COMPASS = (0, 90, 180, 270)
_OFFSETS = {0: (-1, 0), 90: (0, 1), 180: (1, 0), 270: (0, -1)}


class Pose(NamedTuple):
    cell: int
    heading: int
    gauges: tuple[int, ...] = ()
    """In the order of the game's gauges."""


@dataclass(frozen=True, slots=True)
class Ground:
    """A placed tile, with its sides and its arrow turned to match the map."""

    placed: Placed
    tile: Tile
    arrow: int | None
    exits: tuple[int, ...]
    signs: dict[int, int]
    collectible: bool
    hole: bool = False
    """A hole remembers its tile's exits, so that a vehicle standing on it can leave."""

    @staticmethod
    def of(placed: Placed, hole: bool = False) -> "Ground":
        tile, rotation = placed.tile, placed.rotation
        return Ground(
            placed,
            tile,
            None if tile.heading is None else (tile.heading + rotation) % 360,
            tuple(sorted({(side + rotation) % 360 for side in tile.exits})),
            {(side + rotation) % 360: sign for side, sign in tile.signs.items()},
            tile.role == "collectible" and not hole,
            hole,
        )

    def rotated(self, angle: int) -> "Ground":
        return Ground.of(self.placed._replace(rotation=(self.placed.rotation + angle) % 360))


# What stands for a spare that hasn't been drawn yet.
_OPEN = Ground.of(Placed(Tile(name="Open ground", exits=COMPASS)))


class Board:
    """Never changed: a change gives a new board, so what was worked out for one stays true."""

    __slots__ = ("collectibles", "driving", "game", "gauge_at", "grounds", "neighbours")

    def __init__(self, game: Game, grounds: Iterable[Ground]) -> None:
        self.game = game
        self.driving = game.driving
        self.grounds: tuple[Ground, ...] = tuple(grounds)
        self.collectibles = tuple(c for c, ground in enumerate(self.grounds) if ground.collectible)
        self.gauge_at = {gauge.id: place for place, gauge in enumerate(game.gauges)}
        self.neighbours = _neighbours(game.rules.rows, game.rules.columns)
        """For each cell and side: the next cell, and whether the way there wraps round an edge."""

    @staticmethod
    def of(game: Game, tiles: Iterable[Placed]) -> "Board":
        return Board(game, map(Ground.of, tiles))

    def changed(self, cell: int, ground: Ground) -> "Board":
        return Board(self.game, (*self.grounds[:cell], ground, *self.grounds[cell + 1 :]))

    def cleared(self, cell: int) -> "Board":
        """With a collectible gone, and some spare in its place."""
        return self.changed(cell, _OPEN)

    def position(self, cell: int) -> tuple[int, int]:
        """Row and column, from 0 at the top left."""
        return divmod(cell, self.game.rules.columns)

    def cell_at(self, row: int, column: int) -> int | None:
        """Off the map there is no cell, unless the map wraps."""
        rows, columns = self.game.rules.rows, self.game.rules.columns
        if self.driving.edge == "wrap" or (0 <= row < rows and 0 <= column < columns):
            return row % rows * columns + column % columns
        return None

    def beside(self, cell: int, sides: Iterable[int] = COMPASS) -> list[int]:
        """The cells that a step could lead to."""
        found = (self.neighbours[cell][side] for side in sides)
        return [other for other, wraps in found if not wraps or self.driving.edge == "wrap"]

    def on_edge(self, cell: int) -> bool:
        return any(wraps for _, wraps in self.neighbours[cell].values())

    def distance(self, cell: int, other: int) -> int:
        """In steps, without wrapping."""
        (row, column), (other_row, other_column) = self.position(cell), self.position(other)
        return abs(row - other_row) + abs(column - other_column)

    def is_joined(self, cell: int, side: int) -> bool:
        """Whether a road or track crosses this side of the cell."""
        beyond = self.grounds[self.neighbours[cell][side][0]]
        return side in self.grounds[cell].exits and (side + 180) % 360 in beyond.exits

    def toward_nearest(self, cell: int) -> tuple[int, ...]:
        """The sides that lead closer to a nearest other collectible, without wrapping."""
        columns = self.game.rules.columns
        row, column = divmod(cell, columns)
        goals = [goal for goal in self.collectibles if goal != cell]
        offsets = [(goal // columns - row, goal % columns - column) for goal in goals]
        least = min([abs(down) + abs(right) for down, right in offsets], default=0)
        sides: set[int] = set()
        for down, right in offsets:
            if abs(down) + abs(right) == least:
                sides.update(compress(COMPASS, (down < 0, right > 0, down > 0, right < 0)))
        return tuple(sorted(sides))

    def warp_target(self, cell: int, to: str) -> int:
        """The next fitting tile in reading order. With none, the vehicle stays where it is."""
        grounds = self.grounds
        for later in range(cell + 1, cell + len(grounds)):
            other = later % len(grounds)
            tile = grounds[other].tile
            fits = tile.role == "start" if to == "start" else tile.id == grounds[cell].tile.id
            if fits and not grounds[other].hole:
                return other
        return cell


@cache
def axes(heading: int) -> tuple[int, ...]:
    """The sides that a heading points to: two for a diagonal."""
    heading %= 360
    return (heading,) if heading % 90 == 0 else (heading - 45, (heading + 45) % 360)


@cache
def _neighbours(rows: int, columns: int) -> tuple[dict[int, tuple[int, bool]], ...]:
    def step(row: int, column: int) -> tuple[int, bool]:
        inside = 0 <= row < rows and 0 <= column < columns
        return row % rows * columns + column % columns, not inside

    return tuple(
        {side: step(row + down, column + right) for side, (down, right) in _OFFSETS.items()}
        for row in range(rows)
        for column in range(columns)
    )
