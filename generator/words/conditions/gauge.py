from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, TypeAdapter, model_validator

from generator.core import operations as op
from generator.core import selectors, traits
from generator.core.operations import Harm, Ops, Target
from generator.core.rules import Allow, Modify, On, Rules
from generator.core.selectors import PLACES, Bearing, Cells, Distance, InSlots, Level, Many, Reading, Tally, Test, Within
from generator.core.traits import CardKind
from generator.model.base import Amount, Definition, Flag, mistake, named_number, slug, whole_number
from generator.model.cards import TimeCard
from generator.model.findings import Finding
from generator.model.slots import Slots
from generator.model.standing import Figure
from generator.model.tiles import SIDES, Tile
from generator.model.words import AnyCondition, Condition, Effect, Effects, Lasting, LastingRules, Trigger, limited, lowered, lowered_rules, provided
from generator.words import phrases
from generator.words.bounds import Bounded
from generator.words.names import names_in
from generator.words.places import nearest, place, place_notes, some, thing, tile_called, way
from generator.words.use import Use
from generator.words.voice import Phrase, Voice, gauge_noun, name_of, reading



class GaugeIs(Bounded):
    """A gauge's value lies within the bounds."""

    gauge: str

    examples = ('{gauge: wind-strength, at_most: 1}',)
    needs_a_bound = True

    @property
    def reading(self) -> Reading:
        return Level(self.gauge)

    def clause(self, voice: Voice) -> str:
        say, gauge, low, high = voice.say, voice.gauge(self.gauge), self.at_least, self.at_most
        first, last = gauge.min if low is None else low, gauge.max if high is None else high
        lowest, highest, name = reading(say, gauge, first), reading(say, gauge, last), gauge_noun(gauge)
        if low == high or (gauge in voice.gauges and first == last):
            return say("gauge-is", gauge=name, value=lowest)
        if gauge.kind != "scale" and (values := [v for v in gauge.values if first <= v <= last]):
            shown = [reading(say, gauge, value) for value in values]
            return say("gauge-is", gauge=name, value=say.listed(shown, "or"))
        span = "at-least" if high is None else "at-most" if low is None else "between"
        return say(f"gauge-{span}", gauge=name, low=lowest, high=highest)

    def check(self, use: Use) -> Iterator[Finding]:
        gauge, low, high = use.gauge(self.gauge), self.at_least, self.at_most
        if gauge and not any(map(self.holds_for, gauge.values)):
            message = f"waits for a value that '{gauge.id}' never has"
            yield use.error("never-true", message, f"it runs from {gauge.min} to {gauge.max}")
        elif use.game.lone and low is not None and high is not None and low > high:
            yield use.error("never-true", "has at_least above at_most", "swap the two")



