"""Everything about a game in progress. What is still to do is data too, so it can be copied."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from generator.chance import Chance
from generator.engine.board import Board, Pose
from generator.engine.choices import Choice, Decision, Question
from generator.engine.events import Bookkeeping, Deed, Event
from generator.model.cards import Card, GpsCard, TimeCard
from generator.model.game import Game
from generator.model.lasting import Lasting
from generator.model.options import Options
from generator.model.table import Placed

T = TypeVar("T")
L = TypeVar("L", bound=Lasting)

Defeat = Literal["wrecked", "time", "cut-off"]


class Outcome(NamedTuple):
    winner: int | None
    """A crew. None if the only crew lost, or two drew."""
    reason: Literal["collected"] | Defeat


class Law(NamedTuple, Generic[L]):
    """A lasting rule in force."""

    rule: L
    card: Card
    handicap: int | None = None
    """Its card's place in the health deck. Without one, it ends with the round."""


class Cause(NamedTuple):
    """On whose behalf something is done."""

    crew: int
    card: Card | None = None
    chooser: int | Literal["lot"] | None = None
    """By default, the start player."""
    player: int | None = None
    """Who played the card."""
    slot: int | None = None
    inverted: bool = False
    calm: bool = False
    """A tile's effect, which sets off no other tile."""
    chosen: bool = False
    """The players agreed to the damage that the card names."""


@dataclass(slots=True)
class Slot:
    """A card in the row."""

    card: Card
    player: int | None
    face_up: bool = False
    suspects: tuple[Card, ...] = ()
    """What its player had been seen to hold as they played it."""
    unseen: int = 0
    """How many other cards it could be."""
    counted: bool = False
    """Whether it may still be among the cards that its player has been seen to hold."""
    from_hand: bool = True
    marks: frozenset[str] = frozenset()
    done: bool = False


@dataclass(slots=True)
class Pile:
    chance: Chance
    cards: list[Card]
    """Top last."""
    discards: list[Card] = field(default_factory=list)
    shuffles: int = 0

    def draw(self) -> Card | None:
        if not self.cards:
            self.shuffles += 1
            self.cards = self.chance.stream(self.shuffles).shuffled(self.discards, lambda c: c.id)
            self.discards = []
        return self.cards.pop() if self.cards else None


@dataclass(slots=True)
class Tally:
    """What a crew has done this round."""

    began: Pose
    before: Pose
    """As the latest vehicle card began."""
    turns_taken: int = 0
    last_player: int | None = None
    opener: int | None = None
    """Who first filled slot 1."""
    slots_added: int = 0
    carried_out: list[Card] = field(default_factory=list)
    entered: list[int] = field(default_factory=list)
    turns: int = 0
    damage: int = 0
    shielded: int = 0
    collectibles: int = 0
    arrived: bool = False
    off_road: bool = False
    off_road_paid: bool = False
    gps_tricks: frozenset[str] = frozenset()
    event_waits: bool = False


@dataclass(slots=True)
class Crew:
    number: int
    seats: range
    pose: Pose
    start_player: int
    tokens: int
    health: tuple[Card, ...]
    time: list[Card]
    """Top first."""
    tally: Tally
    damage: int = 0
    collected: int = 0
    defeat: Defeat | None = None
    may_be_cut_off: bool = False
    row: list[Slot | None] = field(default_factory=list)
    laws: list[Law[Lasting]] = field(default_factory=list)
    """Oldest first."""
    next_laws: list[Law[Lasting]] = field(default_factory=list)
    time_card: TimeCard | None = None
    time_spent: list[Card] = field(default_factory=list)
    gps: GpsCard | None = None
    reminder: GpsCard | None = None

    def laws_of(self, kind: type[L]) -> list[Law[L]]:
        laws: list[Any] = self.laws
        return [law for law in laws if type(law.rule) is kind]

    def law(self, kind: type[L]) -> Law[L] | None:
        """The newest of its kind."""
        for law in reversed(self.laws):
            if type(law.rule) is kind:
                return cast("Law[L]", law)
        return None

    def seat_after(self, seat: int, turns: int = 1) -> int:
        return self.seats[(self.seats.index(seat) + turns) % len(self.seats)]


@dataclass(slots=True)
class State:
    game: Game
    options: Options
    chance: Chance
    deck: tuple[Card, ...]
    """Every card of the draw pile, wherever it is now."""
    designs: tuple[Card, ...]
    """Each vehicle card of that deck, once."""
    pile_hidden: bool
    """All game, because the deck has Discuss cards."""
    board: Board
    spares: list[Placed]
    crews: list[Crew]
    pile: Pile
    gps_pile: Pile
    actions: list[Card]
    """Face up, for anyone to use."""
    hands: list[list[Card]]
    seen: list[list[Card]]
    """For each seat, the cards that all saw it take or show, and haven't seen leave since."""
    aside: list[Card] = field(default_factory=list)
    """Out of the row, and discarded with it."""
    acted: list[Card] = field(default_factory=list)
    """The action cards that have acted this round."""
    round: int = 0
    phase: Literal["opening", "filling", "running", "closing"] = "opening"
    rolls: int = 0
    agenda: list[tuple[Cause, object]] = field(default_factory=list)
    """Next last."""
    asked: tuple[Cause, Decision] | None = None
    outcome: Outcome | None = None
    log: list[Event] = field(default_factory=list)

    def copy(self) -> "State":
        return cast(State, _copied(self))

    def then(self, cause: Cause, *tasks: object) -> None:
        """Do these next, in this order, before whatever was already waiting."""
        for task in reversed(tasks):
            self.agenda.append((cause, task))

    def ask(self, cause: Cause, question: Question, options: Sequence[Choice]) -> None:
        """Wait for the chooser, unless there is nothing to choose."""
        if len(options) < 2:
            self.then(cause, *options)
        elif cause.chooser == "lot":
            self.then(cause, self.roll(options))
        else:
            seat = self.chooser(cause)
            self.asked = cause, Decision(question, seat, tuple(options), cause.card, cause.slot)

    def chooser(self, cause: Cause) -> int:
        seat = cause.chooser
        return seat if isinstance(seat, int) else self.crews[cause.crew].start_player

    def roll(self, items: Sequence[T]) -> T:
        self.rolls += 1
        return self.chance.pick(items, "lot", self.rolls)

    def note(
        self,
        cause: Cause,
        kind: Bookkeeping | Deed,
        *,
        seat: int | None = None,
        slot: int | None = None,
        amount: int = 0,
        detail: str = "",
        other: Card | None = None,
    ) -> None:
        """By default, of the slot that the cause is in."""
        pose, slot = self.crews[cause.crew].pose, cause.slot if slot is None else slot
        self.log.append(
            Event(kind, cause.crew, cause.card, pose, seat, slot, amount, detail, other)
        )

    def binds(self, crew: Crew, law: Law[Any]) -> None:
        """Note that a lasting rule made a difference."""
        self.note(Cause(crew.number, law.card), "binds", detail=law.rule.word)


def _copied(value: Any) -> Any:
    """Copy what can change, and share what can't."""
    if isinstance(value, list):
        return [_copied(item) for item in value]
    if isinstance(value, State | Crew | Tally | Pile | Slot):
        return type(value)(*(_copied(getattr(value, part.name)) for part in fields(value)))
    return value
