"""A machine that follows every choice of a few tasks, and notes all that it reads on the way.

It knows the world and the map, and nothing of hands, rows or decks.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import count
from operator import eq
from typing import Any, NamedTuple, get_args

from generator.core import operations as op
from generator.core.rules import Event, InMove, InRow, Rule, WorldSetting
from generator.core.selectors import Level, Tally, cargo_tallies
from generator.engine import collecting, flow, movement, terrain  # noqa: F401  Their handlers.
from generator.engine.board import OPEN, Board, Ground
from generator.engine.choices import Choice, Question, Stride
from generator.engine.counters import Wound
from generator.engine.events import Bookkeeping, Deed
from generator.engine.machine import IN_WORLD, Agenda, Cause, H, Law, Machine, Span
from generator.engine.registers import Field, Registers
from generator.engine.triggers import Settle, fire
from generator.model.cards import Card

BETWEEN_ROUNDS: tuple[Event, ...] = "round-end", "round-start"
WORLD_KEYS: tuple[str, ...] = (
    *get_args(WorldSetting), *get_args(InMove), *get_args(InRow), *BETWEEN_ROUNDS,
)  # fmt: skip
"""Of the laws that a sandbox follows."""
_WORLD_KEYS = frozenset(WORLD_KEYS)
SOME_SLOT = -1
"""A cause in this slot has its number in the world, where it is only read if it matters."""
MOST_TASKS = 4000
"""Choices multiply: twenty steps in any direction would be 4 ** 20 ways."""
_MOST_WOUNDS = 8
"""After so many, damage sets off no rule. A sandbox is never wrecked, so that could go on."""
_ON_THE_MAP = frozenset({op.Step, op.Face, op.Jump, op.Put, op.Lay, op.Collect, op.As, Settle})
_FORKS = op.Roll, op.Run
_PAUSES = frozenset({Stride, op.Jump, op.Face, op.Choose, *_FORKS})
_OPS = frozenset(get_args(op.Op))

Query = tuple[Any, ...]
"""A mask alone; a mask, a function of those bits and its arguments; or 0, and one of the board."""


class Ending(NamedTuple):
    """One way that the tasks can go."""

    world: int
    written: int
    """The mask of what was set. The trail is only added to."""
    board: Board
    edits: tuple[tuple[int, Ground], ...]
    passed: tuple[op.Op, ...]
    """What it couldn't follow."""
    events: tuple[tuple[str, int, str], ...]
    """The kind, cell and detail of moves, visits and damage. Only a tile's damage has a cell."""
    agenda: tuple[tuple[Cause, object], ...]
    """What is left, if it stopped early."""


_statutes: dict[int, tuple[Law, ...]] = {0: ()}
_statute_numbers: dict[tuple[Law, ...], int] = {(): 0}
_unused = count(1)


def statute(laws: Sequence[Law]) -> int:
    """A number that stands for these laws' rules in a world."""
    bare = tuple(Law(law.rule) for law in laws)
    if bare not in _statute_numbers:
        _statutes[number := next(_unused)] = bare
        _statute_numbers.setdefault(bare, number)
    return _statute_numbers[bare]


def with_laws(registers: Registers, laws: Sequence[Law]) -> int:
    """The bits of a world in which these laws hold."""
    keys = {law.rule.key for law in laws}.intersection(WORLD_KEYS)
    return sum(
        registers.named(key).bits(statute([law for law in laws if law.rule.key == key]))
        for key in keys
    )


def _along_with(bits: int, written: int, question: Callable[..., H], *args: Hashable) -> H:
    return question(bits | written, *args)


class Sandbox(Machine):
    def __init__(self, registers: Registers, board: Board, world: int) -> None:
        self.registers, self.board, self.world = registers, board, world
        self.agenda = []
        self.queries: dict[Query, Hashable] = {}
        """In order, with their answers. Wherever they have the same, the endings are the same."""
        self._start, self._written = world, 0
        self._edits: tuple[tuple[int, Ground], ...] = ()
        self._passed: tuple[op.Op, ...] = ()
        self._events: tuple[tuple[str, int, str], ...] = ()
        self._forks: list[Ending] = []
        self._has_forked = False

    def endings(
        self, agenda: Agenda, stretch: bool = False, most_tasks: int = MOST_TASKS
    ) -> Iterator[Ending]:
        """With `stretch`, each stops at a die, after an edit, or short of a second tile or choice.

        Then it depends on little of the map. Tasks that only lead up to a step stop short of it
        too, since many cards come to the same step. Otherwise a die counts as a choice.
        """
        self.agenda, budget, over = list(agenda), most_tasks, self.registers.over.mask
        while True:
            while self.agenda and (budget := budget - 1) > 0:
                if self._written & over and self._is_over():
                    break
                cause, task = self.agenda[-1]
                may_pause = stretch and (self._edits or type(task) in _PAUSES)
                if may_pause and self._pauses(task, begun=budget < most_tasks - 1):
                    break
                self.agenda.pop()
                self._do(task, cause)
            if budget <= 0 or self._is_over():
                self.agenda = []
            yield self._ending()
            if budget <= 0 or not self._forks:
                return
            self.world, self._written, self.board, *rest, agenda_left = self._forks.pop()
            self._edits, self._passed, self._events = rest  # type: ignore[assignment]
            self.agenda = list(agenda_left)

    def sequels(self, step: op.Step) -> list[object]:
        """What could come of its first stride."""
        self._do(step, Cause(0))
        if self.agenda:
            self._do(self.agenda.pop()[1], Cause(0))
        return [
            agenda[-1][1] for agenda in (self.agenda, *(f.agenda for f in self._forks)) if agenda
        ]

    def _ending(self) -> Ending:
        past = self._edits, self._passed, self._events
        return Ending(self.world, self._written, self.board, *past, tuple(self.agenda))

    def _is_over(self) -> bool:
        over = self.registers.over
        return bool(self._written & over.mask) and over.of(self.world) > 1

    @staticmethod
    def forks_at(task: object) -> bool:
        """A die or a wildcard: a stretch stops short of it."""
        return type(task) is op.Roll or (type(task) is op.Run and task.card == "any")

    def _pauses(self, task: object, begun: bool) -> bool:
        kind = type(task)
        if kind is Stride and begun and not (self._written or self._events or self._passed):
            return True
        if kind is Stride or kind is op.Jump:
            return bool(self._edits) or any(e[0] in ("move", "figure") for e in self._events)
        if self._has_forked and (kind is op.Face or kind is op.Choose):
            return True
        return bool(self._edits) or (kind in _FORKS and self.forks_at(task))

    def _do(self, task: Any, cause: Cause) -> None:
        kind = type(task)
        if kind is Wound:
            self.count(self.registers.damage)
            tile = cause.manner.cell if cause.manner.tiles else None
            self._events += (("damage", -1 if tile is None else tile, task.harm),)
            if sum(event[0] == "damage" for event in self._events) <= _MOST_WOUNDS:
                fire(self, cause, "damage")
        elif kind is op.Mend:
            self.count(self.registers.repairs, task.amount)
        elif kind in IN_WORLD and not (kind is op.Lay and task.optional):
            IN_WORLD[kind](task, self, cause)
        elif kind in _OPS:
            self._passed += (task,)

    def get(self, field: Field) -> int:
        if not field.mask & self._written:
            self.queries.setdefault((field.mask,), self._start & field.mask)
        return ((self.world & field.mask) >> field.shift) + field.low

    def put(self, field: Field, value: int) -> None:
        self.world = field.into(self.world, value)
        self._written |= field.mask

    def count(self, field: Field, by: int = 1) -> None:
        self.world += by << field.shift

    def probe(self, mask: int, question: Callable[..., H], *args: Hashable) -> H:
        answer = question(self.world & mask, *args)
        if not (unwritten := mask & ~self._written):
            return answer
        if (self.world ^ self._start) & unwritten:
            self.queries.setdefault((unwritten,), self._start & unwritten)
        elif unwritten == mask:
            self.queries.setdefault((mask, question, *args), answer)
        else:
            written = self.world & mask & self._written
            self.queries.setdefault((unwritten, _along_with, written, question, *args), answer)
        return answer

    def tally(self, tally: Tally) -> int:
        registers = self.registers
        value = self.get(registers.named(tally))
        if tally.name == "health":
            return max(value - self.get(registers.damage) + self.get(registers.repairs), 0)
        return value

    def slot(self, cause: Cause) -> int | None:
        return self.get(self.registers.slot) if cause.slot == SOME_SLOT else cause.slot

    def row_length(self) -> int:
        return self.get(self.registers.row_length)

    def ground(self, cell: int) -> Ground:
        self.survey(Board.surface, cell)
        return self.board.grounds[cell]

    def survey(self, question: Callable[..., H], *args: Hashable) -> H:
        answer = question(self.board, *args)
        self.queries.setdefault((0, question, *args), answer)
        return answer

    def lay(self, cell: int, ground: Ground) -> None:
        self.board = self.board.changed(cell, ground)
        self._edits += ((cell, ground),)

    def spare(self) -> Ground:
        return OPEN

    def vehicles_at(self, cell: int) -> Sequence[int]:
        where = self.registers.vehicle.cell
        return (0,) if self.probe(where.mask, eq, where.bits(cell)) else ()

    def laws(self, key: str) -> tuple[Law, ...]:
        return _statutes[self.get(self.registers.named(key))] if key in _WORLD_KEYS else ()

    def impose(self, cause: Cause, rules: Sequence[Rule], span: Span) -> None:
        for rule in rules:
            if rule.key in WORLD_KEYS and span != "next-round":
                self.put(self.registers.named(rule.key), statute((*self.laws(rule.key), Law(rule))))
            else:
                self._passed += (op.Impose((rule,), "game" if isinstance(span, int) else span),)

    def deliver(self, cause: Cause, deck: str, card: str) -> None:
        for tally in cargo_tallies(deck, card):
            field = self.registers.named(tally)
            self.put(field, max(self.get(field) + (-1 if tally.name == "held" else 1), 0))

    def admit(self, card: Card) -> bool:
        return True

    def ask(self, cause: Cause, question: Question, options: Sequence[Choice]) -> None:
        for option in reversed(options[1:]):
            self.agenda.append((cause, option))
            self._forks.append(self._ending())
            self._has_forked = True
            self.agenda.pop()
        self.then(cause, *options[:1])

    def gamble(self, cause: Cause, branches: Sequence[op.Ops]) -> None:
        self.then(cause, op.Choose(tuple(branches)))

    def note(self, cause: Cause, kind: Bookkeeping | Deed, **details: Any) -> None:
        if kind == "move":
            self._events += ((kind, self.registers.vehicle.cell.of(self.world), details["detail"]),)
        elif kind in ("collect", "figure"):
            self._events += ((kind, details["amount"], ""),)


class Appraisal(Sandbox):
    """For what is done at some place that isn't known yet. It follows only damage and the like."""

    def _do(self, task: Any, cause: Cause) -> None:
        on_a_gauge = type(task) in (op.Add, op.Set) and type(task.counter) is Level
        if not (on_a_gauge or type(task) in _ON_THE_MAP):
            super()._do(task, cause)
