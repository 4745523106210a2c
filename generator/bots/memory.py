"""What bots have worked out about decks and maps. It is all public, so seats and games share it."""

from collections.abc import Hashable
from functools import cached_property, lru_cache

from generator.bots.distances import Fans, Survey
from generator.bots.evaluation import Evaluation
from generator.bots.graph import Chart, Looks, look
from generator.bots.repertoire import Repertoire
from generator.bots.scope import scope_of_pieces, tiles_named
from generator.bots.terms import Terms
from generator.bots.transitions import Answers, Transitions
from generator.engine.board import OPEN, Board
from generator.engine.registers import registers_of
from generator.engine.view import View
from generator.model.game import Game


class Memory:
    """What it holds never changes a bot's choice, only how long the choice takes."""

    def __init__(self) -> None:
        self._transitions: dict[Hashable, Transitions] = {}
        self._atlases: dict[Hashable, Atlas] = {}

    @property
    def size(self) -> int:
        return sum(transitions.size for transitions in self._transitions.values())

    def atlas(self, view: View) -> "Atlas":
        game = view.board.game
        physics = _physics(game)
        key = physics, tiles_named(game), view.deck
        if (atlas := self._atlases.get(key)) is None:
            if physics not in self._transitions:
                self._transitions[physics] = Transitions(game, view.registers)
            repertoire = Repertoire(self._transitions[physics], game, view.deck)
            atlas = self._atlases[key] = Atlas(repertoire)
        return atlas

    def forget_maps(self) -> None:
        """Once their games are over."""
        for atlas in self._atlases.values():
            atlas.forget_maps()


@lru_cache(maxsize=8)
def _physics(game: Game) -> Hashable:
    """All that a look-ahead takes from the game, and not from the cards and tiles before it."""
    outline = game.outline
    own = tuple(game.deck(deck.id) for deck in outline.decks)
    pieces = outline.always, outline.figures, own, scope_of_pieces(game)
    return registers_of(game), game.driving, game.rules, outline.goals, *pieces


class Atlas:
    """One deck's charts."""

    def __init__(self, repertoire: Repertoire) -> None:
        self.repertoire, self._fans = repertoire, Fans(repertoire)
        has_more = repertoire.game.outline.has_own_rules
        self._evaluation = Evaluation(repertoire) if has_more else None
        self._surveyed: dict[Looks, Chart] = {}
        self._latest: tuple[Board, Board, Looks] | None = None
        self._terms: dict[range, Terms] = {}

    def chart(self, board: Board, earlier: Chart | None) -> Chart:
        """An earlier chart's survey is kept while collectibles only go, and open tiles come."""
        repertoire = self.repertoire
        if self._latest is None or self._latest[0] is not board:
            hoped = board.hoped_for() if board.game.rules.uncharted else board
            self._latest = board, hoped, tuple([look(repertoire, it) for it in hoped.grounds])
        (_, board, looks), counted = self._latest, repertoire.kept & repertoire.registers.trail
        if earlier is not None and _only_cleared(earlier, board, looks):
            return earlier.of(board, looks, counted)
        if looks not in self._surveyed:
            grows = board.game.rules.uncharted and not board.driving.altitude
            survey = self._open_ground.sketch(board) if grows else self._survey(board)
            self._surveyed[looks] = Chart(survey, self._evaluation, board, looks, counted)
        return self._surveyed[looks]

    def _survey(self, board: Board) -> Survey:
        return Survey(self._fans, Answers(self.repertoire.transitions, board))

    @cached_property
    def _open_ground(self) -> Survey:
        """A map that grows changes too often to be surveyed each time."""
        game = self.repertoire.game
        return self._survey(Board(game, [OPEN] * (game.rules.rows * game.rules.columns)))

    def terms(self, view: View) -> Terms:
        """A crew's seats share them."""
        terms = self._terms.get(view.crew.seats)
        if terms is None or not terms.hold(view):
            terms = self._terms[view.crew.seats] = Terms(view, self.repertoire)
        return terms

    def forget_maps(self) -> None:
        while self._surveyed:
            self._surveyed.popitem()[1].tear_up()


def _only_cleared(earlier: Chart, board: Board, looks: Looks) -> bool:
    before = list(earlier.looks)
    for cell in earlier.board.collectibles:
        if not (board.grounds[cell].collectible or board.grounds[cell].hole):
            before[cell] = looks[cell]
    for cell in earlier.uncharted:
        if not board.grounds[cell].collectible:
            before[cell] = looks[cell]
    return tuple(before) == looks
