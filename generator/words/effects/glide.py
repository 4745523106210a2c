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
from generator.words.effects.move import check_direction, keeping_heading



class Glide(Effect):
    """Move until something is in the way or a collectible is reached, and stop there unharmed."""

    glide: str
    """A direction. Bare, it is `ahead`."""

    examples = ('{glide: ahead}', '{glide: wind}')

    @model_validator(mode="before")
    @classmethod
    def _bare_means_ahead(cls, data: object) -> object:
        return {"glide": "ahead"} if data == {"glide": True} else data

    def lower(self) -> Ops:
        return (op.Step(1, self.glide, manner="glide"),)

    def phrase(self, voice: Voice) -> Phrase:
        phrase = voice.moving("glide", way=way(voice, self.glide))
        if not voice.figure:
            phrase = phrase.noting(voice.say("glide-note"))
        return keeping_heading(voice, self.glide, phrase)

    def check(self, use: Use) -> Iterator[Finding]:
        return check_direction(use, self.glide)



