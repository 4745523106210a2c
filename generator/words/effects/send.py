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

_MOVES = op.Step | op.Face | op.Jump
"""Their sentences name the figure."""
_STEERS = op.If | op.Choose | op.Roll | op.Repeat



class Send(Effect):
    """Each figure with this id does these, in place of the vehicle."""

    send: str
    do: Effects

    examples = ('{send: shark, do: {move: 1, toward: vehicle}}', '{send: gull, do: {move: 2, toward: wind}}')

    def lower(self) -> Ops:
        return (op.As(self.send, lowered(self.do)),)

    @property
    def inner(self) -> tuple[Effect, ...]:
        return ()

    def phrase(self, voice: Voice) -> Phrase:
        figure = voice.figure_called(self.send)
        ops = [part for part in traits.parts(lowered(self.do)) if isinstance(part, op.Op)]
        one_move = len(ops) == 1 and isinstance(ops[0], _MOVES)
        several = figure.count != 1
        phrase = phrases.effects_phrase(replace(voice, figure=figure, every_figure=one_move and several), self.do)
        if one_move or (ops and not several and all(isinstance(o, _MOVES | _STEERS) for o in ops)):
            return phrase
        return phrases.under(voice, "send", phrase, figure=name_of(figure))



