"""Things that happen once. Those in `InWorld` are all that a look-ahead follows."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from generator.core.selectors import Cells, Level, Reading, Tally, Test

if TYPE_CHECKING:
    from generator.core.rules import Rule

Harm = Literal[
    "edge", "wrap", "heading", "blocked", "height", "track", "hole", "strain", "off-road",
    "collision", "card",
]  # fmt: skip
"""Why damage is taken."""
Target = Literal["next", "last", "any"]
"""One of the cards still waiting in the row, in the order that they will be carried out."""
DIRECTIONS = ("ahead", "left", "right", "any", "arrow", "onward", "north", "east", "south", "west")
"""`onward` is the way of the step that set off a tile or a rule."""


@dataclass(frozen=True, slots=True)
class Step:
    """Move one tile at a time. Negative is backward, or away."""

    tiles: int | Level
    toward: str | int = "ahead"
    """One of DIRECTIONS, a compass gauge, a name for Cells, or a heading."""
    any_height: bool = False
    manner: Literal["walk", "jump", "glide", "slide"] = "walk"
    """A jump enters only its last tile. A glide stops unharmed short of whatever is in its way.

    A slide sets off the tile that it enters, even if it is itself a tile's effect.
    """


@dataclass(frozen=True, slots=True)
class Face:
    """Turn by an angle, or by any from `first` to `last`. Degrees are clockwise."""

    first: int
    last: int | None = None


@dataclass(frozen=True, slots=True)
class Jump:
    """To one of the cells, which doesn't act. `began` and `before` bring back the heading too."""

    to: Cells


@dataclass(frozen=True, slots=True)
class Put:
    """Bring a figure onto one of the cells. With none, take it off the map."""

    figure: str
    """Its id, or `this` for the one that is moving or was met."""
    on: Cells | None
    among: Cells | None = None
    """Take off every one that is on these cells, and not just the nearest."""


@dataclass(frozen=True, slots=True)
class Lay:
    """Change the map at one of the cells. `fill` lays a spare in each hole among them."""

    how: Literal["rotate", "swap", "remove", "replace", "fill"]
    cells: Cells

    @property
    def optional(self) -> bool:
        return self.how in ("rotate", "swap")


@dataclass(frozen=True, slots=True)
class Collect:
    """Take one collectible among the cells."""

    cells: Cells


@dataclass(frozen=True, slots=True)
class Deliver:
    """Set a card that is in force aside for good, where it counts as delivered."""

    deck: str
    card: str


@dataclass(frozen=True, slots=True)
class Add:
    counter: Level | Tally
    by: int


@dataclass(frozen=True, slots=True)
class Set:
    counter: Level | Tally
    to: int | Literal["any", "random"]


@dataclass(frozen=True, slots=True)
class Hurt:
    amount: int
    harm: Harm = "card"


@dataclass(frozen=True, slots=True)
class Mend:
    amount: int


@dataclass(frozen=True, slots=True)
class If:
    test: Test
    then: "Ops"
    otherwise: "Ops" = ()


@dataclass(frozen=True, slots=True)
class Choose:
    """Damage in a branch of an `offer` counts as chosen.

    For a `figure`, each branch is one As, and the choice is of one such figure on the map.
    """

    branches: tuple["Ops", ...]
    question: Literal["branch", "offer", "event", "reward", "figure"] = "branch"


@dataclass(frozen=True, slots=True)
class Roll:
    """One of the branches, each as likely as another."""

    branches: tuple["Ops", ...]


@dataclass(frozen=True, slots=True)
class Repeat:
    """A reading is taken once, and its sign is ignored."""

    times: int | Reading
    do: "Ops"


@dataclass(frozen=True, slots=True)
class As:
    """Each figure with this id becomes the mover in turn, in place of the vehicle."""

    figure: str
    do: "Ops"
    only: int | None = None
    """The number of the one that was chosen."""


@dataclass(frozen=True, slots=True)
class Impose:
    rules: tuple["Rule", ...]
    span: Literal["round", "next-round", "game"] = "round"


@dataclass(frozen=True, slots=True)
class End:
    """The round's row, or the game. A crew that is out of time loses once all have been asked."""

    how: Literal["round", "won", "lost", "time"]


@dataclass(frozen=True, slots=True)
class Each:
    """Each player of the crew is the chooser in turn: from the first seat, or from the chooser."""

    do: "Ops"
    from_chooser: bool = False


@dataclass(frozen=True, slots=True)
class Draw:
    """The chooser draws so many cards, or else up to the hand limit."""

    cards: int | None = None


@dataclass(frozen=True, slots=True)
class Show:
    """The chooser's hand."""


@dataclass(frozen=True, slots=True)
class Flip:
    """Turn up a deck's top card, and put it in force."""

    deck: str


@dataclass(frozen=True, slots=True)
class Chart:
    """Lay the chart pile's top tile on each uncharted one of the cells, facing from the mover."""

    cells: Cells


@dataclass(frozen=True, slots=True)
class Discard:
    what: str
    """The chooser's `hand`, `this` card in force, or the oldest in force from the deck named."""


@dataclass(frozen=True, slots=True)
class Spend:
    """Discard time cards. Negative puts the oldest discarded ones back under the deck."""

    cards: int


@dataclass(frozen=True, slots=True)
class Resize:
    """Add or remove the row's last slot, for good."""

    by: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Rearrange:
    """The waiting cards: any two, two neighbours, or all of them."""

    how: Literal["any", "neighbours", "reverse", "first-to-last", "last-to-first"]


@dataclass(frozen=True, slots=True)
class Mark:
    mark: Literal["cancel", "double", "invert", "reveal", "replace"]
    target: Target = "any"
    cards: int = 1


@dataclass(frozen=True, slots=True)
class Run:
    """Carry out another card: any design, one of this round's, or one more from somewhere."""

    card: Literal["any", "previous", "first", "pile", "hand", "action"]


@dataclass(frozen=True, slots=True)
class Note:
    """Write an event into the game's record."""

    kind: Literal["show", "draw", "redraw", "gps", "bonus", "penalty", "offer", "blank", "talk"]
    detail: str = ""
    amount: int = 0
    of_chooser: bool = False


InWorld = (
    Step | Face | Jump | Put | Lay | Collect | Add | Set | Hurt | Mend | If | Choose | Roll | Repeat
    | As | Impose | End | Deliver
)  # fmt: skip
"""They touch only the map, the figures and the counters, which everyone can see."""
AtTable = (
    Each | Draw | Show | Flip | Chart | Discard | Spend | Resize | Rearrange | Mark | Run | Note
)
"""They touch cards, or other things that nobody can see."""
Op = InWorld | AtTable
Ops = tuple[Op, ...]
