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
from generator.words.conditions.slot import InSlot



class If(Effect):
    """One list of effects if the condition holds, and another if not. `else` can be left out."""

    condition: AnyCondition = Field(alias="if")
    then: Effects
    otherwise: Effects = Field(default=(), alias="else")

    examples = ('{if: {slot: odd}, then: {turn: left}, else: {turn: right}}', '{if: {near: collectible}, then: {repair: 1}}')

    def lower(self) -> Ops:
        return (op.If(self.condition.lower(), lowered(self.then), lowered(self.otherwise)),)

    def phrase(self, voice: Voice) -> Phrase:
        then, condition = phrases.effects_phrase(voice, self.then), self.condition
        slots = condition.slot if isinstance(condition, InSlot) else None
        if self.otherwise:
            then = then._replace(clause=phrases.closed(voice, then), ending="closed")
        if slots:
            first = phrases.conditional(voice, "if-slot", then, slots=voice.slots(slots, "one"))
        else:
            first = phrases.provided(voice, condition, then)
        if not self.otherwise:
            return first
        other = phrases.effects_phrase(voice, self.otherwise)
        id = f"otherwise-{slots}" if slots in ("odd", "even") else "otherwise"
        clause = voice.say(id, first=first.clause, do=other.clause)
        return Phrase(clause, phrases.notes_of([first, other]), False, "fork")



