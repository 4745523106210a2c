"""The words of `do`: things that happen once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, TypeAdapter, model_validator

from generator.core import operations as op
from generator.core.operations import Ops, Target
from generator.core.rules import On, Rules
from generator.core.selectors import AllOf, Cells, Level, Tally, Within
from generator.model.base import (
    Amount,
    Definition,
    Flag,
    OneOrMore,
    Word,
    mistake,
    named_number,
    one_of,
    slug,
    whole_number,
)
from generator.model.conditions import AnyCondition, Condition
from generator.model.lasting import Lasting

Angle = Annotated[
    int,
    Field(ge=-360, le=360),
    named_number({"left": -90, "right": 90, "around": 180}, "a turn"),
]
"""Degrees clockwise."""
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
    """ahead, left, right, any, north, east, south, west, arrow (the tile's), onward (as it came), a
    compass gauge, or the nearest of something: collectible, vehicle, a tile's or a figure's id.

    A vehicle on rails follows the track instead, and `any` lets it go forward or back.
    """
    any_height: bool = False
    """Heights never block this move."""
    jump: bool = False
    """The tiles on the way are not entered."""

    def lower(self) -> Ops:
        tiles = Level(self.move) if isinstance(self.move, str) else self.move
        return (op.Step(tiles, self.toward, self.any_height, "jump" if self.jump else "walk"),)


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

    def lower(self) -> Ops:
        turn = self.turn
        return (
            op.Face(*sorted((turn.first, turn.last))) if isinstance(turn, Arc) else op.Face(turn),
        )


class Shift(Word):
    """Raise a gauge, or lower it."""

    shift: str
    by: int = 1

    def lower(self) -> Ops:
        return (op.Add(Level(self.shift), self.by),)


class Set(Word):
    """Put a gauge at a value."""

    set: str
    to: int

    def lower(self) -> Ops:
        return (op.Set(Level(self.set), self.to),)


class Rotate(Word):
    """The chooser may rotate one tile with no vehicle on it: ahead, beside it, or anywhere."""

    rotate: Literal["ahead", "near", "any"]

    def lower(self) -> Ops:
        return (op.Lay("rotate", Cells(self.rotate)),)


class Warp(Word):
    """Jump to the next copy of this tile (`twin`), or to a tile of the chooser's among those named.

    The tile that it lands on doesn't act.
    """

    warp: Literal["twin", "start"]
    """twin, start, any, mirror, edge, near, around, line, or a tile's or a figure's id."""
    within: Amount | None = None

    def lower(self) -> Ops:
        return (op.Jump(Cells(self.warp, self.within)),)


class Rewind(Word):
    """Put the vehicle back as it stood before the last vehicle card, or as the round began.

    Damage, collectibles and gauges stay as they are.
    """

    rewind: Literal["instruction", "round"]

    def lower(self) -> Ops:
        return (op.Jump(Cells("began" if self.rewind == "round" else "before")),)


class Damage(Word):
    """Take damage."""

    damage: Amount

    def lower(self) -> Ops:
        return (op.Hurt(self.damage),)


class Repair(Word):
    """Put back the health cards that were lost last."""

    repair: Amount

    def lower(self) -> Ops:
        return (op.Mend(self.repair),)


class Discuss(Word):
    """The players talk, hands included."""

    discuss: Flag

    def lower(self) -> Ops:
        return op.Each((op.Show(),)), op.Note("show", "discuss")


class Wildcard(Word):
    """Stand for any other vehicle card in the game."""

    wildcard: Flag

    def lower(self) -> Ops:
        return (op.Run("any"),)


class Speedup(Word):
    """Add or remove the rightmost instruction token, for the rest of the game."""

    speedup: Literal["either", "add", "remove"]

    @model_validator(mode="before")
    @classmethod
    def _bare_means_either(cls, data: object) -> object:
        return {"speedup": "either"} if data == {"speedup": True} else data

    def lower(self) -> Ops:
        return (op.Resize({"either": (1, -1), "add": (1,), "remove": (-1,)}[self.speedup]),)


class Swap(Word):
    """Swap two waiting cards."""

    swap: Literal["any", "neighbours"]

    def lower(self) -> Ops:
        return (op.Rearrange(self.swap),)


class Reorder(Word):
    """Rearrange the waiting cards: turn their order round, or move one end to the other."""

    reorder: Literal["reverse", "first-to-last", "last-to-first"]

    def lower(self) -> Ops:
        return (op.Rearrange(self.reorder),)


class Cancel(Word):
    """A waiting card won't be carried out."""

    cancel: Target

    def lower(self) -> Ops:
        return (op.Mark("cancel", self.cancel),)


class Double(Word):
    """A waiting card will be carried out twice."""

    double: Target

    def lower(self) -> Ops:
        return (op.Mark("double", self.double),)


class Invert(Word):
    """A waiting card will do the opposite: back for forward, left for right, down for up."""

    invert: Target

    def lower(self) -> Ops:
        return (op.Mark("invert", self.invert),)


class Reveal(Word):
    """Turn up so many face-down cards, by choice. They still wait for their turn."""

    reveal: Amount

    def lower(self) -> Ops:
        return (op.Mark("reveal", cards=self.reveal),)


class Replace(Word):
    """The chooser discards a waiting card, puts a hand card in its place, and draws."""

    replace: Target

    def lower(self) -> Ops:
        return (op.Mark("replace", self.replace),)


class Repeat(Word):
    """Carry out this round's previous vehicle card again, or its first."""

    repeat: Literal["previous", "first"]

    def lower(self) -> Ops:
        return (op.Run(self.repeat),)


class Extra(Word):
    """Carry out one more card now: the draw pile's top card, or one from the chooser's hand."""

    extra: Literal["pile", "hand"]

    def lower(self) -> Ops:
        return (op.Run(self.extra),)


class ShowHands(Word):
    """Everyone shows their hand in silence, or just the chooser."""

    show_hands: Literal["all", "own"]

    def lower(self) -> Ops:
        own = self.show_hands == "own"
        show = op.Show() if own else op.Each((op.Show(),))
        return show, op.Note("show", "show_hands", of_chooser=own)


class Draw(Word):
    """Everyone draws so many cards, past the hand limit."""

    draw: Amount

    def lower(self) -> Ops:
        return op.Each((op.Draw(self.draw),)), op.Note("draw", amount=self.draw)


class Redraw(Word):
    """Everyone discards their hand and refills it, or just the chooser."""

    redraw: Literal["all", "own"]

    def lower(self) -> Ops:
        own, one = self.redraw == "own", (op.Discard("hand"), op.Draw())
        return *(one if own else [op.Each(one)]), op.Note("redraw", of_chooser=own)


class Time(Word):
    """Discard time cards (negative), or put the oldest discarded ones under the time deck."""

    time: Annotated[int, Field(ge=-20, le=20)]

    def lower(self) -> Ops:
        return (op.Spend(-self.time),)


class Gps(Word):
    """Replace this round's GPS card, ignore its bad squares, or count a good one as visited."""

    gps: Literal["redraw", "no-penalty", "bonus"]

    def lower(self) -> Ops:
        note = op.Note("gps", self.gps)
        if self.gps == "redraw":
            return (op.If(Within(Tally("held", "gps"), 1), (note, op.Flip("gps"))),)
        return op.Set(Tally("flag", self.gps), 1), note


class NextRound(Word):
    """These rules hold all through the next round."""

    next_round: "LastingRules"

    def lower(self) -> Ops:
        return (op.Impose(lowered_rules(self.next_round), "next-round"),)


class Choose(Word):
    """The chooser picks one of these."""

    choose: Annotated[tuple["Effects", ...], Field(min_length=2, max_length=8)]

    def lower(self) -> Ops:
        return (op.Choose(tuple(map(lowered, self.choose))),)


class If(Word):
    """One list of effects if the condition holds, and another if not."""

    condition: AnyCondition = Field(alias="if")
    then: "Effects"
    otherwise: "Effects" = Field(default=(), alias="else")

    def lower(self) -> Ops:
        return (op.If(self.condition.lower(), lowered(self.then), lowered(self.otherwise)),)


class Glide(Word):
    """Move until something is in the way or a collectible is reached, and stop there unharmed."""

    glide: str
    """The way, as for a move's `toward`."""

    @model_validator(mode="before")
    @classmethod
    def _bare_means_ahead(cls, data: object) -> object:
        return {"glide": "ahead"} if data == {"glide": True} else data

    def lower(self) -> Ops:
        return (op.Step(1, self.glide, manner="glide"),)


class Slide(Word):
    """Move 1 more tile the way that the vehicle came. Unlike after a move, that tile acts too."""

    slide: Flag

    def lower(self) -> Ops:
        return (op.Step(1, "onward", manner="slide"),)


class Collect(Word):
    """Take one collectible from so many steps away, or fewer."""

    collect: Annotated[int, Field(ge=0, le=20)]

    def lower(self) -> Ops:
        return (op.Collect(Cells("collectible", self.collect)),)


class SwapTiles(Word):
    """The chooser may swap two tiles among these. Neither may be a collectible, or be stood on."""

    swap_tiles: Literal["near", "around", "any"]

    def lower(self) -> Ops:
        return (op.Lay("swap", Cells(self.swap_tiles)),)


class Collapse(Word):
    """Take a tile out of the map, and leave a hole. On a tile, `here` is that tile."""

    collapse: str
    """here, ahead, near, any, or a tile's id."""

    @model_validator(mode="before")
    @classmethod
    def _bare_means_here(cls, data: object) -> object:
        return {"collapse": "here"} if data == {"collapse": True} else data

    def lower(self) -> Ops:
        return (op.Lay("remove", Cells(self.collapse)),)


class Clear(Word):
    """Replace a tile with a spare. Of a `line`, it is the first tile that isn't plain ground."""

    clear: str
    """here, ahead, near, line, any, or a tile's id."""
    within: Amount | None = None

    def lower(self) -> Ops:
        return (op.Lay("replace", Cells(self.clear, self.within)),)


class Send(Word):
    """Each figure with this id does these, in place of the vehicle."""

    send: str
    do: "Effects"

    def lower(self) -> Ops:
        return (op.As(self.send, lowered(self.do)),)


class Place(Word):
    """Put a figure on the map: one from the box, or else the first that is on it."""

    place: str
    on: str = "any"
    """As for `warp`."""
    within: Amount | None = None

    def lower(self) -> Ops:
        return (op.Put(self.place, Cells(self.on, self.within)),)


class Remove(Word):
    """Take a figure off the map: `this` one, or the nearest with this id."""

    remove: str

    def lower(self) -> Ops:
        return (op.Put(self.remove, None),)


class Flip(Word):
    """Turn up the top card of one of the game's own decks. It stays in force until discarded."""

    flip: str

    def lower(self) -> Ops:
        return (op.Flip(self.flip),)


class Discard(Word):
    """Discard `this` card, or the oldest in force from the deck named."""

    discard: str

    def lower(self) -> Ops:
        return (op.Discard(self.discard),)


class Win(Word):
    """Win at once."""

    win: Flag

    def lower(self) -> Ops:
        return (op.End("won"),)


class Lose(Word):
    """Lose at once."""

    lose: Flag

    def lower(self) -> Ops:
        return (op.End("lost"),)


class EndRound(Word):
    """The cards that are still waiting are not carried out."""

    end_round: Flag

    def lower(self) -> Ops:
        return (op.End("round"),)


class Roll(Word):
    """Roll a die. Its six faces are shared equally among these, lowest first."""

    roll: tuple["Effects", ...]

    @model_validator(mode="after")
    def _fits_a_die(self) -> Self:
        if len(self.roll) not in (2, 3, 6):
            message = f"a die's six faces can't be shared among {len(self.roll)} results"
            raise mistake("bad-value", message, "list 2, 3 or 6; write [] for nothing")
        return self

    def lower(self) -> Ops:
        return (op.Roll(tuple(map(lowered, self.roll))),)


class ForEach(Word):
    """Once for each card turned up in the row so far that has this name, or is of this kind."""

    for_each: str
    do: "Effects"

    def lower(self) -> Ops:
        return (op.Repeat(Tally("row", slug(self.for_each)), lowered(self.do)),)


class Times(Word):
    """So many times, or as often as a gauge shows, whatever its sign."""

    times: Annotated[Amount | str, Field(union_mode="left_to_right")]
    do: "Effects"

    def lower(self) -> Ops:
        times = Level(self.times) if isinstance(self.times, str) else self.times
        return (op.Repeat(times, lowered(self.do)),)


class ThisRound(Word):
    """These rules hold for the rest of the round."""

    this_round: "LastingRules"

    def lower(self) -> Ops:
        return (op.Impose(lowered_rules(self.this_round)),)


class FromNowOn(Word):
    """These rules hold for the rest of the game."""

    from_now_on: "LastingRules"

    def lower(self) -> Ops:
        return (op.Impose(lowered_rules(self.from_now_on), "game"),)


Trigger = Literal[
    "round-start", "round-end", "collect", "instruction", "step", "leave", "turn", "bump",
    "off-road", "damage",
]  # fmt: skip
"""`step` and `leave` are each tile that the vehicle enters and leaves, and `bump` a blocked step.

`instruction` is after each slot that is carried out.
"""


class Whenever(Word):
    """Each time that this happens, and the condition holds, do these."""

    when: Trigger
    condition: AnyCondition | None = Field(default=None, alias="if")
    do: "Effects"

    def lower(self) -> Rules:
        return (On(self.when, provided(self.condition, lowered(self.do))),)


class AsLongAs(Word):
    """These rules hold only while the condition does."""

    as_long_as: AnyCondition
    then: "LastingRules"

    def lower(self) -> Rules:
        return limited(self.as_long_as, lowered_rules(self.then))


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
LastingRules = Annotated[
    tuple[Annotated[Lasting, one_of(Lasting, "a lasting rule")], ...],
    Field(max_length=20),
    OneOrMore,
]


def lowered(effects: Iterable[Effect]) -> Ops:
    return tuple(operation for effect in effects for operation in effect.lower())


def lowered_rules(rules: Iterable[Lasting]) -> Rules:
    return tuple(rule for lasting in rules for rule in lasting.lower())


def provided(condition: Condition | None, ops: Ops) -> Ops:
    """The operations, if the condition holds."""
    return (op.If(condition.lower(), ops),) if condition and ops else ops


def limited(condition: Condition | None, rules: Rules) -> Rules:
    """The rules, as long as the condition holds."""
    if condition is None:
        return rules
    test = condition.lower()
    return tuple(replace(r, test=AllOf((test, r.test)) if r.test else test) for r in rules)


def walk(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Every effect, with those inside choices and conditions."""
    for effect in effects:
        yield effect
        if isinstance(effect, Choose):
            for branch in effect.choose:
                yield from walk(branch)
        elif isinstance(effect, If):
            yield from walk(effect.then + effect.otherwise)
        elif isinstance(effect, Roll):
            for branch in effect.roll:
                yield from walk(branch)
        elif isinstance(effect, ForEach | Times):
            yield from walk(effect.do)
