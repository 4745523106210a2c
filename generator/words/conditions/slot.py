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



class InSlot(Condition):
    """The card is being carried out in one of these slots. On a rule, it is whichever card is."""

    slot: Slots

    examples = ('{slot: last}',)

    def lower(self) -> Test:
        return InSlots(self.slot)

    def clause(self, voice: Voice) -> str:
        return self._in_slots(voice, "in-slot")

    def denial(self, voice: Voice) -> str:
        return self._in_slots(voice, "not-in-slot")

    def _in_slots(self, voice: Voice, id: str) -> str:
        own = voice.card.deck in ("vehicle", "action")
        card = voice.say("this-card" if own else "current-card")
        return voice.say(id, card=card, slots=voice.slots(self.slot, "one"))

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_slots(self.slot)
        if use.card.deck not in ("vehicle", "action") and use.moment != "row":
            hint = "a slot can be asked for only while a card is carried out, as with when: instruction"
            yield use.error("never-true", "is never in a slot", hint)



