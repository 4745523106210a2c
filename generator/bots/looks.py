"""A map as the engine's movement sees it: small numbers, equal wherever two maps play alike."""

from collections.abc import Hashable
from typing import Any

from generator.engine.board import Board, Ground
from generator.model.effects import Warp
from generator.model.game import Game

Looks = tuple[int, ...]
"""A number for what lies on each cell."""
Question = int | tuple[Any, ...]
"""A cell, to ask what it is like to enter, or else a method of Board and its arguments."""


class Legend:
    """Numbers the tiles of one game by how they play."""

    def __init__(self) -> None:
        self.surfaces: list[int] = []
        """For each look, a number that leaves out where its roads go."""
        self._by_tile: dict[Hashable, int] = {}
        self._looks: dict[Hashable, int] = {}
        self._surfaces: dict[Hashable, int] = {}
        self._game: Game | None = None
        self._cards_warp = False

    def looks(self, board: Board) -> Looks:
        return tuple([self.look(board, ground) for ground in board.grounds])

    def look(self, board: Board, ground: Ground) -> int:
        if board.game is not self._game:
            self._game, self._cards_warp = board.game, _cards_warp(board.game)
        key = ground.tile.id, ground.placed.rotation, ground.hole, self._cards_warp
        if key not in self._by_tile:
            self._by_tile[key] = self._number(board, ground)
        return self._by_tile[key]

    def _number(self, board: Board, ground: Ground) -> int:
        tile = ground.tile
        entering = tile.blocked, tile.height, tile.condition, tile.do
        network = board.driving.network
        track = network != "none" and (ground.exits, frozenset(ground.signs.items()))
        rails = network == "rails" and track
        surface = entering, ground.collectible, ground.arrow, ground.hole, rails
        twin = (self._cards_warp or Warp in tile.words) and tile.id
        look = self._looks.setdefault((surface, track, tile.role, twin), len(self._looks))
        if look == len(self.surfaces):
            self.surfaces.append(self._surfaces.setdefault(surface, len(self._surfaces)))
        return look


def _cards_warp(game: Game) -> bool:
    """If so, any tile may be asked for its twin."""
    cards = (card for card in game.cards() if card.deck != "tiles" and Warp in card.words)
    return any(type(e) is Warp and e.warp == "twin" for card in cards for e in card.effects)


class Answers(dict[Question, Hashable]):
    """One board's, worked out as they are asked for."""

    __slots__ = ("board",)

    def __init__(self, legend: Legend, board: Board, looks: Looks) -> None:
        super().__init__(enumerate(map(legend.surfaces.__getitem__, looks)))
        self.board = board

    def __missing__(self, question: tuple[Any, ...]) -> Hashable:
        answer: Hashable = question[0](self.board, *question[1:])
        self[question] = answer
        return answer


class Watched(Board):
    """A board that notes what it is asked, in order."""

    __slots__ = ("_answers", "asked")

    def __init__(self, answers: Answers) -> None:
        board, self._answers = answers.board, answers
        self.asked: dict[Question, None] = {}
        self.game, self.driving = board.game, board.driving
        self.gauge_at, self.neighbours = board.gauge_at, board.neighbours
        self.grounds = _WatchedGrounds(board.grounds, self.asked)  # type: ignore[assignment]

    def is_joined(self, cell: int, side: int) -> Any:
        return self._ask(Board.is_joined, cell, side)

    def toward_nearest(self, cell: int) -> Any:
        return self._ask(Board.toward_nearest, cell)

    def warp_target(self, cell: int, to: str) -> Any:
        return self._ask(Board.warp_target, cell, to)

    def _ask(self, *question: object) -> Hashable:
        self.asked[question] = None
        return self._answers[question]


class _WatchedGrounds:
    __slots__ = ("asked", "grounds")

    def __init__(self, grounds: tuple[Ground, ...], asked: dict[Question, None]) -> None:
        self.grounds, self.asked = grounds, asked

    def __getitem__(self, cell: int) -> Ground:
        self.asked[cell] = None
        return self.grounds[cell]
