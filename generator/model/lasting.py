"""The words of `while`: rules that last. Where two of a word disagree, the newer wins."""

from typing import Annotated, Literal

from pydantic import Field

from generator.core.operations import Harm
from generator.core.rules import Allow, Modify, Rules
from generator.core.traits import CardKind
from generator.model.base import Amount, Flag, Word, slug
from generator.model.slots import Slots


class HandLimit(Word):
    """Hands refill to this size. Nobody discards: a larger hand just doesn't draw."""

    hand_limit: Amount

    def lower(self) -> Rules:
        return (Modify("hand_limit", self.hand_limit),)


class LateDraw(Word):
    """Hands refill at the round's end, not after each turn."""

    late_draw: Flag

    def lower(self) -> Rules:
        return (Modify("late_draw"),)


class HiddenPile(Word):
    """The draw pile lies face down."""

    hidden_pile: Flag

    def lower(self) -> Rules:
        return (Modify("hidden_pile"),)


class OpenHands(Word):
    """Hands lie face up."""

    open_hands: Flag

    def lower(self) -> Rules:
        return (Modify("open_hands"),)


class FaceUp(Word):
    """Cards go into these slots face up."""

    face_up: Slots

    def lower(self) -> Rules:
        return (Modify("face_up", self.face_up),)


class Fill(Word):
    """Which empty slots may be used.

    `outside-in` is the leftmost or the rightmost empty slot. `adjacent` is next to a filled slot,
    once there is one. `apart` is never next to a card of your own.
    """

    fill: Literal["left-to-right", "right-to-left", "outside-in", "adjacent", "apart"]

    def lower(self) -> Rules:
        return (Allow(self.word, fill=self.fill),)


class Opening(Word):
    """The round's first turn must use one of these slots."""

    opening: Slots

    def lower(self) -> Rules:
        return (Allow(self.word, only=self.opening, during="first-turn"),)


class Forbid(Word):
    """Cards of this kind may not go into these slots."""

    forbid: CardKind
    slots: Slots = "all"

    def lower(self) -> Rules:
        return (Allow(self.word, self.forbid, never=self.slots),)


class MustPlay(Word):
    """Whoever holds a card of this kind must play one: on every turn, or on the first or last."""

    must_play: CardKind
    during: Literal["every-turn", "first-turn", "last-turn"] = "every-turn"

    def lower(self) -> Rules:
        return (Allow(self.word, self.must_play, must=True, during=self.during),)


class Blind(Word):
    """On this turn of the round, the player picks a slot and plays a random hand card into it."""

    blind: Literal["first-turn", "last-turn", "every-turn"]

    def lower(self) -> Rules:
        return (Modify("blind", self.blind),)


class Autopilot(Word):
    """These slots are filled from the draw pile before the first turn."""

    autopilot: Slots

    def lower(self) -> Rules:
        return (Modify("autopilot", self.autopilot),)


class RowLength(Word):
    """Rounds begin with this many slots, however many tokens there are."""

    row_length: int

    def lower(self) -> Rules:
        return (Modify("row_length", self.row_length),)


class ExtraSlots(Word):
    """Rounds begin with this many more slots, or fewer, within the limits of a row."""

    extra_slots: int

    def lower(self) -> Rules:
        return (Modify("extra_slots", self.extra_slots),)


class Order(Word):
    """The order in which slots are carried out. `odd-first` is 1, 3, 5, 2, 4."""

    order: Literal["right-to-left", "odd-first", "random"]

    def lower(self) -> Rules:
        return (Modify("order", self.order),)


class Skip(Word):
    """These slots are filled as usual, but not carried out."""

    skip: Slots

    def lower(self) -> Rules:
        return (Modify("skip", self.skip),)


class Twice(Word):
    """These slots are carried out twice."""

    twice: Slots

    def lower(self) -> Rules:
        return (Modify("twice", self.twice),)


class Mirror(Word):
    """Instructions swap left and right when they turn the vehicle."""

    mirror: Flag

    def lower(self) -> Rules:
        return (Modify("turns", "mirror", self.word),)


class Chooser(Word):
    """Who makes the choices that instructions ask for.

    `player` is whoever played the card, `next-player` sits to the start player's left,
    `last-player` took the round's last turn, and `lot` picks at random.
    """

    chooser: Literal["player", "next-player", "last-player", "lot"]

    def lower(self) -> Rules:
        return (Modify("chooser", self.chooser),)


class StartPlayer(Word):
    """Who starts the next round, in place of whoever filled slot 1."""

    start_player: Literal["stays", "next-player", "lot"]

    def lower(self) -> Rules:
        return (Modify("start_player", self.start_player),)


class Shield(Word):
    """The first damage of a round, up to this much, is ignored unless the players chose it."""

    shield: Amount

    def lower(self) -> Rules:
        return (Modify("shield", self.shield),)


class NoRepairs(Word):
    """Repairs do nothing."""

    no_repairs: Flag

    def lower(self) -> Rules:
        return (Modify("no_repairs"),)


class ExtraHand(Word):
    """The hand limit is this much more, or less. It is never below 1."""

    extra_hand: Annotated[int, Field(ge=-9, le=9)]

    def lower(self) -> Rules:
        return (Modify("extra_hand", self.extra_hand),)


class Turns(Word):
    """Instructions turn the vehicle only this way: a turn the other way becomes one this way."""

    turns: Literal["left", "right"]

    def lower(self) -> Rules:
        return (Modify("turns", self.turns),)


class Immune(Word):
    """No damage is taken from this cause, or from any, unless the players chose it."""

    immune: Literal["all", Harm]

    def lower(self) -> Rules:
        return (Modify("immune", self.immune),)


class Ignore(Word):
    """The tiles or figures with this id don't act on the vehicle. `all` is every one."""

    ignore: str

    def lower(self) -> Rules:
        return (Modify("ignore", self.ignore),)


class NoVisits(Word):
    """No collectible can be taken."""

    no_visits: Flag

    def lower(self) -> Rules:
        return (Modify("no_visits"),)


class Void(Word):
    """Cards of this name or kind do nothing."""

    void: str

    def lower(self) -> Rules:
        return (Modify("void", slug(self.void)),)


class Doubled(Word):
    """Cards of this name or kind do all that they say twice."""

    doubled: str

    def lower(self) -> Rules:
        return (Modify("doubled", slug(self.doubled)),)


Restriction = Fill | Opening | Forbid | MustPlay
"""The lasting rules that narrow what may be played where."""

Lasting = (
    HandLimit | LateDraw | HiddenPile | OpenHands | FaceUp | Restriction | Blind | Autopilot
    | RowLength | ExtraSlots | Order | Skip | Twice | Mirror | Chooser | StartPlayer | Shield
    | NoRepairs
)  # fmt: skip
