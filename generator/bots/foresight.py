"""The engine's look-ahead, remembered one stretch at a time.

A result is filed under what the engine asked about the map to get it, so it serves every map, and
every later state of a map, that gives the same answers.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from generator.bots.looks import Answers, Legend, Watched
from generator.bots.trail import Trail, trail_of
from generator.engine.board import Pose
from generator.engine.lookahead import Doings, Place, Rest, stretches
from generator.engine.movement import Stride

Result = tuple[int, Trail, tuple[int, ...], bool, "Move | None"]
"""A stretch: the pose, the trail, the cells visited, whether it left the road, and what is left."""

_MOST_STRETCHES = 8
"""A longer move is followed no further, which bounds the work that one card can cause."""
_SHORT = 2


@dataclass(eq=False, slots=True)
class Move:
    """Effects in a slot, or else whichever of some other moves suits best."""

    rest: Rest | None = None
    place: Place | None = None
    options: tuple["Move", ...] = ()
    depth: int = 0
    """How many stretches of its card came before."""
    known: dict[Hashable, Any] = field(default_factory=dict)
    """By pose: results, or a fork, `[question, {answer: ...}]`."""


class Foresight:
    """For one game's tiles and driving. What it holds never changes an answer, only its cost."""

    def __init__(self) -> None:
        self.legend = Legend()
        self.poses: list[Pose] = []
        self.size = 0
        self._numbers: dict[Pose, int] = {}
        self._moves: dict[Hashable, Move] = {}

    def number(self, pose: Pose) -> int:
        number = self._numbers.setdefault(pose, len(self.poses))
        if number == len(self.poses):
            self.poses.append(pose)
        return number

    def move(self, effects: Doings, place: Place | None = None) -> Move:
        key = effects, place
        if (move := self._moves.get(key)) is None:
            move = self._moves[key] = self._rest(Rest.of(effects), place, 0)
        return move

    def either(self, moves: Iterable[Move]) -> Move:
        options = tuple(dict.fromkeys(moves))
        return self._moves.setdefault(options, Move(options=options))

    def results(self, answers: Answers, pose: int, move: Move) -> tuple[Result, ...]:
        found = move.known.get(pose)
        while type(found) is list:
            found = found[1].get(answers[found[0]])
        return found or self._learn(answers, pose, move)

    def is_fixed(self, answers: Answers, pose: int, move: Move) -> bool:
        """Whether the move goes the same way from this pose on any map."""
        return self.results(answers, pose, move) is move.known[pose]

    def _learn(self, answers: Answers, pose: int, move: Move) -> tuple[Result, ...]:
        assert move.rest
        board, start, results = Watched(answers), self.poses[pose], list[Result]()
        for way in stretches(board, start, move.rest, move.place):
            onward = self._onward(move, way.rest) if way.rest else None
            trail = trail_of(start, way)
            results.append((self.number(way.pose), trail, way.visited, way.off_road, onward))
        branch = move.known
        key: Hashable = pose
        for question in board.asked:
            branch, key = branch.setdefault(key, [question, {}])[1], answers[question]
        found = branch[key] = tuple(results)
        self.size += 1
        return found

    def _onward(self, move: Move, rest: Rest) -> Move | None:
        last = rest.queue[0][0]
        if len(rest.queue) == 1 and type(last) is Stride and abs(last.tiles) <= _SHORT:
            return self._rest(rest, move.place, 0)  # As a short card has it, so they share.
        depth = move.depth + 1
        return self._rest(rest, move.place, depth) if depth < _MOST_STRETCHES else None

    def _rest(self, rest: Rest, place: Place | None, depth: int) -> Move:
        key = rest, place, depth
        if (move := self._moves.get(key)) is None:
            move = self._moves[key] = Move(rest if rest.queue else None, place, depth=depth)
        return move
