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
from generator.words.effects.move import check_direction



class Slide(Effect):
    """Go 1 more tile the way that the last step went. Unlike after a move, that tile acts too."""

    slide: Flag

    examples = ('{slide: true}',)
    example_on = "tiles"

    def lower(self) -> Ops:
        return (op.Step(1, "onward", manner="slide"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.moving("slide").noting(voice.say("slide-note"))

    def check(self, use: Use) -> Iterator[Finding]:
        return check_direction(use, "onward")



