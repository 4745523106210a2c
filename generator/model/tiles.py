"""Tiles. Sides and headings are degrees clockwise from the top of the tile as it is printed."""

from typing import Annotated, Literal

from pydantic import Field

from generator.model.base import OneOrMore, named_number
from generator.model.cards import Card, When
from generator.model.words import AnyCondition

SIDES = {"north": 0, "east": 90, "south": 180, "west": 270}
HEADINGS = SIDES | {"north-east": 45, "south-east": 135, "south-west": 225, "north-west": 315}
HEADING_NAMES = {degrees: name for name, degrees in HEADINGS.items()}

Side = Annotated[int, Field(ge=0, lt=360, multiple_of=90), named_number(SIDES, "a side")]
Heading = Annotated[int, Field(ge=0, lt=360, multiple_of=45), named_number(HEADINGS, "a heading")]


class Tile(Card):
    """`do` happens when the vehicle enters it, unless another tile's effect took it there.

    With `when`, it waits instead for the vehicle to `leave` it, or to `stop` on it.
    """

    deck = "tiles"

    when: When = "enter"
    role: Literal["plain", "collectible", "start"] = "plain"
    scene: str | None = None
    """Which scene of the game's scenery it shows. By default, the one named like its id."""
    heading: Heading | None = None
    """The printed arrow. A collectible can only be entered with this heading."""
    blocked: bool = False
    """It can't be entered, and trying costs damage."""
    height: Annotated[int, Field(ge=0, le=9)] = 0
    exits: Annotated[tuple[Side, ...], OneOrMore] = ()
    """The sides that its road or track reaches."""
    signs: dict[Side, int] = Field(default_factory=dict)
    """For a junction of track: the switch position that each marked exit shows."""
    enter_if: AnyCondition | None = None
    """Unless this holds, it is blocked."""
    on_map: Annotated[int, Field(ge=0, le=20)] = 0
    """So many copies are on every map."""

    @property
    def simulated(self) -> bool:
        return self.text is None or any(
            (self.do, self.exits, self.blocked, self.height, self.enter_if)
        )
