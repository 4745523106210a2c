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



class Warp(Effect):
    """Jump to a place. The tile that it lands on doesn't act."""

    warp: str
    within: Amount | None = None
    """At most so many steps away."""

    examples = ('{warp: start}', '{warp: any, within: 2}', '{warp: mirror}', '{warp: current}')

    def lower(self) -> Ops:
        return (op.Jump(Cells(self.warp, self.within)),)

    def phrase(self, voice: Voice) -> Phrase:
        phrase = voice.moving("warp", place=place(voice, self.warp, self.within))
        return phrase.noting(*place_notes(voice, self.warp))

    def check(self, use: Use) -> Iterator[Finding]:
        if self.warp == "twin" and use.card.deck == "tiles" and use.card.count < 2:
            yield use.error("no-twin", "has no twin to jump to", "write count: 2")
        if self.warp in ("here", "hole") or (self.warp == "vehicle" and not use.is_sent):
            message = f"jumps to '{self.warp}', which takes it nowhere"
            yield use.warning("never-acts", message, "name another place, such as any")



