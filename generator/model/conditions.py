"""The words of `if`."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from generator.model.base import Flag, Word, mistake, one_of
from generator.model.slots import Slots


class Count(Word):
    """This round's tiles moved, turns made, damage taken or collectibles taken."""

    count: Literal["moves", "turns", "damage", "collectibles"]
    at_least: int | None = None
    at_most: int | None = None

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        _need_a_bound(self)
        return self


class GaugeIs(Word):
    """A gauge's value lies within the bounds."""

    gauge: str
    at_least: int | None = None
    at_most: int | None = None

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        _need_a_bound(self)
        return self


class InSlot(Word):
    """The card is being carried out in one of these slots."""

    slot: Slots


class Standing(Word):
    """The vehicle is on the map's edge, inside it, or on the tile where its round began."""

    standing: Literal["edge", "inside", "same-tile"]


class Facing(Word):
    """The vehicle's heading, compared with the one that it began the round with."""

    facing: Literal["same-way", "another-way"]


class Twins(Word):
    """Two neighbouring slots hold cards of the same name, both turned up."""

    twins: Flag


def _need_a_bound(condition: Count | GaugeIs) -> None:
    if condition.at_least is None and condition.at_most is None:
        raise mistake("missing-key", "this condition has no bound", "add at_least or at_most")


def within(condition: Count | GaugeIs, value: int) -> bool:
    low, high = condition.at_least, condition.at_most
    return (low is None or value >= low) and (high is None or value <= high)


Condition = Count | GaugeIs | InSlot | Standing | Facing | Twins
AnyCondition = Annotated[Condition, one_of(Condition, "a condition")]
