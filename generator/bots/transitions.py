"""The engine's look-ahead, memoised one stretch at a time.

A result is filed in a decision tree, under what the engine read to get it. So it serves every
world and every map that would give the same answers.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from generator.bots.priors import Priors
from generator.bots.scope import Scope, scope_of, scope_of_pieces
from generator.core import operations as op
from generator.core.selectors import InSlots
from generator.core.traits import parts
from generator.engine.board import Board, Ground
from generator.engine.choices import Landing, Stride
from generator.engine.flow import CarryOut
from generator.engine.machine import Cause
from generator.engine.registers import Registers
from generator.engine.sandbox import SOME_SLOT, WORLD_KEYS, Appraisal, Ending, Query, Sandbox
from generator.engine.triggers import Settle
from generator.model.game import Game

Tasks = tuple[tuple[Cause, object], ...]
"""An agenda, next last."""
Kind = Literal["slot", "aside", "appraisal"]
"""Only an aside does anything once the round is over. An appraisal moves nothing."""

_MOST_STRETCHES = 9
"""A longer move is followed no further, which bounds the work that one card can cause."""
_FREE_STEP = 3
"""A step in any direction counts as so many stretches, for the ways that it opens."""
_SHORT = 5
"""A move of so few steps is sure to end, so its stretches aren't counted, and cards share them."""


@dataclass(eq=False, slots=True)
class Move:
    tasks: Tasks
    kind: Kind
    depth: int
    """How many stretches of its card came before, and were counted."""
    steps: int
    fork: Literal["", "die", "wildcard"] = ""
    """It begins with one of several moves, and `then` follows."""
    then: "Move | None" = None
    stem: "Move | None" = None
    """A plainer move with the same first stretch. Its results serve, with other ways onward."""
    slot_bits: int = 0
    """What its stem needs in a world, to know the slot."""
    scope: Scope = field(default_factory=Scope)
    mask: int = 0
    known: dict[int, Any] = field(default_factory=dict)
    """By those bits of a world: results, a move that it comes to, or `[mask, question, args, {}]`.

    With a stem, it is by the identity of the stem's results.
    """


class Result(NamedTuple):
    """One way that a stretch can go."""

    written: int
    cleared: int
    trail: int
    edits: tuple[tuple[int, Ground], ...]
    onward: Move | None
    visited: tuple[int, ...]
    passed: tuple[op.Op, ...]

    def after(self, world: int) -> int:
        return (world | self.written) ^ self.cleared


class Answers(dict[int, Hashable]):
    """One board's, by the number of the question. They are worked out as they are asked for."""

    __slots__ = ("_questions", "board")

    def __init__(self, transitions: "Transitions", board: Board) -> None:
        self.board, self._questions = board, transitions.questions

    def __missing__(self, number: int) -> Hashable:
        _, question, *args = self._questions[number]
        answer: Hashable = question(self.board, *args)
        self[number] = answer
        return answer


class Transitions:
    """For one game's driving and rules. What it holds never changes an answer, only its cost."""

    def __init__(self, game: Game, registers: Registers) -> None:
        self.registers, self.priors = registers, Priors(game, registers)
        self.scope = scope_of_pieces(game)
        self.size = 0
        self.questions: list[Query] = []
        self._numbers: dict[Query, int] = {}
        self._moves: dict[Hashable, Move] = {}
        cards = [card.program for deck in game.outline.decks for card in game.deck(deck.id)]
        changing = {rule.key for program in cards for rule in program.rules}
        laws = sum(registers.named(key).mask for key in WORLD_KEYS if key not in changing)
        self._steady = laws | registers.arrived.mask
        """Bits that seldom change are looked up all at once, whether they are read or not."""
        self._idle_question = None if "leave" in self.scope.events else Board.on_leaving
        """Every step asks it, and in most games the answer is always the same."""
        self._at_the_root = registers.pose_mask | self._steady

    def move(self, tasks: Iterable[tuple[Cause, object]], kind: Kind, depth: int = 0) -> Move:
        """Who asked for the tasks makes no difference here, and so cards can share their ends."""
        key = tuple([(cause.slot, cause.manner, task) for cause, task in tasks]), kind, depth
        if (move := self._moves.get(key)) is None:
            scope = Scope.union(_scope(task) for _, _, task in key[0])
            in_slot = InSlots in scope.tests or InSlots in self.scope.tests
            bare = tuple(
                (Cause(0, slot=slot if in_slot else None, manner=manner), task)
                for at, (slot, manner, task) in enumerate(key[0], 1)
                if not (type(task) is Settle and at < len(key[0]) and _settles(key[0][at][2]))
            )
            if (move := self._moves.get((bare, kind, depth))) is None:
                steps = sum(_steps(task) for _, task in bare)
                move = self._moves[bare, kind, depth] = Move(bare, kind, depth, steps, scope=scope)
                if bare and kind != "appraisal" and Sandbox.forks_at(first := bare[-1][1]):
                    move.fork = "die" if type(first) is op.Roll else "wildcard"
                    move.then = self._onward(move, bare[:-1], kind)
                elif kind != "appraisal" and bare:
                    self._find_stem(move)
            self._moves[key] = move
        return move

    def _find_stem(self, move: Move) -> None:
        tasks = _first_card(move.tasks)
        if (slot := tasks[-1][0].slot) is not None and slot != SOME_SLOT:
            move.slot_bits = self.registers.slot.bits(slot)
            tasks = _reslotted(tasks, slot, SOME_SLOT)
        if move.depth or tasks != move.tasks:
            move.stem = self.move(tasks, move.kind)

    def _onward(self, move: Move, tasks: Tasks, kind: Kind) -> Move | None:
        if not tasks:
            return None
        free = type(first := tasks[-1][1]) is Stride and first.toward == "any"
        if (depth := move.depth + (_FREE_STEP if free else 1)) >= _MOST_STRETCHES:
            return None
        if not move.depth and (rest := self.move(tasks, kind)).steps < move.steps <= _SHORT:
            return rest
        return self.move(tasks, kind, depth)

    def results(self, answers: Answers, world: int, move: Move) -> tuple[Result, ...]:
        found = self.look_up(answers, world, move)
        return self.results(answers, world, found) if isinstance(found, Move) else found

    def look_up(self, answers: Answers, world: int, move: Move) -> tuple[Result, ...] | Move:
        """The results, or else a move that has the same."""
        if move.stem:
            plain = self.results(answers, world | move.slot_bits, move.stem)
            both = move.known.get(id(plain)) or self._graft(move, move.stem, plain)
            return both[0]
        found: Any = move.known.get(world & move.mask)
        while type(found) is list:
            mask, question, args, children = found
            if not mask:
                found = children.get(answers[question])
            elif question:
                found = children.get(question(world & mask, *args))
            else:
                found = children.get(world & mask)
        return found or self._learn(answers.board, world, move)

    def _graft(
        self, move: Move, stem: Move, plain: tuple[Result, ...]
    ) -> tuple[tuple[Result, ...], ...]:
        """With the stem's results, which are kept so that no others can come by their identity."""
        results = []
        for result in plain:
            ended = result.written & self.registers.over.mask
            left = _grafted(move, stem, result.onward.tasks if result.onward else ())
            onward = self._onward(move, left, "aside" if ended else move.kind)
            results.append(result._replace(onward=onward))
        self.size += 1
        both = move.known[id(plain)] = tuple(results), plain
        return both

    def plainest(self, answers: Answers, world: int, move: Move) -> Move:
        """One that goes just as it does from this world, on any map. Many cards have the same."""
        found = self.look_up(answers, world, move)
        if isinstance(found, Move) and found is move.known[world & move.mask]:
            return found
        return move

    def is_fixed(self, answers: Answers, world: int, move: Move) -> bool:
        """Whether its first stretch asks nothing about the map."""
        if move.stem:
            return self.is_fixed(answers, world | move.slot_bits, move.stem)
        return self.results(answers, world, move) is move.known[world & move.mask]

    def _learn(self, board: Board, world: int, move: Move) -> tuple[Result, ...] | Move:
        appraising = move.kind == "appraisal"
        sandbox = (Appraisal if appraising else Sandbox)(self.registers, board, world)
        endings = list(sandbox.endings(list(move.tasks), stretch=not appraising))
        results: tuple[Result, ...] | Move
        if len(endings) == 1 and _only_leads_on(world, endings[0]):
            results = self.move(endings[0].agenda, move.kind, move.depth)
        else:
            results = tuple(dict.fromkeys([self._result(world, move, each) for each in endings]))
        mask = move.mask
        asked: list[tuple[Query, Hashable]] = []
        for query, answer in sandbox.queries.items():
            if query[0] and not query[0] & ~(self._steady if asked else self._at_the_root):
                mask |= query[0]
            elif query[0] or query[1] is not self._idle_question:
                asked.append((query, answer))
        if mask != move.mask:
            move.mask, move.known = mask, {}
        branch: dict[Any, Any] = move.known
        key: Hashable = world & mask
        for query, answer in asked:
            if key not in branch:
                branch[key] = [query[0], self._question(query), query[2:], {}]
            branch, key = branch[key][-1], answer
        branch[key] = results
        self.size += 1
        return results

    def _question(self, query: Query) -> object:
        """A function of some bits, if they aren't simply read, or a board's question by number."""
        if query[0]:
            return query[1] if len(query) > 1 else None
        if query not in self._numbers:
            self._numbers[query] = len(self.questions)
            self.questions.append(query)
        return self._numbers[query]

    def _result(self, start: int, move: Move, ending: Ending) -> Result:
        trail = (ending.world & self.registers.trail) - (start & self.registers.trail)
        ended = ending.written & self.registers.over.mask
        return Result(
            ending.written,
            ~ending.world & ending.written,
            trail + self.priors.trail(ending.passed) if ending.passed else trail,
            ending.edits,
            self._onward(move, ending.agenda, "aside" if ended else move.kind),
            tuple([cell for kind, cell, _ in ending.events if kind == "collect"]),
            ending.passed,
        )


def _only_leads_on(start: int, ending: Ending) -> bool:
    idle = ending.world == start and not any((ending.written, ending.edits, ending.passed))
    return idle and bool(ending.agenda) and type(ending.agenda[-1][1]) is Stride


def _first_card(tasks: Tasks) -> Tasks:
    """As far as the end of the first card, and going two tiles at most."""
    ends = (at for at, (_, task) in enumerate(tasks) if type(task) in (Settle, CarryOut))
    end = max(ends, default=0)
    if end == len(tasks) - 2 and type(step := tasks[-1][1]) is Stride and step.manner == "walk":
        return tasks[end], (tasks[-1][0], step._replace(tiles=max(min(step.tiles, 2), -2)))
    return tasks[end:]


def _grafted(move: Move, stem: Move, left: Tasks) -> Tasks:
    """What is left of the move, when this is left of its stem."""
    (cause, whole), (_, part) = move.tasks[-1], stem.tasks[-1]
    if cause.slot is not None:
        left = _reslotted(left, SOME_SLOT, cause.slot)
    if whole != part and len(left) > 1 and left[1][0].manner == cause.manner:
        assert isinstance(whole, Stride)
        if type(rest := left[1][1]) is Stride:
            left = left[0], (cause, rest._replace(tiles=whole.tiles - rest.tiles)), *left[2:]
    return move.tasks[: -len(stem.tasks)] + left


def _reslotted(tasks: Tasks, old: int, new: int) -> Tasks:
    return tuple((c._replace(slot=new) if c.slot == old else c, task) for c, task in tasks)


def _settles(task: object) -> bool:
    return type(task) in (Settle, CarryOut) or task == op.Run("any")


def _steps(task: object) -> int:
    """Roughly how many stretches it takes, if it sets nothing off."""
    match task:
        case CarryOut(card):
            return 1 + sum(map(_steps, parts(card.program.do)))
        case op.Step(int(tiles)) | Stride(tiles):
            return abs(tiles)
        case Landing():
            return 1 + _steps(task.rest)
    return isinstance(task, op.Jump | op.Run | op.Roll)


def _scope(task: object) -> Scope:
    return scope_of(task.card.program if type(task) is CarryOut else task)
