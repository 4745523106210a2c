"""What a player can be asked, and the answers. An answer is itself the next thing to do."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.engine.movement import Step
from generator.model.cards import Card
from generator.model.effects import Effect


class Play(NamedTuple):
    """Put a hand card into a slot. No card means a random one, or with no hand, the pile's."""

    card: Card | None
    slot: int


@dataclass(frozen=True, slots=True)
class Decline:
    """Leave it."""


@dataclass(frozen=True, slots=True)
class Branch:
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class StandFor:
    card: Card


@dataclass(frozen=True, slots=True)
class PlayExtra:
    card: Card


@dataclass(frozen=True, slots=True)
class ChangeTokens:
    by: int


@dataclass(frozen=True, slots=True)
class SwapSlots:
    first: int
    second: int


@dataclass(frozen=True, slots=True)
class MarkSlot:
    mark: Literal["cancel", "double", "invert", "reveal"]
    slot: int


@dataclass(frozen=True, slots=True)
class ReplaceCard:
    slot: int
    card: Card


@dataclass(frozen=True, slots=True)
class RotateTile:
    cell: int
    angle: int


@dataclass(frozen=True, slots=True)
class UseAction:
    card: Card
    seat: int


@dataclass(frozen=True, slots=True)
class TakeOffer:
    pass


@dataclass(frozen=True, slots=True)
class Happen:
    """When an event happens."""

    when: Literal["before", "after"]


@dataclass(frozen=True, slots=True)
class Suffer:
    """How one damage is paid for."""

    with_: Literal["health", "time"]
    harm: str


@dataclass(frozen=True, slots=True)
class TakeReward:
    seat: int


Choice = (
    Play | Step | Decline | Branch | StandFor | PlayExtra | ChangeTokens | SwapSlots | MarkSlot
    | ReplaceCard | RotateTile | UseAction | TakeOffer | Happen | Suffer | TakeReward
)  # fmt: skip

Question = Literal[
    "play", "step", "branch", "wildcard", "extra", "speedup", "swap", "mark", "replace", "rotate",
    "action", "offer", "event", "damage", "reward",
]  # fmt: skip


class Decision(NamedTuple):
    """It shows nothing that the seat may not know."""

    question: Question
    seat: int
    options: tuple[Choice, ...]
    card: Card | None
    """The card or tile that asks."""
    slot: int | None
    """The slot that is being carried out."""
