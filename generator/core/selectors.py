"""Picking cells, reading numbers off the table, and testing them. None of it changes anything."""

from dataclasses import dataclass
from typing import Literal

from generator.core.slots import SlotChoice

PLACES = (
    "here", "ahead", "near", "around", "line", "any", "edge", "mirror", "twin", "start",
    "collectible", "hole", "vehicle", "began", "before", "steepest", "flanks",
)  # fmt: skip
"""What `Cells` knows by name, in any game.

`near` is the four cells beside the mover and `around` all eight. `line` runs straight ahead to the
edge, and `flanks` to the left and the right. `mirror` lies opposite, across the map's middle.
`twin` is the next copy of the mover's tile.
The vehicle stood on `began` as the round began, and on `before` as the latest vehicle card did.
`steepest` differs most in height of the tiles beside the mover: the first, clockwise from north.
"""


@dataclass(frozen=True, slots=True)
class Cells:
    """One of PLACES, or wherever the figure or the tile with this id is."""

    name: str
    within: int | None = None
    """Only those so many steps from the mover, or fewer."""


@dataclass(frozen=True, slots=True)
class Squares:
    """Cells so far ahead and to the right of the vehicle, as it stood when the round began."""

    offsets: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Level:
    """What a gauge shows."""

    gauge: str


TallyName = Literal[
    "moves", "turns", "damage", "repairs", "off-road", "collectibles", "twins", "row", "flag",
    "collected", "health", "time", "round", "held", "delivered",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Tally:
    """A count that the engine keeps for a crew. Those up to `flag` start again each round.

    `row` counts the cards turned up that `of` names, `held` the cards in force of the deck `of`,
    or of the design `deck/id`, and `delivered` the deck's cargo that has been.
    A `flag` is there to be set.
    """

    name: TallyName
    of: str = ""


def cargo_tallies(deck: str, card: str) -> tuple[Tally, Tally, Tally]:
    """What delivering a card changes: its copies held, its deck's, and its deck's deliveries."""
    return Tally("held", f"{deck}/{card}"), Tally("held", deck), Tally("delivered", deck)


@dataclass(frozen=True, slots=True)
class Distance:
    """Steps from the mover to the nearest of the cells, without wrapping."""

    to: Cells


@dataclass(frozen=True, slots=True)
class Many:
    """How many such cells there are."""

    cells: Cells


@dataclass(frozen=True, slots=True)
class Overlap:
    """How many cells are among both."""

    cells: Cells
    others: Cells


@dataclass(frozen=True, slots=True)
class Bearing:
    """The mover's heading, in degrees clockwise from north or from how it began the round."""

    since_began: bool = False
    from_arrow: bool = False
    """From the arrow of its tile instead. With no arrow there, it is 360."""


Reading = Level | Tally | Distance | Many | Overlap | Bearing


@dataclass(frozen=True, slots=True)
class Within:
    reading: Reading
    low: int | None = None
    high: int | None = None

    def shortfall(self, value: int) -> int:
        """How far outside the bounds a value lies."""
        if self.low is not None and value < self.low:
            return self.low - value
        return 0 if self.high is None else max(value - self.high, 0)


@dataclass(frozen=True, slots=True)
class InSlots:
    """The card that is being carried out lies in one of these."""

    slots: SlotChoice


@dataclass(frozen=True, slots=True)
class Entered:
    """The vehicle has entered one of the cells this round."""

    cells: Cells | Squares


@dataclass(frozen=True, slots=True)
class AllOf:
    tests: tuple["Test", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    tests: tuple["Test", ...]


@dataclass(frozen=True, slots=True)
class Not:
    test: "Test"


Test = Within | InSlots | Entered | AllOf | AnyOf | Not


def conjuncts(test: Test | None) -> tuple[Test, ...]:
    if isinstance(test, AllOf):
        return tuple(part for each in test.tests for part in conjuncts(each))
    return (test,) if test else ()
