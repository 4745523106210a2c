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



class OnMap(Bounded):
    """How many tiles have this id, hold such a figure, or are a `collectible` or a `hole`.
    
    With no bounds, at least 1.
    """

    on_map: str

    examples = ('{on_map: gull, at_least: 2}',)

    @property
    def reading(self) -> Reading:
        return Many(Cells(self.on_map))

    def clause(self, voice: Voice) -> str:
        if self.on_map in ("collectible", "hole"):
            return self.counting(voice, f"on-map-{self.on_map}")
        if figure := names_in(voice.game).figures.get(self.on_map):
            return self.counting(voice, "on-map-figure", name=name_of(figure), figure=some(voice, figure.id))
        return self.counting(voice, "on-map-tile", name=name_of(tile_called(voice, self.on_map)))

    def check(self, use: Use) -> Iterator[Finding]:
        yield from super().check(use)
        if self.on_map in PLACES and self.on_map not in ("collectible", "hole"):
            hint = "write collectible, hole, or the id of a tile or a figure"
            yield use.error("unknown-place", f"counts '{self.on_map}', which is no kind of tile", hint)



