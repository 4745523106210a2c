"""Cards: what is printed on them, and what they do."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import Field, InstanceOf, model_validator
from pydantic.json_schema import SkipJsonSchema

from generator.core import operations as op
from generator.core import traits
from generator.core.rules import Event, On, Program, Rules
from generator.core.selectors import AllOf, AnyOf, Entered, Not, Squares, Tally, Within
from generator.model.base import Definition, OneOrMore, Origin, Word, mistake, slug
from generator.model.colors import Color
from generator.model.layouts import Fields, Fit, Focus
from generator.model.words import (
    AnyCondition,
    Effect,
    Effects,
    LastingRules,
    Trigger,
    lowered,
    lowered_rules,
    provided,
    walk,
)
from generator.problems import suggest

MAX_COUNT = 500

DeckName = str
"""tiles, vehicle, health, action, gps, time, or the id of a deck of a new kind."""
Need = Literal["gps", "time", "actions", "teams", "discuss", "wildcard", "speedup"]
When = Literal["revealed", "played", "setup", "enter", "stop", "meet", Trigger]
ANY_TIME: tuple[When, ...] = ("round-end", *(e for e in get_args(Trigger) if e != "round-end"))
MOMENTS: dict[DeckName, tuple[When, ...]] = {
    "tiles": ("enter", "leave", "stop"),
    "vehicle": ("revealed", "played"),
    "health": ANY_TIME,
    "action": ("revealed", "played"),
    "gps": ANY_TIME,
    "time": ANY_TIME,
    "rules": (*ANY_TIME, "setup"),
    "figures": ("meet", *ANY_TIME, "setup"),
    "own": ("revealed", *ANY_TIME),
}
"""What `when` may be in each deck, the default first."""

EXPANSIONS: dict[DeckName, Need] = {"action": "actions", "gps": "gps", "time": "time"}
"""The decks that are only dealt with an option, and the need that stands for it."""
_RANKS = {"time": 0, "gps": 1, "health": 2}
"""When several cards wait for one event, their decks act in this order, before any other."""


class Card(Definition):
    """What the cards of every deck have in common. A tile counts as one too."""

    deck: ClassVar[DeckName]

    name: Annotated[str, Field(min_length=1)]
    id: str = ""
    """Unique within the deck. By default, the name in lower case with hyphens."""
    extends: str | None = None
    """An earlier card of its deck, to start from. With no name or id, it takes that one's place."""
    count: Annotated[int, Field(ge=0, le=MAX_COUNT)] = 1
    """How many copies there are. 0 leaves the card out."""
    icon: str | None = None
    """The name of a Material Design icon."""
    art: str | None = None
    """A PNG, JPEG or SVG, relative to this file."""
    fit: Fit | None = None
    """Whether `art` is shown whole, or cropped to fill its box. By default, as its layout says."""
    focus: Focus = (0.5, 0.5)
    """The point of `art` that cropping keeps in view."""
    back: str | None = None
    """A picture for its back, relative to this file."""
    layout: str | None = None
    fields: Fields = Field(default_factory=dict)
    """The designer's own values, for a layout to print."""
    color: Color | None = None
    text: str | None = None
    """Printed in place of the text that would be worded from the behaviour."""
    needs: Annotated[tuple[Need, ...], OneOrMore] = ()
    """It is only dealt with these options."""
    when: When = "revealed"
    """When `do` happens."""
    condition: AnyCondition | None = Field(default=None, alias="if")
    """`do` happens only if this holds."""
    do: Effects = ()
    lasting: LastingRules = Field(default=(), alias="while")
    """Rules that hold as long as a handicap is in force, or else for the rest of the round."""
    translations: SkipJsonSchema[dict[str, str]] = Field(default={}, exclude=True, repr=False)
    """Its name and text in other languages, by keys such as `name_de` and `text_de`."""
    english: SkipJsonSchema[str] = Field(default="", exclude=True, repr=False)
    """Its name as it was written, once `name` holds a translation."""
    origin: SkipJsonSchema[InstanceOf[Origin]] = Field(default=Origin(), exclude=True, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _id_from_name(cls, data: Any) -> Any:
        if isinstance(data, dict) and not data.get("id") and isinstance(data.get("name"), str):
            if data["name"] and not slug(data["name"]):
                raise mistake(
                    "missing-key", f"no id can be made from '{data['name']}'", "add an id"
                )
            return {**data, "id": slug(data["name"])}
        return data

    def __hash__(self) -> int:
        return hash(self.id)

    def __eq__(self, other: object) -> bool:
        # A playtest compares cards millions of times, and the id nearly always settles it.
        return self is other or (
            isinstance(other, Card) and self.id == other.id and super().__eq__(other)
        )

    @property
    def known_as(self) -> str:
        """The name that rules go by, in every language."""
        return self.english or self.name

    def worded(self, **words: object) -> Self:
        """With another name, text or fields, and the same behaviour."""
        return self.model_copy(update={"english": self.known_as, **words})

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Every effect anywhere on the card, nested ones too."""
        return tuple(walk(self.do))

    @cached_property
    def words(self) -> frozenset[type[Word]]:
        return frozenset(type(effect) for effect in self.effects)

    @cached_property
    def program(self) -> Program:
        """What it does, in the core's terms."""
        return self._lower()

    def _lower(self) -> Program:
        do, rules = provided(self.condition, lowered(self.do)), lowered_rules(self.lasting)
        if self.when in ("revealed", "played"):
            return Program(do, rules)
        return Program((), rules + self._on(self.when, do))

    def _on(self, event: Event, do: op.Ops) -> Rules:
        return (On(event, do, _RANKS.get(self.deck, 3)),) if do else ()

    @cached_property
    def kinds(self) -> frozenset[str]:
        """Which kinds of card it counts as, when it is carried out."""
        return traits.kinds(self.program.do)

    @cached_property
    def second_hand(self) -> bool:
        return traits.is_second_hand(self.program.do)

    @cached_property
    def labels(self) -> frozenset[str]:
        """All that another card may call it by."""
        return self.kinds | {self.id, slug(self.known_as)}

    @property
    def keys_in_use(self) -> list[str]:
        """The keys that differ from their defaults, besides its name, id and count."""
        return [
            field.alias or name
            for name, field in type(self).model_fields.items()
            if name not in ("name", "id", "extends", "count", "pile")
            and getattr(self, name) != field.get_default(call_default_factory=True)
        ]

    @property
    def simulated(self) -> bool:
        """Whether the engine knows what it does. Text alone is only for people."""
        return bool(self.effects or self.lasting)


class VehicleCard(Card):
    deck = "vehicle"


class HealthCard(Card):
    deck = "health"

    when: When = "round-end"
    gentle: bool = False
    """Whether it is in the first-game kit."""


class ActionCard(Card):
    """With `when: played` it goes into the row face up, and acts at once."""

    deck = "action"


NEIGHBOURS = {
    "ahead": (1, 0), "ahead-right": (1, 1), "right": (0, 1), "behind-right": (-1, 1),
    "behind": (-1, 0), "behind-left": (-1, -1), "left": (0, -1), "ahead-left": (1, -1),
}  # fmt: skip


class Square(Definition):
    """A GPS square, in tiles from the vehicle. The eight round it have names, like `ahead-left`."""

    ahead: Annotated[int, Field(ge=-99, le=99)] = 0
    right: Annotated[int, Field(ge=-99, le=99)] = 0

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        if data not in NEIGHBOURS:
            raise mistake("bad-value", f"'{data}' is not a square", suggest(data, NEIGHBOURS))
        return dict(zip(("ahead", "right"), NEIGHBOURS[data], strict=True))


class GpsCard(Card):
    deck = "gps"

    when: When = "round-end"
    good: Annotated[tuple[Square, ...], OneOrMore] = ()
    bad: Annotated[tuple[Square, ...], OneOrMore] = ()
    bonus: Effects = ()
    """At the round's end, if the vehicle entered a good square."""
    penalty: Effects = ()
    """At the round's end, if the vehicle entered a bad square."""

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(walk(self.do + self.bonus + self.penalty))

    def _lower(self) -> Program:
        good = AnyOf((Entered(self.good_squares), Within(Tally("flag", "bonus"), 1)))
        bad = AllOf((Entered(self.bad_squares), Not(Within(Tally("flag", "no-penalty"), 1))))
        bonus = op.Note("bonus"), *lowered(self.bonus)
        penalty = op.Note("penalty"), *lowered(self.penalty)
        # Both are judged first, as a bonus may move the vehicle.
        verdict = op.If(good, (op.If(bad, bonus + penalty, bonus),), (op.If(bad, penalty),))
        return Program((), super()._lower().rules + self._on("row-end", (verdict,)))

    @property
    def good_squares(self) -> Squares:
        return Squares(tuple((square.ahead, square.right) for square in self.good))

    @property
    def bad_squares(self) -> Squares:
        return Squares(tuple((square.ahead, square.right) for square in self.bad))

    @property
    def lasts_into_next_round(self) -> bool:
        return any(part.span == "next-round" for part in traits.every(op.Impose, self.program))


class TimeCard(Card):
    deck = "time"

    when: When = "round-end"
    """Only a rule has a use for this: offers and events have their own timing."""
    kind: Literal["blank", "offer", "rule", "event"] = "blank"
    """By default an offer if it has `pay`, a rule with `while` or `if`, an event with `do`."""
    pay: Effects = ()
    """What taking an offer costs. Damage here is chosen, so nothing softens it."""

    @model_validator(mode="before")
    @classmethod
    def _kind_from_behaviour(cls, data: Any) -> Any:
        if isinstance(data, dict) and "kind" not in data:
            signs = {"pay": "offer", "while": "rule", "if": "rule", "do": "event", "text": "rule"}
            return {"kind": next((signs[key] for key in signs if data.get(key)), "blank"), **data}
        return data

    @property
    def effects(self) -> tuple[Effect, ...]:
        return tuple(walk(self.pay + self.do))

    def _lower(self) -> Program:
        if self.kind == "rule":
            return super()._lower()
        opening: op.Op = op.Note("blank")
        if self.kind == "event":
            do = provided(self.condition, lowered(self.do))
            opening = op.Choose((do, (op.Impose(self._on("last-call", do)),)), "event")
        elif self.kind == "offer":
            pay, rules = lowered(self.pay), lowered_rules(self.lasting)
            take = op.Note("offer"), *[op.Impose(rules)] * bool(rules), *pay, *lowered(self.do)
            price = sum(part.cards for part in pay if isinstance(part, op.Spend))
            offer = provided(self.condition, (op.Choose((take, ()), "offer"),))
            opening = op.If(Within(Tally("time"), price), offer)
        return Program((), self._on("opening", (opening,)))

    @property
    def simulated(self) -> bool:
        return self.kind == "blank" or super().simulated
