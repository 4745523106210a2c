"""One design in the box, with as many copies as it has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from generator.drawing.picture import Picture
from generator.model.paper import Size

Section: TypeAlias = Literal["base", "action", "gps", "time"]


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    id: str
    deck: str
    name: str
    kind: Literal["card", "tile", "token"]
    """Cards have a white border, so they may touch on a sheet. The rest run to the edge."""
    size: Size
    front: Callable[[int], Picture]
    """Draws a copy, counted from 0."""
    back: Callable[[], Picture] | None = None
    count: int = 1
    section: Section = "base"
    shared: bool = False
    """Whether it is the same in every game's box."""
    varies: bool = False
    """Whether its copies differ from one another, as those of a tile do."""
