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



class Near(Condition):
    """A place is so many steps away, or fewer."""

    near: str
    within: Annotated[int, Field(ge=0, le=20)] = 1
    """1 if left out. 0 is the same tile."""

    examples = ('{near: collectible}', '{near: shark, within: 2}')

    def lower(self) -> Test:
        return Within(Distance(Cells(self.near)), high=self.within)

    def clause(self, voice: Voice) -> str:
        return self._distance(voice, "near")

    def denial(self, voice: Voice) -> str:
        return self._distance(voice, "not-near")

    def _distance(self, voice: Voice, id: str) -> str:
        found, where = thing(voice, self.near), some(voice, self.near)
        is_piece = found and found.is_piece
        if self.within == 0:
            id += "-with" if is_piece else "-on"
        elif self.within == 1 and not is_piece:
            # A vehicle that stands on a collectible has all but always taken it.
            id += "-beside" if self.near == "collectible" else "-on-or-beside"
        return voice.say(id, mover=voice.mover, place=where, steps=self.within)



