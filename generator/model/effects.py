"""The words of `do`: things that happen once."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field, PlainValidator, TypeAdapter, model_validator

from generator.model.base import (
    Amount,
    Definition,
    Flag,
    OneOrMore,
    Word,
    mistake,
    named_number,
    one_of,
    whole_number,
)
from generator.model.conditions import AnyCondition
from generator.model.lasting import CardKind, LastingRules

Angle = Annotated[
    int,
    Field(ge=-360, le=360),
    named_number({"left": -90, "right": 90, "around": 180}, "a turn"),
]
"""Degrees clockwise."""
Target = Literal["next", "last", "any"]
"""One of the cards still waiting in the row, in the order that they will be carried out."""
DIRECTIONS = ("ahead", "left", "right", "any", "collectible", "arrow")


def _read_distance(value: object) -> int | str:
    number = whole_number(value)
    if number is None and isinstance(value, str) and value[:1].isalpha():
        return value
    if number is None or abs(number) > 20:
        hint = "write a whole number from -20 to 20, or a gauge's id"
        raise mistake("bad-value", f"'{value}' is not a number of tiles", hint)
    return number


class Move(Word):
    """Move so many tiles, or as many as a gauge shows. Negative is backward."""

    move: Annotated[int | str, PlainValidator(_read_distance, json_schema_input_type=int | str)]
    toward: str = "ahead"
    """ahead, left, right, any, collectible (the nearest), arrow (the tile's) or a compass gauge.

    A vehicle on rails follows the track instead, and `any` lets it go forward or back.
    """
    any_height: bool = False
    """Heights never block this move."""


class Arc(Definition):
    """A range of turns to choose from, ends included."""

    first: Angle = Field(alias="from")
    last: Angle = Field(alias="to")

    @property
    def is_full(self) -> bool:
        return abs(self.last - self.first) >= 360


def _read_turn(value: object) -> int | Arc:
    if value == "any":
        value = {"from": -180, "to": 180}
    if isinstance(value, dict | Arc):
        return Arc.model_validate(value)
    return TypeAdapter(Angle).validate_python(value)


class Turn(Word):
    """Turn by an angle, or by choice within an arc. On rails, turn to the next exit that way."""

    turn: Annotated[
        int | Arc, PlainValidator(_read_turn, json_schema_input_type=Angle | Arc | Literal["any"])
    ]


class Shift(Word):
    """Raise a gauge, or lower it."""

    shift: str
    by: int = 1


class Set(Word):
    """Put a gauge at a value."""

    set: str
    to: int


class Rotate(Word):
    """The chooser may rotate one tile with no vehicle on it: ahead, beside it, or anywhere."""

    rotate: Literal["ahead", "near", "any"]


class Warp(Word):
    """Jump to the next copy of this tile on the map, or to the starting tile."""

    warp: Literal["twin", "start"]


class Rewind(Word):
    """Put the vehicle back as it stood before the last vehicle card, or as the round began.

    Damage, collectibles and gauges stay as they are.
    """

    rewind: Literal["instruction", "round"]


class Damage(Word):
    """Take damage."""

    damage: Amount


class Repair(Word):
    """Put back the health cards that were lost last."""

    repair: Amount


class Discuss(Word):
    """The players talk, hands included."""

    discuss: Flag


class Wildcard(Word):
    """Stand for any other vehicle card in the game."""

    wildcard: Flag


class Speedup(Word):
    """Add or remove the rightmost instruction token, for the rest of the game."""

    speedup: Literal["either", "add", "remove"]

    @model_validator(mode="before")
    @classmethod
    def _bare_means_either(cls, data: object) -> object:
        return {"speedup": "either"} if data == {"speedup": True} else data


class Swap(Word):
    """Swap two waiting cards."""

    swap: Literal["any", "neighbours"]


class Reorder(Word):
    """Rearrange the waiting cards: turn their order round, or move one end to the other."""

    reorder: Literal["reverse", "first-to-last", "last-to-first"]


class Cancel(Word):
    """A waiting card won't be carried out."""

    cancel: Target


class Double(Word):
    """A waiting card will be carried out twice."""

    double: Target


class Invert(Word):
    """A waiting card will do the opposite: back for forward, left for right, down for up."""

    invert: Target


class Reveal(Word):
    """Turn up so many face-down cards, by choice. They still wait for their turn."""

    reveal: Amount


class Replace(Word):
    """The chooser discards a waiting card, puts a hand card in its place, and draws."""

    replace: Target


class Repeat(Word):
    """Carry out this round's previous vehicle card again, or its first."""

    repeat: Literal["previous", "first"]


class Extra(Word):
    """Carry out one more card now: the draw pile's top card, or one from the chooser's hand."""

    extra: Literal["pile", "hand"]


class ShowHands(Word):
    """Everyone shows their hand in silence, or just the chooser."""

    show_hands: Literal["all", "own"]


class Draw(Word):
    """Everyone draws so many cards, past the hand limit."""

    draw: Amount


class Redraw(Word):
    """Everyone discards their hand and refills it, or just the chooser."""

    redraw: Literal["all", "own"]


class Time(Word):
    """Discard time cards (negative), or put the oldest discarded ones under the time deck."""

    time: Annotated[int, Field(ge=-20, le=20)]


class Gps(Word):
    """Replace this round's GPS card, ignore its bad squares, or count a good one as visited."""

    gps: Literal["redraw", "no-penalty", "bonus"]


class NextRound(Word):
    """These rules hold all through the next round."""

    next_round: LastingRules


class Choose(Word):
    """The chooser picks one of these."""

    choose: Annotated[tuple["Effects", ...], Field(min_length=2, max_length=8)]


class If(Word):
    """One list of effects if the condition holds, and another if not."""

    condition: AnyCondition = Field(alias="if")
    then: "Effects"
    otherwise: "Effects" = Field(default=(), alias="else")


Motion = Move | Turn | Shift | Set | Warp
"""The effects that change nothing but the vehicle's pose, and what follows from that."""

Effect = (
    Motion | Rotate | Rewind | Damage | Repair | Discuss | Wildcard | Speedup | Swap | Reorder
    | Cancel | Double | Invert | Reveal | Replace | Repeat | Extra | ShowHands | Draw | Redraw
    | Time | Gps | NextRound | Choose | If
)  # fmt: skip
Effects = Annotated[
    tuple[Annotated[Effect, one_of(Effect, "an effect")], ...], Field(max_length=20), OneOrMore
]
Choose.model_rebuild()
If.model_rebuild()


def walk(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Every effect, with those inside choices and conditions."""
    for effect in effects:
        yield effect
        if isinstance(effect, Choose):
            for branch in effect.choose:
                yield from walk(branch)
        elif isinstance(effect, If):
            yield from walk(effect.then + effect.otherwise)


KINDS: dict[type[Word], CardKind] = {Move: "moving", Turn: "turning", Shift: "gauge", Set: "gauge"}
