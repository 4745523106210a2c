"""What a game or a module can set beside the usual decks: rules, figures, decks and goals."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from generator.core.operations import Deliver, If
from generator.core.rules import Program
from generator.core.selectors import AllOf, Cells, Distance, Many, Test, Within, cargo_tallies
from generator.model.base import Amount, Definition
from generator.model.cards import Card, When
from generator.model.colors import Color
from generator.model.driving import Gauge
from generator.model.words import (
    AnyCondition,
    Effect,
    Effects,
    as_long_as,
    limited,
    lowered,
    lowered_rules,
    provided,
    walk,
)


class Rule(Card):
    """A standing rule, in force all game. Unlike a card's, its `if` governs `while` too."""

    deck = "rules"

    when: When = "round-end"

    @model_validator(mode="before")
    @classmethod
    def _needs_no_name(cls, data: Any) -> Any:
        return {"name": "Rule", "id": "rule", **data} if _lacks_a_name(data) else data

    def _lower(self) -> Program:
        rules = limited(self.condition, lowered_rules(self.lasting))
        if self.when in ("revealed", "played"):
            return Program((), rules)
        return Program((), rules + self._on(self.when, provided(self.condition, lowered(self.do))))


def _lacks_a_name(data: object) -> bool:
    return isinstance(data, dict) and "name" not in data


class Figure(Card):
    """A piece on the map. `do` happens when it and the vehicle meet, whichever of them moved."""

    deck = "figures"

    when: When = "meet"
    count: Annotated[int, Field(ge=0, le=12)] = 1
    start: str = "random"
    """far (from the start), random, start, collectible, edge, box (off the map), or a tile's id."""
    moves: Literal["freely", "flying", "driving"] = "freely"
    """Freely, only holes, blocked tiles and the edge stop it. Flying, only holes and the edge.

    Driving, it moves as the vehicle does, and its crashes are the crew's damage.
    """
    blocks: bool = False
    """Nothing can drive onto its tile, nor it onto a vehicle's: trying is a collision."""
    home: str | None = None
    """The id of a tile. The figure leaves the map as it enters one."""


class OwnDeck(Definition):
    """A deck of a new kind. It lies face down, and a card that is flipped stays in force."""

    id: str
    name: str
    icon: str = "cards"
    color: Color | None = None
    keep: Amount | None = None
    """With more than so many in force, the oldest is discarded."""
    reshuffle: bool = True
    """Whether its discards make a new deck when it runs out."""


class OwnCard(Card):
    """A card of an OwnDeck. `do` happens as it is flipped, unless it says `when`.

    With `to` or `reward` it is cargo, and `when` and `if` say when it is delivered.
    """

    to: str | None = None
    """The tile that it is bound for. If that is a collectible and is gone, any other will do."""
    reward: Effects = ()
    """What happens once it is delivered."""
    pile: SkipJsonSchema[str] = Field(default="own", exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _cargo_waits_for_a_visit(cls, data: Any) -> Any:
        cargo = isinstance(data, dict) and ("to" in data or "reward" in data)
        return {"when": "collect", **data} if cargo else data

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(walk(self.do + self.reward))

    @property
    def simulated(self) -> bool:
        return is_cargo(self) or super().simulated

    def _lower(self) -> Program:
        if not is_cargo(self) or self.when in ("revealed", "played"):
            return super()._lower()
        # A look-ahead keeps a delivered card's rules, and so they ask whether it is still aboard.
        aboard = Within(cargo_tallies(self.deck, self.id)[0], 1)
        tests: list[Test] = [aboard]
        if self.to:
            there = Many if self.when == "collect" else Distance
            tests.append(Within(there(Cells(self.to)), high=0))
        tests += [self.condition.lower()] if self.condition else []
        delivery = If(AllOf(tuple(tests)), (Deliver(self.deck, self.id), *lowered(self.reward)))
        curse = as_long_as(aboard, lowered_rules(self.lasting))
        return Program(lowered(self.do), curse + self._on(self.when, (delivery,)))

    @property
    def deck(self) -> str:  # type: ignore[override]
        return self.pile


def is_cargo(card: Card) -> bool:
    return isinstance(card, OwnCard) and not card.model_fields_set.isdisjoint(("to", "reward"))


class Goal(Definition):
    """What must hold to win, besides having the collectibles."""

    condition: AnyCondition = Field(alias="if")
    text: str | None = None
    alone: bool = False
    """The collectibles are not needed."""

    @cached_property
    def test(self) -> Test:
        return self.condition.lower()


Gauges = Annotated[tuple[Gauge, ...], Field(max_length=8)]
StandingRules = Annotated[tuple[Rule, ...], Field(max_length=100)]
Figures = Annotated[tuple[Figure, ...], Field(max_length=12)]
OwnDecks = Annotated[tuple[OwnDeck, ...], Field(max_length=8)]
Goals = Annotated[tuple[Goal, ...], Field(max_length=8)]
Sentences = Annotated[dict[str, Annotated[str, Field(max_length=2000)]], Field(max_length=1000)]
