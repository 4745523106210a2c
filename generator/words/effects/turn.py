from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, PlainValidator, TypeAdapter

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Definition, named_number
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice

Angle = Annotated[
    int,
    Field(ge=-360, le=360),
    named_number({"left": -90, "right": 90, "around": 180}, "a turn"),
]
"""Degrees clockwise."""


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


class Turn(Effect):
    """By `left`, `right`, `around` or degrees clockwise, or by choice within an arc.

    On rails, to the next exit that way.
    """

    turn: Annotated[
        int | Arc, PlainValidator(_read_turn, json_schema_input_type=Angle | Arc | Literal["any"])
    ]

    examples = ("{turn: left}", "{turn: {from: 0, to: 180}}", "{turn: any}")
    claims = ("# ?(?:°|degrees)",)

    def lower(self) -> Ops:
        turn = self.turn
        return (
            op.Face(*sorted((turn.first, turn.last))) if isinstance(turn, Arc) else op.Face(turn),
        )

    def phrase(self, voice: Voice, either_way: bool = False) -> Phrase:
        if isinstance(self.turn, Arc):
            return _arc_phrase(voice, self.turn)
        return _angle_phrase(voice, self.turn, either_way)

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_not_zero(self.turn)
        turn, step = self.turn, 45 if use.game.lone else 360 // use.game.driving.headings
        angles = (turn.first, turn.last) if isinstance(turn, Arc) else (turn,)
        if angle := next((angle for angle in angles if angle % step), 0):
            message = f"turns by {angle}°, but the vehicle has {360 // step} headings"
            yield use.error("bad-heading", message, f"write a multiple of {step}")
        elif angles[0] > angles[-1]:
            message = f"has an arc that runs backward, from {angles[0]} to {angles[-1]}"
            hint = "arcs run clockwise: write the lower angle first, as in {from: 135, to: 225}"
            yield use.warning("bad-arc", message, hint)


def _angle_phrase(voice: Voice, angle: int, either_way: bool = False) -> Phrase:
    angle = _shortest(angle)
    if angle == 0:
        return voice.moving("stay-facing")
    if angle == 180:
        return voice.moving("turn-around")
    side = _side(voice, 0 if either_way else angle)
    if voice.on_rails:
        return voice.phrase("turn-next-exit", side=side)
    return voice.moving("turn", angle=voice.say("angle", degrees=abs(angle), side=side))


def _arc_phrase(voice: Voice, arc: Arc) -> Phrase:
    say = voice.say
    if arc.is_full:
        return voice.phrase("turn-any-exit") if voice.on_rails else voice.moving("turn-any")
    low, high = sorted((arc.first, arc.last))
    middle = (low + high) // 2
    low, high = (angle + _shortest(middle) - middle for angle in (low, high))
    if low == high:
        return _angle_phrase(voice, low)
    if low + high == 360:
        return voice.moving("turn-about", degrees=high - 180)
    if low == -high or 0 in (low, high):
        reach, side = max(-low, high), _side(voice, low + high)
        one_step = voice.driving and reach == 360 // voice.driving.headings
        angle = say("angle-or-none" if one_step else "angle-up-to", degrees=reach, side=side)
    elif low < 0 < high:
        angle = say("angle-uneven", left=-low, right=high)
    else:
        least, most = sorted((abs(low), abs(high)))
        angle = say("angle-between", least=least, most=most, side=_side(voice, low))
    return voice.moving("turn", angle=angle)


def _shortest(angle: int) -> int:
    """The same turn by the shorter way, from -179 to 180."""
    return 180 - (180 - angle) % 360


def _side(voice: Voice, angle: int) -> str:
    return voice.say("side-left" if angle < 0 else "side-right" if angle else "side-either")
