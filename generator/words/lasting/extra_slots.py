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



class ExtraSlots(Lasting):
    """Rounds begin with this many more slots, or fewer, within a row's limits. These add up."""

    extra_slots: int

    examples = ('{extra_slots: -1}',)
    claims = ("# (?:extra|more|fewer) slots?",)

    def lower(self) -> Rules:
        return (Modify("extra_slots", self.extra_slots),)

    def phrase(self, voice: Voice) -> Phrase:
        if self.extra_slots < 0:
            return voice.phrase("fewer-slots", slots=-self.extra_slots, least=voice.game.rules.min_slots)
        return voice.phrase("extra-slots", slots=self.extra_slots, most=voice.game.rules.max_slots)

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_not_zero(self.extra_slots)
        if abs(self.extra_slots) > use.game.rules.max_slots - use.game.rules.min_slots:
            yield use.bad_slots(f"changes the row's length by {self.extra_slots}")



