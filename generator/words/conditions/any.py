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



class AnyOf(Condition):
    """One of these holds, or more."""

    any: Annotated[tuple[AnyCondition, ...], Field(min_length=2, max_length=8)]

    examples = ('{any: [{near: shark}, {count: damage, at_least: 1}]}',)

    def lower(self) -> Test:
        return selectors.AnyOf(tuple(condition.lower() for condition in self.any))

    def clause(self, voice: Voice) -> str:
        return phrases.conditions_clause(voice, self.any, "or")



