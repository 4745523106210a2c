"""What a game or a module can set beside the usual decks: rules, figures, decks and goals."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from generator.core.rules import Program
from generator.core.selectors import Test
from generator.model.base import Amount, Definition
from generator.model.cards import Card, When
from generator.model.colors import Color
from generator.model.driving import Gauge
from generator.model.words import AnyCondition, limited, lowered, lowered_rules, provided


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
    """A card of an OwnDeck. `do` happens as it is flipped, unless it says `when`."""

    pile: SkipJsonSchema[str] = Field(default="own", exclude=True)

    @property
    def deck(self) -> str:  # type: ignore[override]
        return self.pile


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
