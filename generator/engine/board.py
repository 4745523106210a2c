"""The map as it lies on the table, and a vehicle's pose on it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import compress, count
from operator import attrgetter
from typing import NamedTuple, TypeVar

from generator.core.operations import Ops
from generator.core.rules import On
from generator.core.selectors import Test
from generator.engine.grid import COMPASS, grid_of
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.table import Placed
from generator.model.tiles import Tile

T = TypeVar("T")


class Pose(NamedTuple):
    cell: int
    heading: int
    gauges: tuple[int, ...] = ()
    """In the order of the game's gauges."""


@dataclass(frozen=True)
class Ground:
    """A placed tile, with its sides and its arrow turned to match the map."""

    placed: Placed
    tile: Tile
    arrow: int | None
    exits: tuple[int, ...]
    signs: dict[int, int] = field(hash=False)
    collectible: bool
    hole: bool = False
    """A hole remembers its tile's exits, so that a vehicle standing on it can leave."""
    uncharted: bool = False
    """No tile has been laid here yet. Until one is, it is a hole."""

    @staticmethod
    def of(placed: Placed, hole: bool = False) -> "Ground":
        return _ground(id(placed.tile), placed, hole)

    def rotated(self, angle: int) -> "Ground":
        return Ground.of(self.placed._replace(rotation=(self.placed.rotation + angle) % 360))

    @cached_property
    def acts(self) -> dict[str, Ops]:
        """What it does, by the event that it waits for."""
        return {} if self.hole else acts_of(self.tile, "enter")

    @cached_property
    def gate(self) -> Test | None:
        return self.tile.enter_if.lower() if self.tile.enter_if else None

    @cached_property
    def nature(self) -> int:
        """A number that it shares with all that are the same to enter, tracks and roads aside."""
        tile = self.tile
        acts = self.acts and (tile.id, *self.acts.items())
        entering = tile.blocked, tile.height, self.gate, self.collectible, self.arrow, self.hole
        return _number((entering, acts or None))

    @cached_property
    def look(self) -> int:
        """The same, with its tracks and roads."""
        return _number((self.nature, self.exits, frozenset(self.signs.items())))


@lru_cache(maxsize=2048)
def _ground(_: int, placed: Placed, hole: bool) -> Ground:
    """Kept by the tile's identity, with all that has been worked out about it."""
    tile, rotation = placed.tile, placed.rotation
    return Ground(
        placed,
        tile,
        None if tile.heading is None else (tile.heading + rotation) % 360,
        tuple(sorted({(side + rotation) % 360 for side in tile.exits})),
        {(side + rotation) % 360: sign for side, sign in tile.signs.items()},
        tile.role == "collectible" and not hole,
        hole or not placed.is_laid,
        not placed.is_laid,
    )


OPEN = Ground.of(Placed(Tile(name="Open ground", exits=COMPASS)))
"""What stands for a spare that hasn't been drawn yet."""
_HOPED = replace(OPEN, uncharted=True)

_COLLECTIBLE = attrgetter("collectible")
_numbers: dict[Hashable, int] = {}
_unused = count()


def _number(key: Hashable) -> int:
    return _numbers.setdefault(key, next(_unused))


def acts_of(piece: Card, usual: str) -> dict[str, Ops]:
    """What a tile or a figure does, by event."""
    acts: dict[str, Ops] = {usual: piece.program.do} if piece.program.do else {}
    return acts | {rule.key: rule.do for rule in piece.program.rules if type(rule) is On}


class Board:
    """Never changed: a change gives a new board, so what was worked out for one stays true."""

    __slots__ = ("_named", "collectibles", "driving", "game", "grid", "grounds", "neighbours")

    def __init__(self, game: Game, grounds: Iterable[Ground]) -> None:
        self.game = game
        self.driving = game.driving
        self.grounds: tuple[Ground, ...] = tuple(grounds)
        self.collectibles = tuple(compress(count(), map(_COLLECTIBLE, self.grounds)))
        self.grid = grid_of(game.rules.rows, game.rules.columns)
        self.neighbours = self.grid.neighbours
        self._named = {"collectible": self.collectibles}

    @property
    def gauge_at(self) -> dict[str, int]:
        return self.game.gauge_places

    @staticmethod
    def of(game: Game, tiles: Iterable[Placed]) -> "Board":
        return Board(game, map(Ground.of, tiles))

    def changed(self, cell: int, ground: Ground) -> "Board":
        return Board(self.game, (*self.grounds[:cell], ground, *self.grounds[cell + 1 :]))

    def hoped_for(self) -> "Board":
        """With open ground on each uncharted cell."""
        return Board(self.game, (_HOPED if ground.uncharted else ground for ground in self.grounds))

    def cleared(self, cell: int) -> "Board":
        """With a collectible gone, and some spare in its place."""
        return self.changed(cell, OPEN)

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
        return self.grid.distances[cell][other]

    # The rest depends on what lies on the map. Each answer says no more than it must, so that a
    # look-ahead that was given it holds for many maps.

    def surface(self, cell: int) -> int:
        return self.grounds[cell].nature

    def exits(self, cell: int) -> tuple[int, ...]:
        return self.grounds[cell].exits

    def piece(self, cell: int) -> tuple[int, str]:
        return self.grounds[cell].look, self.grounds[cell].tile.id

    def on_leaving(self, cell: int) -> int | None:
        ground = self.grounds[cell]
        return ground.nature if "leave" in ground.acts else None

    def is_joined(self, cell: int, side: int) -> bool:
        """Whether a road or track crosses this side of the cell."""
        beyond = self.grounds[self.neighbours[cell][side][0]]
        return side in self.grounds[cell].exits and (side + 180) % 360 in beyond.exits

    def named(self, name: str) -> tuple[int, ...]:
        """The cells of the collectibles, the holes, the start, or the tiles with an id."""
        if name not in self._named:
            self._named[name] = tuple(
                cell
                for cell, ground in enumerate(self.grounds)
                if (name == "hole" if ground.hole else _is_called(ground.tile, name))
                and not ground.uncharted
            )
        return self._named[name]

    def about(self, name: str, question: Callable[..., T], *args: Hashable) -> T:
        """`question(*args, cells)`, of the cells with that name."""
        return question(*args, self.named(name))

    def is_called(self, cell: int, name: str) -> bool:
        return _is_called(self.grounds[cell].tile, name)

    def twin(self, cell: int) -> tuple[int, ...]:
        """The next copy of its tile in reading order, if there is one."""
        grounds, tile = self.grounds, self.grounds[cell].tile
        later = (*range(cell + 1, len(grounds)), *range(cell))
        return tuple(c for c in later if grounds[c].tile.id == tile.id and not grounds[c].hole)[:1]

    def steepest(self, cell: int) -> tuple[int, ...]:
        """The cell beside it that differs most in height, without wrapping or holes."""
        grounds = self.grounds
        slopes = {
            other: abs(grounds[other].tile.height - grounds[cell].tile.height)
            for _, (other, wraps) in sorted(self.neighbours[cell].items())
            if not (wraps or grounds[other].hole)
        }
        return (max(slopes, key=slopes.__getitem__),) if slopes else ()

    def among(self, cells: tuple[int, ...], kind: str) -> tuple[int, ...]:
        """Those that are `open` to land on, `loose` to move, `rough`, `collectible` or a `hole`."""
        return tuple(cell for cell in cells if self._is(self.grounds[cell], kind))

    def _is(self, ground: Ground, kind: str) -> bool:
        if ground.hole or ground.collectible:
            return kind == ("hole" if ground.hole else "collectible")
        if kind == "open":
            return not (ground.tile.blocked or ground.gate)
        if kind == "rough":
            return ground.tile.role == "plain" and bool(
                ground.tile.blocked or ground.tile.height or ground.gate or ground.acts
            )
        # A map that grows is measured from its start.
        return kind == "loose" and not (self.game.rules.uncharted and ground.tile.role == "start")


def _is_called(tile: Tile, name: str) -> bool:
    return tile.role == "start" if name == "start" else tile.id == name
