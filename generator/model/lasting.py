"""The words of `while`: rules that last. Where two of a word disagree, the newer wins."""

from typing import Annotated, Literal

from pydantic import Field

from generator.model.base import Amount, Flag, OneOrMore, Word, one_of
from generator.model.slots import Slots

CardKind = Literal["moving", "turning", "gauge"]
"""Cards that can move the vehicle, turn it, or change a gauge."""


class HandLimit(Word):
    """Hands refill to this size. Nobody discards: a larger hand just doesn't draw."""

    hand_limit: Amount


class LateDraw(Word):
    """Hands refill at the round's end, not after each turn."""

    late_draw: Flag


class HiddenPile(Word):
    """The draw pile lies face down."""

    hidden_pile: Flag


class OpenHands(Word):
    """Hands lie face up."""

    open_hands: Flag


class FaceUp(Word):
    """Cards go into these slots face up."""

    face_up: Slots


class Fill(Word):
    """Which empty slots may be used.

    `outside-in` is the leftmost or the rightmost empty slot. `adjacent` is next to a filled slot,
    once there is one. `apart` is never next to a card of your own.
    """

    fill: Literal["left-to-right", "right-to-left", "outside-in", "adjacent", "apart"]


class Opening(Word):
    """The round's first turn must use one of these slots."""

    opening: Slots


class Forbid(Word):
    """Cards of this kind may not go into these slots."""

    forbid: CardKind
    slots: Slots = "all"


class MustPlay(Word):
    """Whoever holds a card of this kind must play one: on every turn, or on the first or last."""

    must_play: CardKind
    during: Literal["every-turn", "first-turn", "last-turn"] = "every-turn"


class Blind(Word):
    """On this turn of the round, the player picks a slot and plays a random hand card into it."""

    blind: Literal["first-turn", "last-turn", "every-turn"]


class Autopilot(Word):
    """These slots are filled from the draw pile before the first turn."""

    autopilot: Slots


class RowLength(Word):
    """Rounds begin with this many slots, however many tokens there are."""

    row_length: int


class ExtraSlots(Word):
    """Rounds begin with this many more slots, or fewer, within the limits of a row."""

    extra_slots: int


class Order(Word):
    """The order in which slots are carried out. `odd-first` is 1, 3, 5, 2, 4."""

    order: Literal["right-to-left", "odd-first", "random"]


class Skip(Word):
    """These slots are filled as usual, but not carried out."""

    skip: Slots


class Twice(Word):
    """These slots are carried out twice."""

    twice: Slots


class Mirror(Word):
    """Instructions swap left and right when they turn the vehicle."""

    mirror: Flag


class Chooser(Word):
    """Who makes the choices that instructions ask for.

    `player` is whoever played the card, `next-player` sits to the start player's left,
    `last-player` took the round's last turn, and `lot` picks at random.
    """

    chooser: Literal["player", "next-player", "last-player", "lot"]


class StartPlayer(Word):
    """Who starts the next round, in place of whoever filled slot 1."""

    start_player: Literal["stays", "next-player", "lot"]


class Shield(Word):
    """The first damage of a round, up to this much, is ignored unless the players chose it."""

    shield: Amount


class NoRepairs(Word):
    """Repairs do nothing."""

    no_repairs: Flag


Restriction = Fill | Opening | Forbid | MustPlay
"""The lasting rules that narrow what may be played where."""

Lasting = (
    HandLimit | LateDraw | HiddenPile | OpenHands | FaceUp | Restriction | Blind | Autopilot
    | RowLength | ExtraSlots | Order | Skip | Twice | Mirror | Chooser | StartPlayer | Shield
    | NoRepairs
)  # fmt: skip
LastingRules = Annotated[
    tuple[Annotated[Lasting, one_of(Lasting, "a lasting rule")], ...],
    Field(max_length=20),
    OneOrMore,
]
