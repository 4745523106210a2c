"""One state of the map as a graph that grows where bots look: `spot[move]` is where it leads."""

from math import inf

from generator.bots.fans import CARD, DAMAGE
from generator.bots.foresight import Foresight, Move
from generator.bots.looks import Answers, Looks
from generator.bots.survey import FAR, Survey
from generator.bots.trail import FIELD, Trail
from generator.engine.board import Board, Ground

COLLECTIBLE = 25 * CARD
"""What each one that is still needed costs, beside the way to the nearest."""

Leg = tuple["Spot", Trail]


class Spot(dict[Move, Leg]):
    """A pose on a chart. Where a move has choices, it takes the one that looks best at once."""

    __slots__ = ("chart", "cost", "off_road", "pose")

    chart: "Chart"
    pose: int
    off_road: bool
    """The round's price for leaving the road is already in the trail."""
    cost: float
    """Of the rest of the game."""

    def __missing__(self, move: Move) -> Leg:
        legs = list(map(self.__getitem__, move.options)) if move.options else self.legs(move)
        best = legs[0]
        if len(legs) > 1:
            least = inf
            for leg in legs:
                cost = leg[0].cost + DAMAGE * (leg[1] & FIELD)
                if cost < least:
                    best, least = leg, cost
        self[move] = best
        return best

    def legs(self, move: Move) -> list[Leg]:
        """Every way that the move can begin, each with the best way to go on."""
        here = self.chart
        if move.options:
            return [leg for option in move.options for leg in self.legs(option)]
        if here.needed <= 0 or not move.rest:
            return [(self, 0)]
        legs = []
        results = here.foresight.results(here.answers, self.pose, move)
        for pose, trail, visited, off_road, onward in results:
            chart = here
            for cell in visited:
                chart = chart.collected(cell)
            if off_road and not self.off_road:
                trail += chart.board.driving.off_road_damage
            spot = chart[~pose if off_road or self.off_road else pose]
            if onward:
                spot, more = spot[onward]
                trail += more
            legs.append((spot, trail))
        return legs


class Chart(dict[int, Spot]):
    """Spots by pose number, or by its complement once the vehicle has left the road."""

    def __init__(
        self, foresight: Foresight, survey: Survey, board: Board, looks: Looks, needed: int
    ) -> None:
        self.foresight, self.survey = foresight, survey
        self.board, self.looks, self.needed = board, looks, needed
        self.answers = Answers(foresight.legend, board, looks)
        self.distances = [survey.distances(goal) for goal in board.collectibles]
        self._collected: dict[int, Chart] = {}
        self._family = {(looks, needed): self}

    def __missing__(self, key: int) -> Spot:
        spot = self[key] = Spot()
        spot.chart, spot.off_road = self, key < 0
        spot.pose = pose = ~key if key < 0 else key
        if self.needed <= 0:
            spot.cost = -COLLECTIBLE
            return spot
        risks, nearest = self.survey.risks, FAR if self.distances else 0
        if pose not in risks:
            pose = self.survey.nearest_known(pose)
        for distances in self.distances:
            if distances[pose] < nearest:
                nearest = distances[pose]
        spot.cost = COLLECTIBLE * self.needed + nearest + risks[pose]
        return spot

    def total_distance(self, pose: int) -> int:
        """To each of the collectibles."""
        pose = pose if pose in self.survey.risks else self.survey.nearest_known(pose)
        return sum(distances[pose] for distances in self.distances)

    def collected(self, cell: int) -> "Chart":
        if cell not in self._collected:
            self._collected[cell] = self._but(self.board.cleared(cell), cell, self.needed - 1)
        return self._collected[cell]

    def changed(self, cell: int, ground: Ground) -> "Chart":
        """A sketch: vehicles move by the new tile, but distances are still the old ones."""
        return self._but(self.board.changed(cell, ground), cell, self.needed)

    def of(self, board: Board, looks: Looks, needed: int) -> "Chart":
        """On the same survey. Boards that play alike have one chart, however they came about."""
        chart = self._family.get((looks, needed))
        if chart is None:
            chart = Chart(self.foresight, self.survey, board, looks, needed)
            chart._family, self._family[looks, needed] = self._family, chart
        return chart

    def tear_up(self) -> None:
        """Its whole family. They refer to each other, and the garbage collector is slow at them."""
        for chart in self._family.values():
            for spot in chart.values():
                spot.clear()
            chart.clear()
            chart._collected.clear()
        self._family.clear()

    def _but(self, board: Board, cell: int, needed: int) -> "Chart":
        look = self.foresight.legend.look(board, board.grounds[cell])
        return self.of(board, (*self.looks[:cell], look, *self.looks[cell + 1 :]), needed)
