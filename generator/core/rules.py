"""Rules that last, and the program that a whole card lowers to."""

from dataclasses import dataclass
from typing import Literal

from generator.core.operations import Ops
from generator.core.selectors import Test
from generator.core.slots import SlotChoice

InMove = Literal["step", "leave", "turn", "bump", "off-road", "damage"]
"""Events in the middle of a card. `bump` is a blocked step."""
InRow = Literal["collect", "instruction"]
InRound = Literal[
    "setup", "dawn", "opening", "bearings", "round-start", "before-turn", "before-instruction",
    "reward", "row-end", "round-end", "last-call", "tidy",
]  # fmt: skip
"""In their order. Content names only `setup`, `round-start` and `round-end`."""
OfPiece = Literal["enter", "stop", "meet"]
"""What a tile or a figure waits for. A tile can wait for `leave` too."""
Event = InMove | InRow | InRound | OfPiece

WorldSetting = Literal[
    "turns", "immune", "ignore", "no_visits", "void", "doubled", "inverted", "tow"
]
"""They change what a card does to the vehicle."""
TableSetting = Literal[
    "hand_limit", "extra_hand", "late_draw", "hidden_pile", "open_hands", "face_up", "blind",
    "autopilot", "row_length", "extra_slots", "order", "skip", "twice", "chooser", "start_player",
    "shield", "no_repairs", "pay_with_time", "hidden_health", "holes",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Modify:
    """A setting that the engine consults."""

    key: WorldSetting | TableSetting
    value: str | int = True
    word: str = ""
    """For the record, if the designer wrote another word than the key."""
    test: Test | None = None
    """It holds only as long as this does."""


@dataclass(frozen=True, slots=True)
class Allow:
    """Narrows the plays on some turns. `cards` is a kind of card, or the id of one."""

    word: str
    cards: str = ""
    """The rule is about these cards. By default, about all."""
    only: SlotChoice | None = None
    never: SlotChoice | None = None
    fill: Literal["left-to-right", "right-to-left", "outside-in", "adjacent", "apart"] | None = None
    must: bool = False
    """No other cards may be played."""
    during: Literal["every-turn", "first-turn", "last-turn"] = "every-turn"
    test: Test | None = None

    @property
    def key(self) -> str:
        return "allow"


@dataclass(frozen=True, slots=True)
class On:
    """A trigger. Those of one event go off by rank, and then oldest first."""

    key: Event
    do: Ops
    rank: int = 3
    test: Test | None = None


Rule = Modify | Allow | On
Rules = tuple[Rule, ...]


@dataclass(frozen=True, slots=True)
class Program:
    do: Ops = ()
    """When the card is carried out, or turned up."""
    rules: Rules = ()
    """While the card is in force."""
