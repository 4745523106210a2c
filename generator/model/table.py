"""A table as it is laid out before the first turn."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.model.cards import Card
from generator.model.options import Options
from generator.model.tiles import Tile


class Placed(NamedTuple):
    tile: Tile
    rotation: int = 0
    """Degrees clockwise."""
    copy: int = 1
    """Which of the tile's copies it is. They differ only in scenery."""

    @property
    def is_laid(self) -> bool:
        return self.copy > 0


UNCHARTED = Placed(Tile(name="·", id="·", blocked=True), copy=0)
"""An empty place, on a map that grows."""


class Stand(NamedTuple):
    """Where a figure stands."""

    figure: str
    cell: int
    heading: int = 0


@dataclass(frozen=True, slots=True)
class Table:
    """Decks are listed top first. Headings, health, time and start players come one to a crew."""

    options: Options
    map: tuple[Placed, ...]
    """Row by row from the top left. An index into this is called a cell."""
    spares: tuple[Placed, ...]
    headings: tuple[int, ...]
    gauges: tuple[int, ...]
    """Starting values, in the order of the game's gauges."""
    start_players: tuple[int, ...]
    """Seats, from 0."""
    health: tuple[tuple[Card, ...], ...]
    time: tuple[tuple[Card, ...], ...]
    """Empty decks without that expansion."""
    actions: tuple[Card, ...] = ()
    figures: tuple[Stand, ...] = ()
    """Those that start on the map."""
    unlaid: tuple[Placed, ...] = ()
    """The tiles of the chart pile, which is shuffled anew for each game."""

    @property
    def shares_health(self) -> bool:
        """Whether two teams follow one line of health cards, each at its own pace."""
        return len(self.health) > 1 and self.health[0] == self.health[1]

    @property
    def start_cell(self) -> int:
        return next(cell for cell, placed in enumerate(self.map) if placed.tile.role == "start")
