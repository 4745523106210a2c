"""Everything about a game in progress. What is still to do is data too, so it can be copied."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from itertools import pairwise
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypeVar

from generator.chance import Chance
from generator.core.operations import Ops
from generator.core.rules import Rule
from generator.core.selectors import Tally
from generator.engine.board import Board, Ground, Pose
from generator.engine.choices import Choice, Decision, Question
from generator.engine.events import Bookkeeping, Deed, Event
from generator.engine.machine import Agenda, Cause, H, Law, Machine, Span
from generator.engine.reading import in_force
from generator.engine.registers import Field, Registers
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import Options
from generator.model.table import Placed

T = TypeVar("T")

Defeat = Literal["wrecked", "time", "cut-off", "lost"]
"""`lost` is by a card or a rule that says so."""


class Outcome(NamedTuple):
    winner: int | None
    """A crew. None if the only crew lost, or two drew."""
    reason: Literal["collected", "goal"] | Defeat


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
    number: int = 0
    """It tells the cards of a game apart, wherever in the row they are moved."""


@dataclass(slots=True)
class Pile:
    chance: Chance | None
    """What shuffles its discards into a new pile, if anything does."""
    cards: list[Card]
    """Top last."""
    discards: list[Card] = field(default_factory=list)
    shuffles: int = 0

    def draw(self) -> Card | None:
        if not self.cards and self.chance:
            self.shuffles += 1
            self.cards = self.chance.stream(self.shuffles).shuffled(self.discards, lambda c: c.id)
            self.discards = []
        return self.cards.pop() if self.cards else None

    def copy(self) -> "Pile":
        return Pile(self.chance, self.cards[:], self.discards[:], self.shuffles)


class Held(NamedTuple):
    """A card that was flipped, and is in force."""

    card: Card
    deck: str
    number: int
    """The span of its laws."""


@dataclass(slots=True)
class Crew:
    number: int
    seats: range
    registers: Registers
    world: int
    start_player: int
    tokens: int
    health: tuple[Card, ...]
    time: Pile
    damage: int = 0
    defeat: Defeat | None = None
    may_be_cut_off: bool = False
    hole: int | None = None
    """The hole that its vehicle stood on when it last looked around."""
    laws: tuple[Law, ...] = ()
    """Oldest first."""
    by_key: dict[str, tuple[Law, ...]] = field(default_factory=dict)
    promised: tuple[Law, ...] = ()
    """For the next round."""
    held: tuple[Held, ...] = ()
    delivered: tuple[Held, ...] = ()
    reminders: tuple[Held, ...] = ()
    """No longer in force, but left out because what they promised is."""

    # The rest starts again each round.
    row: list[Slot | None] = field(default_factory=list)
    turns_taken: int = 0
    last_player: int | None = None
    opener: int | None = None
    """Who first filled slot 1."""
    slots_added: int = 0
    shielded: int = 0
    carried_out: tuple[Card, ...] = ()

    @property
    def pose(self) -> Pose:
        return self.registers.pose(self.world)

    @pose.setter
    def pose(self, pose: Pose) -> None:
        self.world = self.registers.posed(self.world, pose)

    @property
    def collected(self) -> int:
        return self.registers.collected.of(self.world)

    def enact(self, laws: Iterable[Law]) -> None:
        """These are now all of its laws."""
        self.laws, self.by_key = tuple(laws), {}
        for law in self.laws:
            self.by_key[law.rule.key] = (*self.by_key.get(law.rule.key, ()), law)

    def lapse(self, held: Held) -> None:
        """The card is no longer in force."""
        self.held = tuple(each for each in self.held if each is not held)
        self.enact(law for law in self.laws if law.span != held.number)

    def seat_after(self, seat: int, turns: int = 1) -> int:
        return self.seats[(self.seats.index(seat) + turns) % len(self.seats)]

    def copy(self) -> "Crew":
        twin = _shallow(self)
        twin.time, twin.row = self.time.copy(), [slot and _shallow(slot) for slot in self.row]
        return twin


@dataclass(slots=True)
class State(Machine):
    game: Game
    options: Options
    registers: Registers
    chance: Chance
    deck: tuple[Card, ...]
    """Every card of the draw pile, wherever it is now."""
    designs: tuple[Card, ...]
    """Each vehicle card of that deck, once."""
    board: Board
    spares: tuple[Placed, ...]
    crews: list[Crew]
    crew: Crew
    """That of the task in hand."""
    pile: Pile
    piles: dict[str, Pile]
    """The other decks that the crews share."""
    actions: tuple[Card, ...]
    """Face up, for anyone to use."""
    hands: list[list[Card]]
    seen: list[list[Card]]
    """For each seat, the cards that all saw it take or show, and haven't seen leave since."""
    last_round: int
    """After it the game stops, with no outcome."""
    unlaid: tuple[Placed, ...] = ()
    """The chart pile, top first."""
    aside: tuple[Card, ...] = ()
    """Out of the row, and discarded with it."""
    acted: tuple[Card, ...] = ()
    """The action cards that have acted this round."""
    round: int = 0
    phase: Literal["opening", "filling", "running", "closing"] = "opening"
    rolls: int = 0
    numbered: int = 0
    """The last number that was given to a card in the row, or in force."""
    steps: int = 0
    """Tasks done this round."""
    agenda: Agenda = field(default_factory=list)
    asked: tuple[Cause, Decision] | None = None
    outcome: Outcome | None = None
    log: list[Event] = field(default_factory=list)

    def copy(self) -> "State":
        twin = _shallow(self)
        twin.crews = [crew.copy() for crew in self.crews]
        twin.crew, twin.pile = twin.crews[self.crew.number], self.pile.copy()
        twin.piles = {name: pile.copy() for name, pile in self.piles.items()}
        twin.hands, twin.seen = [h[:] for h in self.hands], [s[:] for s in self.seen]
        twin.agenda, twin.log = self.agenda[:], self.log[:]
        return twin

    def all_laws(self, crew: Crew, key: str) -> tuple[Law, ...]:
        """Those of any crew that hold now, oldest first."""
        if key not in crew.by_key:
            return ()
        current, self.crew = self.crew, crew
        laws = in_force(self, Cause(crew.number), key)
        self.crew = current
        return laws

    def law(self, crew: Crew, key: str) -> Law | None:
        """The newest with this key."""
        laws = key in crew.by_key and self.all_laws(crew, key)
        return laws[-1] if laws else None

    def chooser(self, cause: Cause) -> int:
        seat = cause.chooser
        return seat if isinstance(seat, int) else self.crews[cause.crew].start_player

    def roll(self, items: Sequence[T]) -> T:
        self.rolls += 1
        return self.chance.pick(items, "lot", self.rolls)

    def get(self, field: Field) -> int:
        return ((self.crew.world & field.mask) >> field.shift) + field.low

    def put(self, field: Field, value: int) -> None:
        for crew in self.crews if field.shared else (self.crew,):
            crew.world = crew.world & ~field.mask | value - field.low << field.shift & field.mask

    def count(self, field: Field, by: int = 1) -> None:
        crew = self.crew
        if (crew.world & field.mask) + (by << field.shift) <= field.mask:
            crew.world += by << field.shift

    def probe(self, mask: int, question: Callable[..., H], *args: Hashable) -> H:
        return question(self.crew.world & mask, *args)

    def tally(self, tally: Tally) -> int:
        crew = self.crew
        match tally.name:
            case "health":
                return len(crew.health) - crew.damage
            case "time":
                return len(crew.time.cards)
            case "round":
                return self.round
            case "held":
                deck, _, id = tally.of.partition("/")
                return sum(it.deck == deck and id in ("", it.card.id) for it in crew.held)
            case "delivered":
                return sum(tally.of == held.deck for held in crew.delivered)
            case "row":
                return sum(tally.of in s.card.labels for s in crew.row if s and s.done)
            case "twins":
                names = [slot.card.known_as if slot and slot.done else None for slot in crew.row]
                return sum(bool(left and left == right) for left, right in pairwise(names))
        return self.get(self.registers.named(tally))

    def row_length(self) -> int:
        return len(self.crew.row)

    def ground(self, cell: int) -> Ground:
        return self.board.grounds[cell]

    def survey(self, question: Callable[..., H], *args: Hashable) -> H:
        return question(self.board, *args)

    def lay(self, cell: int, ground: Ground) -> None:
        self.board = self.board.changed(cell, ground)
        for crew in self.crews:
            crew.may_be_cut_off |= ground.hole

    def spare(self) -> Ground | None:
        top, self.spares = self.spares[:1], self.spares[1:]
        return Ground.of(top[0]) if top else None

    def vehicles_at(self, cell: int) -> Sequence[int]:
        where = self.registers.vehicle.cell
        return [crew.number for crew in self.crews if where.of(crew.world) == cell]

    def laws(self, key: str) -> tuple[Law, ...]:
        return self.crew.by_key.get(key, ())

    def impose(self, cause: Cause, rules: Sequence[Rule], span: Span) -> None:
        crew = self.crews[cause.crew]
        if span == "next-round":
            crew.promised += tuple(Law(rule, cause.card, "round") for rule in rules)
        elif rules:
            crew.enact((*crew.laws, *(Law(rule, cause.card, span) for rule in rules)))

    def deliver(self, cause: Cause, deck: str, card: str) -> None:
        held = next(it for it in self.crew.held if (it.deck, it.card.id) == (deck, card))
        self.crew.lapse(held)
        self.crew.delivered += (held,)
        self.note(cause, "deliver", other=held.card)

    def admit(self, card: Card) -> bool:
        crew, registers = self.crew, self.registers
        if card.deck == "action":
            if card in self.acted:
                return False
            self.acted += (card,)
        elif not card.second_hand:
            # Only these can be repeated, so no repeat can lead back to itself.
            crew.carried_out += (card,)
            crew.world = registers.copied(crew.world, registers.before)
        return True

    def ask(self, cause: Cause, question: Question, options: Sequence[Choice]) -> None:
        if len(options) < 2:
            self.then(cause, *options)
        elif cause.chooser == "lot" and question != "damage":
            self.then(cause, self.roll(options))
        else:
            # Paying with time is always up to the start player.
            seat = self.chooser(Cause(cause.crew) if question == "damage" else cause)
            self.asked = cause, Decision(question, seat, tuple(options), cause.card, cause.slot)

    def gamble(self, cause: Cause, branches: Sequence[Ops]) -> None:
        number = self.roll(range(len(branches)))
        self.note(cause, "roll", amount=number + 1, detail=str(len(branches)))
        self.then(cause, *branches[number])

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
        pose = self.registers.pose(self.crews[cause.crew].world)
        slot = cause.slot if slot is None else slot
        self.log.append(
            _event(Event, (kind, cause.crew, cause.card, pose, seat, slot, amount, detail, other))
        )


_event = tuple.__new__
"""Twice as quick as calling Event, and a game makes hundreds."""


def _shallow(value: T) -> T:
    return type(value)(*_getter(type(value))(value))  # type: ignore[arg-type]


@cache
def _getter(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*(part.name for part in fields(kind)))
