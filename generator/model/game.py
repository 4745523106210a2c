"""A game, with everything that it is made of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Annotated, cast

from pydantic import Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from generator.core import traits
from generator.core.operations import As, Face, Step
from generator.core.rules import Program
from generator.model.base import Definition, Origin
from generator.model.cards import (
    ActionCard,
    Card,
    DeckName,
    GpsCard,
    HealthCard,
    TimeCard,
    VehicleCard,
)
from generator.model.colors import Color
from generator.model.driving import Driving, Gauge
from generator.model.languages import UNTRANSLATED, Language
from generator.model.layouts import Look, Styling
from generator.model.modules import Module
from generator.model.rules import Rules
from generator.model.scenery import Scenery
from generator.model.standing import (
    Figure,
    Figures,
    Gauges,
    Goals,
    OwnDecks,
    Sentences,
    StandingRules,
)
from generator.model.tiles import Tile

DECKS: dict[DeckName, type[Card]] = {
    kind.deck: kind for kind in (Tile, VehicleCard, HealthCard, ActionCard, GpsCard, TimeCard)
}


class Terms(Definition):
    """What a game calls things."""

    vehicle: str = "vehicle"
    collectible: str = "collectible"
    collectibles: str = "collectibles"


class Fonts(Definition):
    """Font files, relative to the game's folder. Ours fill in the letters that they lack."""

    regular: str | None = None
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None
    title: str | None = None
    origin: SkipJsonSchema[InstanceOf[Origin]] = Field(default=Origin(), exclude=True, repr=False)


class Outline(Definition):
    """What game.yaml says of a game."""

    id: Annotated[str, Field(min_length=1)]
    name: Annotated[str, Field(min_length=1)]
    tagline: str = ""
    color: Color = "#3b2e9e"
    """Of its vehicle cards."""
    icon: str = "steering"
    terms: Terms = Terms.model_construct()
    driving: Driving = Driving.model_construct()
    gauges: Gauges = ()
    always: StandingRules = ()
    """Standing rules."""
    figures: Figures = ()
    decks: OwnDecks = ()
    """Besides those that every game has."""
    goals: Goals = ()
    sentences: Sentences = Field(default_factory=dict)
    """Its own wording of generated sentences, by their ids."""
    fonts: Fonts = Fonts.model_construct()
    layout: str | None = None
    """Of every card that names none."""
    looks: Annotated[dict[str, Look], Field(max_length=50)] = Field(default_factory=dict)
    """By deck."""
    origin: SkipJsonSchema[InstanceOf[Origin]] = Field(default=Origin(), exclude=True, repr=False)

    @property
    def has_own_rules(self) -> bool:
        """Besides those on the usual cards and tiles."""
        return bool(self.always or self.figures or self.decks or self.goals)


@dataclass(frozen=True, eq=False)
class Game:
    outline: Outline
    rules: Rules
    decks: Mapping[DeckName, tuple[Card, ...]]
    """Each design once, in file order, the game's own before the shared ones."""
    scenery: Scenery = field(default_factory=Scenery)
    chapter: str = ""
    """The game's own rulebook text."""
    built_in: bool = False
    """One of ours, with nothing added."""
    lone: bool = False
    """Just a deck file, which can be checked and printed but not played."""
    chapter_files: Mapping[int, str] = field(default_factory=dict)
    """The files that `chapter` was read from, by where in it each begins."""
    styling: Styling = field(default_factory=Styling)
    modules: tuple[Module, ...] = ()
    """Those that are stacked on it. All that they bring is in its outline, rules and decks."""
    on_offer: Mapping[str, str] = field(default_factory=dict)
    """The folders of its own modules, stacked or not, by id."""
    unstacked: "Game | None" = None
    """As it is with no modules and no added files, if it has modules."""
    homes: tuple[str, ...] = ()
    """The folders that it was read from: its base's, its own, then each module's."""
    language: Language = UNTRANSLATED

    @property
    def id(self) -> str:
        return self.outline.id

    @property
    def name(self) -> str:
        return self.outline.name

    @property
    def chapters(self) -> list[tuple[str, str]]:
        """The path and the text of each file of `chapter`, the base's first."""
        files, text = {0: "", **self.chapter_files}, self.chapter
        spans = pairwise([*files, len(text)]) if text else ()
        return [(files[start], text[start:end]) for start, end in spans]

    @property
    def driving(self) -> Driving:
        return self.outline.driving

    @property
    def gauges(self) -> tuple[Gauge, ...]:
        return self.outline.gauges

    @property
    def figures(self) -> tuple[Figure, ...]:
        return tuple(figure for figure in self.outline.figures if figure.count)

    @property
    def base(self) -> "Game":
        """The game without its modules."""
        return self.unstacked or self

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return cast(tuple[Tile, ...], self.deck("tiles"))

    def deck(self, name: DeckName) -> tuple[Card, ...]:
        """The designs that are printed and played: those with a count."""
        return tuple(card for card in self.decks.get(name, ()) if card.count)

    @property
    def deck_names(self) -> list[DeckName]:
        """Those that every game has, then its own."""
        return [*DECKS, *(deck.id for deck in self.outline.decks)]

    def cards(self) -> Iterator[Card]:
        for name in self.deck_names:
            yield from self.deck(name)

    def home_of(self, card: Card) -> "Game":
        """The game that a card is printed for. Modules never change the rest of the box."""
        return self.unstacked if self.unstacked and card in self.unstacked.designs else self

    def original(self, card: Card) -> Card | None:
        """The base game's card of which a module has changed nothing but the count."""
        if self.unstacked and card.origin.module and card.extends == card.id:
            for old in self.unstacked.deck(card.deck):
                if card.model_copy(update={"count": old.count, "extends": old.extends}) == old:
                    return old
        return None

    def orders_for(self, figure: Figure) -> list[As | Program]:
        """All that makes a figure act in place of the vehicle."""
        own = [figure.program] if figure.when != "meet" else []
        return [*own, *(order for order in self._orders if order.figure == figure.id)]

    @cached_property
    def _orders(self) -> list[As]:
        cards = (*self.cards(), *self.outline.always, *self.outline.figures)
        return list(traits.every(As, [card.program for card in cards]))

    def has_heading(self, figure: Figure) -> bool:
        """Whether the way that it points ever matters."""
        orders = self.orders_for(figure)
        ways = {step.toward for step in traits.every(Step, orders)}
        return bool(traits.every(Face, orders) or ways & {"ahead", "left", "right"})

    @cached_property
    def designs(self) -> frozenset[Card]:
        return frozenset(card for deck in self.decks.values() for card in deck)

    @cached_property
    def each_figure(self) -> tuple[Figure, ...]:
        """As many times as there are of it."""
        return tuple(figure for figure in self.outline.figures for _ in range(figure.count))

    @cached_property
    def gauge_places(self) -> dict[str, int]:
        return {gauge.id: place for place, gauge in enumerate(self.gauges)}

    def module(self, id: str) -> Module | None:
        return next((module for module in self.modules if module.id == id), None)

    def bars_teams(self, module: Module) -> bool:
        """By itself, or by a module that it needs."""
        return any(
            "teams" in it.not_with for it in self.modules if it is module or it.id in module.needs
        )

    def gauge(self, id: str | None) -> Gauge | None:
        return next((gauge for gauge in self.gauges if gauge.id == id), None)
