"""The words of `if`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from generator.core import selectors
from generator.core.selectors import (
    Bearing,
    Cells,
    Distance,
    InSlots,
    Level,
    Many,
    Tally,
    Test,
    Within,
)
from generator.model.base import Flag, Word, mistake, one_of, slug
from generator.model.slots import Slots

SIDES = {"north": 0, "east": 90, "south": 180, "west": 270}


class Count(Word):
    """This round's tiles moved, turns made, damage taken or collectibles taken.

    Or the `health` cards left, the collectibles `collected` in all, or the number of the `round`.
    """

    count: Literal["moves", "turns", "damage", "collectibles", "health", "collected", "round"]
    at_least: int | None = None
    at_most: int | None = None

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        _need_a_bound(self)
        return self

    def lower(self) -> Test:
        return Within(Tally(self.count), self.at_least, self.at_most)


class GaugeIs(Word):
    """A gauge's value lies within the bounds."""

    gauge: str
    at_least: int | None = None
    at_most: int | None = None

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        _need_a_bound(self)
        return self

    def lower(self) -> Test:
        return Within(Level(self.gauge), self.at_least, self.at_most)


class InSlot(Word):
    """The card is being carried out in one of these slots."""

    slot: Slots

    def lower(self) -> Test:
        return InSlots(self.slot)


class Standing(Word):
    """The vehicle is on the map's edge, inside it, or on the tile where its round began."""

    standing: Literal["edge", "inside", "same-tile"]

    def lower(self) -> Test:
        distance = Distance(Cells("began" if self.standing == "same-tile" else "edge"))
        return Within(distance, 1) if self.standing == "inside" else Within(distance, high=0)


class Facing(Word):
    """The vehicle's heading, compared with the map, or with how it began the round."""

    facing: Literal["same-way", "another-way", "north", "east", "south", "west"]

    def lower(self) -> Test:
        if self.facing in SIDES:
            return Within(Bearing(), SIDES[self.facing], SIDES[self.facing])
        turned = Bearing(since_began=True)
        return Within(turned, high=0) if self.facing == "same-way" else Within(turned, 1)


class Twins(Word):
    """Two neighbouring slots hold cards of the same name, both turned up."""

    twins: Flag

    def lower(self) -> Test:
        return Within(Tally("twins"), 1)


class Near(Word):
    """A collectible, the edge, the vehicle, or a tile or figure with this id is so close."""

    near: str
    within: Annotated[int, Field(ge=0, le=20)] = 1
    """Steps. 0 is on the same tile."""

    def lower(self) -> Test:
        return Within(Distance(Cells(self.near)), high=self.within)


class Entered(Word):
    """The vehicle has entered a tile with this id this round."""

    entered: str

    def lower(self) -> Test:
        return selectors.Entered(Cells(self.entered))


class OnMap(Word):
    """How many tiles of the map have this id, or hold a figure with it. By default, any."""

    on_map: str
    at_least: int | None = None
    at_most: int | None = None

    def lower(self) -> Test:
        return _some(Many(Cells(self.on_map)), self.at_least, self.at_most)


class Played(Word):
    """How many cards of this name or kind have been turned up in the row. By default, any."""

    played: str
    at_least: int | None = None
    at_most: int | None = None

    def lower(self) -> Test:
        return _some(Tally("row", slug(self.played)), self.at_least, self.at_most)


class Holding(Word):
    """How many cards of one of the game's own decks are in force. By default, any."""

    holding: str
    at_least: int | None = None
    at_most: int | None = None

    def lower(self) -> Test:
        return _some(Tally("held", self.holding), self.at_least, self.at_most)


class AllOf(Word):
    """Each of these holds."""

    all: Annotated[tuple["AnyCondition", ...], Field(min_length=2, max_length=8)]

    def lower(self) -> Test:
        return selectors.AllOf(tuple(condition.lower() for condition in self.all))


class AnyOf(Word):
    """One of these holds, or more."""

    any: Annotated[tuple["AnyCondition", ...], Field(min_length=2, max_length=8)]

    def lower(self) -> Test:
        return selectors.AnyOf(tuple(condition.lower() for condition in self.any))


class Not(Word):
    """This doesn't hold."""

    condition: "AnyCondition" = Field(alias="not")

    def lower(self) -> Test:
        return selectors.Not(self.condition.lower())


def _some(reading: selectors.Reading, low: int | None, high: int | None) -> Test:
    return Within(reading, 1 if low is None and high is None else low, high)


def _need_a_bound(condition: Count | GaugeIs) -> None:
    if condition.at_least is None and condition.at_most is None:
        raise mistake("missing-key", "this condition has no bound", "add at_least or at_most")


def within(condition: Count | GaugeIs, value: int) -> bool:
    low, high = condition.at_least, condition.at_most
    return (low is None or value >= low) and (high is None or value <= high)


Condition = Count | GaugeIs | InSlot | Standing | Facing | Twins
AnyCondition = Annotated[Condition, one_of(Condition, "a condition")]
