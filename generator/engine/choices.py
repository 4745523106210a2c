"""What a player can be asked, and the answers. An answer is itself the next thing to do."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.core.operations import Harm, Ops
from generator.model.cards import Card


class Play(NamedTuple):
    """Put a hand card into a slot. No card means a random one, or with no hand, the pile's."""

    card: Card | None
    slot: int


class Stride(NamedTuple):
    """What is left of a move."""

    tiles: int
    toward: str | int
    """A word, or a heading that was fixed as the move began."""
    any_height: bool = False
    manner: str = "walk"


class Landing(NamedTuple):
    """How one step, turn or jump ends. What it leaves as it was is None."""

    cell: int | None = None
    heading: int | None = None
    harm: Harm | None = None
    damage: int = 0
    arrived: bool = False
    """It entered a collectible in the way that a visit asks for."""
    off_road: bool = False
    side: int | None = None
    """Which way it went, unless it jumped."""
    wakes: bool = False
    """The tile that it enters acts."""
    rest: Stride | None = None


@dataclass(frozen=True, slots=True)
class Decline:
    """Leave it."""


@dataclass(frozen=True, slots=True)
class Branch:
    do: Ops
    chosen: bool = False
    """Taking it is agreeing to its damage."""


@dataclass(frozen=True, slots=True)
class Take:
    """The collectible on a cell."""

    cell: int


@dataclass(frozen=True, slots=True)
class PutFigure:
    figure: int
    cell: int


@dataclass(frozen=True, slots=True)
class RotateTile:
    cell: int
    angle: int


@dataclass(frozen=True, slots=True)
class SwapTiles:
    first: int
    second: int


@dataclass(frozen=True, slots=True)
class LiftTile:
    cell: int
    refill: bool
    """With a spare. Otherwise it leaves a hole."""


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
    mark: str
    slot: int


@dataclass(frozen=True, slots=True)
class ReplaceCard:
    slot: int
    card: Card


@dataclass(frozen=True, slots=True)
class UseAction:
    card: Card
    seat: int


@dataclass(frozen=True, slots=True)
class Suffer:
    """How one damage is paid for."""

    with_: Literal["health", "time"]
    harm: str


Choice = (
    Play | Landing | Decline | Branch | Take | PutFigure | RotateTile | SwapTiles | LiftTile
    | StandFor | PlayExtra | ChangeTokens | SwapSlots | MarkSlot | ReplaceCard | UseAction | Suffer
)  # fmt: skip

Question = Literal[
    "play", "step", "branch", "wildcard", "extra", "speedup", "swap", "mark", "replace", "rotate",
    "action", "offer", "event", "damage", "reward", "collect", "figure", "tile",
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
