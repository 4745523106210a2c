"""What bots work out about one deck and its maps. It is all public, so seats and games share it."""

from collections import Counter

from generator.bots.chart import Chart
from generator.bots.fans import Fans
from generator.bots.foresight import Foresight, Move
from generator.bots.looks import Answers, Looks
from generator.bots.reading import Manner, Reading
from generator.bots.survey import Survey
from generator.engine.board import Board
from generator.engine.view import View


class Atlas:
    """What it holds never changes a bot's choice, only how long the choice takes."""

    def __init__(self, foresight: Foresight | None = None) -> None:
        self.foresight = foresight or Foresight()
        self._readings: dict[Manner, Reading] = {}
        self._fans: Fans | None = None
        self._surveyed: dict[Looks, Chart] = {}
        self._latest: tuple[Board, Looks] | None = None

    def reading(self, view: View, manner: Manner) -> Reading:
        if manner not in self._readings:
            self._readings[manner] = Reading(self.foresight, view.designs, manner)
        return self._readings[manner]

    def chart(self, view: View, board: Board, earlier: Chart | None) -> Chart:
        """An earlier chart's survey is kept while nothing but collectibles have gone."""
        if self._latest is None or self._latest[0] is not board:
            self._latest = board, self.foresight.legend.looks(board)
        looks, needed = self._latest[1], view.needed - view.crew.collected
        if earlier is not None and _only_cleared(earlier, board, looks):
            return earlier.of(board, looks, needed)
        if looks not in self._surveyed:
            self._fans = self._fans or Fans(self.foresight, self._shares(view))
            survey = Survey(self._fans, Answers(self.foresight.legend, board, looks))
            self._surveyed[looks] = Chart(self.foresight, survey, board, looks, needed)
        return self._surveyed[looks].of(board, looks, needed)

    def forget_maps(self) -> None:
        """Once their games are over."""
        while self._surveyed:
            self._surveyed.popitem()[1].tear_up()

    def _shares(self, view: View) -> dict[Move, float]:
        """Two slots are enough to tell odd from even."""
        counts: Counter[Move] = Counter()
        cards = [card for card in view.deck if card.deck == "vehicle"]
        for slot in (0, 1):
            reading = self.reading(view, Manner((slot, view.board.game.rules.slots)))
            counts.update(reading.moves(cards))
        return {move: count / (2 * len(cards)) for move, count in counts.items() if move.rest}


def _only_cleared(earlier: Chart, board: Board, looks: Looks) -> bool:
    before = list(earlier.looks)
    for cell in earlier.board.collectibles:
        if not (board.grounds[cell].collectible or board.grounds[cell].hole):
            before[cell] = looks[cell]
    return tuple(before) == looks
