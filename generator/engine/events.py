"""The record of a game, for reports and examples. It shows everything, so no player sees it."""

from typing import Literal, NamedTuple

from generator.engine.board import Pose
from generator.model.cards import Card

Bookkeeping = Literal[
    "round", "play", "turn-up", "skip", "time-card", "gps-card", "flip", "handicap", "talk"
]
"""`card` is the card that was played, drawn or turned up. It hasn't done anything yet."""

Deed = Literal[
    "move", "turn", "gauge", "rotate", "collect", "damage", "shielded", "paid", "repair", "tokens",
    "stand-for", "repeat", "extra", "swap", "reorder", "mark", "replace", "show", "draw", "redraw",
    "time", "gps", "bonus", "penalty", "offer", "action", "blank", "next-round", "binds",
    "roll", "figure", "figure-turn", "meet", "lay", "discard", "deliver", "end",
]  # fmt: skip
"""`card` is the card or tile that took effect, if one did. `binds` is a lasting rule at work."""


class Event(NamedTuple):
    kind: Bookkeeping | Deed
    crew: int
    card: Card | None
    pose: Pose
    """The crew's, afterwards."""
    seat: int | None = None
    slot: int | None = None
    amount: int = 0
    """The round, the damage, the change in tokens or time, a cell, a heading, a die or a slot."""
    detail: str = ""
    """The harm behind a damage, the cell that a figure left, or a rule's or a mark's word."""
    other: Card | None = None
    """The card that was stood for, repeated, added or discarded, or the tile or figure meant."""
