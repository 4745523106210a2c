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
from generator.engine.board import Board, Ground
from generator.engine.flow import CarryOut
from generator.engine.machine import Cause
from generator.engine.registers import Registers
from generator.engine.sandbox import WORLD_KEYS, Appraisal, Ending, Query, Sandbox
from generator.model.game import Game

Tasks = tuple[tuple[Cause, object], ...]
"""An agenda, next last."""
Kind = Literal["slot", "aside", "appraisal"]
"""A slot's card does nothing once the round is over. An appraisal moves nothing."""

_MOST_STRETCHES = 9
"""A longer move is followed no further, which bounds the work that one card can cause."""


@dataclass(eq=False, slots=True)
class Move:
    tasks: Tasks
    kind: Kind
    depth: int
    """How many stretches of its card came before."""
    fork: Literal["", "die", "wildcard"] = ""
    """It begins with one of several moves, and `then` follows."""
    then: "Move | None" = None
    scope: Scope = field(default_factory=Scope)
    mask: int = 0
    known: dict[int, Any] = field(default_factory=dict)
    """By those bits of a world: results, or a node `[mask, question, {answer: ...}]`."""


class Result(NamedTuple):
    """One way that a stretch can go. The world becomes `world & keep | put`."""

    keep: int
    put: int
    trail: int
    edits: tuple[tuple[int, Ground], ...]
    onward: Move | None
    visited: tuple[int, ...]
    passed: tuple[op.Op, ...]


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
        self._at_the_root = registers.pose_mask | registers.arrived.mask
        self._at_the_root |= sum(registers.named(key).mask for key in WORLD_KEYS)

    def move(
        self, tasks: Iterable[tuple[Cause, object]], kind: Kind = "aside", depth: int = 0
    ) -> Move:
        """Who asked for the tasks makes no difference here, and so cards can share their ends."""
        key = tuple([(cause.slot, cause.manner, task) for cause, task in tasks]), kind, depth
        if (move := self._moves.get(key)) is None:
            scope = Scope.union(_scope(task) for _, _, task in key[0])
            in_slot = InSlots in scope.tests or InSlots in self.scope.tests
            bare = tuple(
                (Cause(0, slot=slot if in_slot else None, manner=m), t) for slot, m, t in key[0]
            )
            if (move := self._moves.get((bare, kind, depth))) is None:
                move = self._moves[bare, kind, depth] = Move(bare, kind, depth, scope=scope)
                if bare and kind != "appraisal" and Sandbox.forks_at(first := bare[-1][1]):
                    move.fork = "die" if type(first) is op.Roll else "wildcard"
                    move.then = self.onward(move, bare[:-1])
            self._moves[key] = move
        return move

    def onward(self, move: Move, tasks: Tasks) -> Move | None:
        if tasks and move.depth + 1 < _MOST_STRETCHES:
            return self.move(tasks, "aside", move.depth + 1)
        return None

    def results(self, answers: Answers, world: int, move: Move) -> tuple[Result, ...]:
        found = move.known.get(world & move.mask)
        while type(found) is list:
            mask, question, children = found
            if not mask:
                found = children.get(answers[question])
            elif question:
                found = children.get(question[1](world & mask, *question[2:]))
            else:
                found = children.get(world & mask)
        return found or self._learn(answers.board, world, move)

    def _learn(self, board: Board, world: int, move: Move) -> tuple[Result, ...]:
        appraising = move.kind == "appraisal"
        sandbox = (Appraisal if appraising else Sandbox)(self.registers, board, world)
        endings = sandbox.endings(list(move.tasks), stretch=not appraising)
        results = tuple(dict.fromkeys(self._result(world, move, ending) for ending in endings))
        mask, asked = move.mask, []
        for query, answer in sandbox.queries.items():
            if query[0] and not query[0] & ~self._at_the_root:
                mask |= query[0]
            else:
                asked.append((query, answer))
        if mask != move.mask:
            move.mask, move.known = mask, {}
        branch: dict[Any, Any] = move.known
        key: Hashable = world & mask
        for query, answer in asked:
            if key not in branch:
                branch[key] = [query[0], self._question(query), {}]
            branch, key = branch[key][2], answer
        branch[key] = results
        self.size += 1
        return results

    def _question(self, query: Query) -> Query | int | None:
        if query[0]:
            return query if len(query) > 1 else None
        if query not in self._numbers:
            self._numbers[query] = len(self.questions)
            self.questions.append(query)
        return self._numbers[query]

    def _result(self, start: int, move: Move, ending: Ending) -> Result:
        trail = (ending.world & self.registers.trail) - (start & self.registers.trail)
        return Result(
            ~ending.written,
            ending.world & ending.written,
            trail + self.priors.trail(ending.passed) if ending.passed else trail,
            ending.edits,
            self.onward(move, ending.agenda),
            tuple([cell for kind, cell, _ in ending.events if kind == "collect"]),
            ending.passed,
        )


def _scope(task: object) -> Scope:
    return scope_of(task.card.program if type(task) is CarryOut else task)
