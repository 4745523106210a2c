"""The engine's look-ahead, remembered.

A result is filed under the tiles that the engine looked at to get it, so it serves every map, and
every later state of a map, that has the same tiles in those places.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from generator.bots.trail import Trail, trail_of
from generator.engine.board import Board, Ground, Pose
from generator.engine.lookahead import Doings, Place, ways

Result = tuple[int, Trail, tuple[int, ...], bool]
"""A way in small numbers: the pose, the trail, the cells visited, and whether it left the road."""


@dataclass(eq=False, slots=True)
class Move:
    """Effects in a slot, or else whichever of some other moves suits best."""

    effects: Doings = ()
    place: Place | None = None
    options: tuple["Move", ...] = ()
    known: dict[Hashable, Any] = field(default_factory=dict)
    """By pose: results, or a fork, `[cell, {look: ...}]`, that asks what lies on a cell."""


Looks = tuple[int, ...]
"""A number for what lies on each cell, and a last one for where the collectibles are."""


class Foresight:
    """For one game's tiles and driving. What it holds never changes an answer, only its cost."""

    def __init__(self) -> None:
        self.poses: list[Pose] = []
        self.size = 0
        self._numbers: dict[Pose, int] = {}
        self._looks: dict[Hashable, int] = {}
        self._moves: dict[Hashable, Move] = {}

    def number(self, pose: Pose) -> int:
        number = self._numbers.setdefault(pose, len(self.poses))
        if number == len(self.poses):
            self.poses.append(pose)
        return number

    def move(self, effects: Doings, place: Place | None = None) -> Move:
        key = effects, place
        return self._moves.get(key) or self._moves.setdefault(key, Move(effects, place))

    def either(self, moves: Iterable[Move]) -> Move:
        options = tuple(dict.fromkeys(moves))
        return self._moves.setdefault(options, Move(options=options))

    def looks(self, board: Board) -> Looks:
        return (*map(self._look, board.grounds), self._intern(board.collectibles))

    def looks_after(self, looks: Looks, board: Board, cell: int) -> Looks:
        """Of a board that differs in one cell."""
        changed = self._look(board.grounds[cell])
        return (*looks[:cell], changed, *looks[cell + 1 : -1], self._intern(board.collectibles))

    def results(self, board: Board, looks: Looks, pose: int, move: Move) -> tuple[Result, ...]:
        found = move.known.get(pose)
        while type(found) is list:
            found = found[1].get(looks[found[0]])
        return found or self._learn(board, looks, pose, move)

    def _learn(self, board: Board, looks: Looks, pose: int, move: Move) -> tuple[Result, ...]:
        read: dict[int, None] = {}
        start = self.poses[pose]
        results = tuple(
            [
                (self.number(way.pose), trail_of(start, way), way.visited, way.off_road)
                for way in ways(_Watched(board, read), start, move.effects, move.place)
            ]
        )
        branch, key = move.known, pose
        for cell in read:
            branch, key = branch.setdefault(key, [cell, {}])[1], looks[cell]
        branch[key] = results
        self.size += 1
        return results

    def _look(self, ground: Ground) -> int:
        look = (
            ground.tile.id,
            ground.arrow,
            ground.exits,
            frozenset(ground.signs.items()),
            ground.hole,
        )
        return self._looks.setdefault(look, len(self._looks))

    def _intern(self, look: Hashable) -> int:
        return self._looks.setdefault(look, len(self._looks))


class _WatchedGrounds:
    __slots__ = ("grounds", "read")

    def __init__(self, grounds: tuple[Ground, ...], read: dict[int, None]) -> None:
        self.grounds, self.read = grounds, read

    def __len__(self) -> int:
        return len(self.grounds)

    def __getitem__(self, cell: int) -> Ground:
        self.read[cell] = None
        return self.grounds[cell]


class _Watched(Board):
    """A board that notes which of its cells are looked at, in order."""

    __slots__ = ("_board", "_read")

    def __init__(self, board: Board, read: dict[int, None]) -> None:
        self._board, self._read = board, read
        self.game, self.driving = board.game, board.driving
        self.gauge_at, self.neighbours = board.gauge_at, board.neighbours
        self.grounds = _WatchedGrounds(board.grounds, read)  # type: ignore[assignment]

    @property
    def collectibles(self) -> tuple[int, ...]:  # type: ignore[override]
        self._read[-1] = None
        return self._board.collectibles

    def changed(self, cell: int, ground: Ground) -> Board:
        return _Watched(self._board.changed(cell, ground), self._read)
