"""Deprecated: import each word from its own file in generator/words."""

from generator.model.words import Condition
from generator.words.conditions.all import AllOf
from generator.words.conditions.any import AnyOf
from generator.words.conditions.count import Count
from generator.words.conditions.entered import Entered
from generator.words.conditions.facing import Facing
from generator.words.conditions.gauge import GaugeIs
from generator.words.conditions.holding import Holding
from generator.words.conditions.near import Near
from generator.words.conditions.not_ import Not
from generator.words.conditions.on_map import OnMap
from generator.words.conditions.played import Played
from generator.words.conditions.slot import InSlot
from generator.words.conditions.standing import Standing
from generator.words.conditions.twins import Twins

__all__ = ["AllOf", "AnyOf", "Condition", "Count", "Entered", "Facing", "GaugeIs", "Holding", "InSlot", "Near", "Not", "OnMap", "Played", "Standing", "Twins", "within"]  # fmt: skip  # noqa: E501


def within(condition: Count | GaugeIs, value: int) -> bool:
    return condition.holds_for(value)
