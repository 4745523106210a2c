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



class Facing(Condition):
    """The vehicle's heading, compared with the map, or with how it began the round."""

    facing: Literal["same-way", "another-way", "north", "east", "south", "west"]

    examples = ('{facing: same-way}', '{facing: north}')

    def lower(self) -> Test:
        if self.facing in SIDES:
            return Within(Bearing(), SIDES[self.facing], SIDES[self.facing])
        turned = Bearing(since_began=True)
        return Within(turned, high=0) if self.facing == "same-way" else Within(turned, 1)

    def clause(self, voice: Voice) -> str:
        if self.facing in SIDES:
            return voice.say("facing", mover=voice.mover, side=voice.say(self.facing))
        return voice.say(f"facing-{self.facing}", mover=voice.mover)

    def denial(self, voice: Voice) -> str:
        if self.facing in SIDES:
            return voice.say("not-facing", mover=voice.mover, side=voice.say(self.facing))
        opposite = "another-way" if self.facing == "same-way" else "same-way"
        return voice.say(f"facing-{opposite}", mover=voice.mover)



