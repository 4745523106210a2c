"""What one seat may know. Bots get this, and never the state. It is good until the game goes on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.core.selectors import Tally
from generator.engine.hands import pile_is_face_up
from generator.engine.instructions import in_order, law_on_slot
from generator.engine.machine import Cause, Law
from generator.engine.state import Crew, State
from generator.engine.triggers import Settle
from generator.model.cards import Card

_POSTED = frozenset({"health", "time", "round", "held", "delivered", "row", "twins"})
"""The tallies that are counted off the table, and are in a world only once they are put there."""


class SlotView(NamedTuple):
    card: Card | None
    """If it is face up, or this seat put it there."""
    player: int | None
    face_up: bool
    suspects: tuple[Card, ...]
    """What its player had been seen to hold as they played it."""
    unseen: int
    """How many other cards it could be."""
    marks: frozenset[str]
    done: bool


class CrewView(NamedTuple):
    seats: range
    world: int
    laws: tuple[Law, ...]
    health: int
    """Cards left."""
    damage: int
    shielded: int
    time: int
    """Cards left."""
    tokens: int
    turns_taken: int
    carried_out: tuple[Card, ...]


class View:
    __slots__ = ("_crew", "_state", "board", "crew", "phase", "registers", "round", "row", "seat")

    def __init__(self, state: State, seat: int) -> None:
        self._state, self.seat = state, seat
        self._crew = crew = state.crews[seat % len(state.crews)]
        self.board, self.registers = state.board, state.registers
        self.round, self.phase = state.round, state.phase
        self.crew = _crew_view(crew)
        self.row: list[SlotView | None] = [
            None if s is None else _new(
                SlotView,
                (
                    s.card if s.face_up or (s.player == seat and s.from_hand) else None,
                    s.player, s.face_up, s.suspects, s.unseen, s.marks, s.done,
                ),
            )
            for s in crew.row
        ]  # fmt: skip

    @property
    def rival(self) -> CrewView | None:
        crews = self._state.crews
        return _crew_view(crews[1 - self._crew.number]) if len(crews) > 1 else None

    @property
    def hand(self) -> Sequence[Card]:
        return self._state.hands[self.seat]

    @property
    def deck(self) -> tuple[Card, ...]:
        """What the draw pile was made of."""
        return self._state.deck

    @property
    def actions(self) -> tuple[Card, ...]:
        return self._state.actions

    @property
    def pile_top(self) -> Card | None:
        """If the pile is face up."""
        cards = self._state.pile.cards
        return cards[-1] if cards and pile_is_face_up(self._state) else None

    @property
    def is_timed(self) -> bool:
        return "time" in self._state.options

    def hand_size(self, seat: int) -> int:
        return len(self._state.hands[seat])

    def seen(self, seat: int) -> Sequence[Card]:
        """Cards that all know to be in that seat's hand, or among its face-down plays."""
        state = self._state
        shown = state.law(state.crews[seat % len(state.crews)], "open_hands")
        return state.hands[seat] if shown else state.seen[seat]

    def posted(self, tallies: Iterable[Tally]) -> int:
        """The bits of a world that hold those counts. Health is as it was when the round began."""
        state, registers, bits = self._state, self.registers, 0
        current, state.crew = state.crew, self._crew
        for tally in tallies:
            if tally.name in _POSTED:
                count = state.tally(tally)
                if tally.name == "health":
                    count += state.get(registers.damage) - state.get(registers.repairs)
                bits |= registers.named(tally).bits(count)
        state.crew = current
        return bits

    def holding(self, key: str) -> tuple[Law, ...]:
        """The crew's laws with this key whose tests hold."""
        return self._state.all_laws(self._crew, key)

    def course(self, length: int) -> list[tuple[int, bool, bool]]:
        """The slots of a row in their order, with whether each is skipped, and done twice."""
        state, crew = self._state, self._crew
        return [
            (
                slot,
                bool(law_on_slot(state, crew, "skip", slot, length)),
                bool(law_on_slot(state, crew, "twice", slot, length)),
            )
            for slot in in_order(state, crew, length)
        ]

    def asking(self) -> tuple[Cause, list[tuple[Cause, object]]]:
        """On whose behalf the question is put, and what that card has yet to do, next last."""
        assert self._state.asked
        pending = []
        for cause, task in reversed(self._state.agenda):
            if not cause.card:
                break
            pending.append((cause, task))
            if type(task) is Settle and cause.manner.tiles == 0:
                break
        return self._state.asked[0], pending[::-1]


_new = tuple.__new__


def _crew_view(c: Crew) -> CrewView:
    health, time = len(c.health) - c.damage, len(c.time.cards)
    return _new(
        CrewView,
        (
            c.seats, c.world, c.laws, health, c.damage, c.shielded, time, c.tokens, c.turns_taken,
            c.carried_out,
        ),
    )  # fmt: skip
