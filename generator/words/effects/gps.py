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



class Gps(Effect):
    """Replace this round's GPS card, ignore its bad squares, or count a good one as visited.
    
    Outside the GPS deck, add `needs: gps`.
    """

    gps: Literal["redraw", "no-penalty", "bonus"]

    examples = ('{gps: no-penalty}',)

    def lower(self) -> Ops:
        note = op.Note("gps", self.gps)
        if self.gps == "redraw":
            return (op.If(Within(Tally("held", "gps"), 1), (note, op.Flip("gps"))),)
        return op.Set(Tally("flag", self.gps), 1), note

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"gps-{self.gps}")

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_needs("gps")
        if use.moment == "after":
            message = "changes the GPS card after it has been settled"
            yield use.error("never-acts", message, "make it an action card or an offer")
        if self.gps == "redraw" and isinstance(use.card, TimeCard) and use.card.kind != "rule":
            message = "replaces the GPS card before there is one, or after it has been settled"
            yield use.error("never-acts", message, "make it an action card")



