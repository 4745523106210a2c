"""One design in the box, with as many copies as it has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.drawing.picture import Picture
from generator.model.cards import DeckName
from generator.model.game import Game
from generator.model.modules import Module
from generator.model.paper import Size
from generator.text.messages import messages

Kind = Literal["card", "tile", "token"]


class Section(NamedTuple):
    """A part of the box that begins on a fresh sheet. `--only` takes its id."""

    id: str
    title: str
    """For the terminal."""

    def heading(self, game: Game) -> str:
        """As it is printed."""
        return self.title if game.module(self.id) else messages(game)(f"part-{self.id}")


FIRST_GAME = Section("first-game", "First-game kit")
"""No piece has this section: its copies are those that `Piece.first_game` counts."""
REST = Section("rest", "Rest of the base game")
"""What is left of the base game beside the kit."""
BASE = Section("base", "Base game")
EXPANSIONS: dict[DeckName, Section] = {
    "action": Section("action", "Action expansion"),
    "gps": Section("gps", "GPS expansion"),
    "time": Section("time", "Time expansion"),
}


def module_section(module: Module) -> Section:
    return Section(module.id, module.name)


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    id: str
    deck: str
    name: str
    kind: Kind
    """Cards have a white border, and so do tokens that have no bleed. Tiles run to the edge."""
    size: Size
    front: Callable[[int], Picture]
    """Draws a copy, counted from 0."""
    back: Callable[[], Picture] | None = None
    count: int = 1
    section: Section = BASE
    shared: bool = False
    """Whether it is the same in every game's box."""
    varies: bool = False
    """Whether its copies differ from one another, as those of a tile do."""
    is_round: bool = False
    first_game: int = 0
    """How many of its copies, from the first, are in the first-game kit."""
    module: Section | None = None
    """That of the module that brings it."""
    unstacked: int = 0
    """How many of its copies, from the first, are in the box without that module."""
