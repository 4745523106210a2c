"""One state of the map as a graph that grows where bots look: `node[move]` is where it leads."""

from collections.abc import Hashable, Iterable, Sequence
from math import inf

from generator.bots.distances import Distances, Survey
from generator.bots.evaluation import Evaluation, Lure
from generator.bots.homing import Homeward
from generator.bots.priors import COLLECTIBLE, FAR, WRECK
from generator.bots.repertoire import Repertoire
from generator.bots.transitions import Answers, Move, Result
from generator.core.operations import Op
from generator.engine.board import Board, Ground
from generator.engine.registers import LOST, ROUND_OVER, WON

Leg = tuple["Node", int]
"""Where a move leads, and its trail."""
Looks = tuple[Hashable, ...]
"""For each cell, something that it shares with all tiles that play like it."""


class Node(dict[Move, Leg]):
    """A world on a chart. Where a move has choices, it takes the one that looks best at once."""

    __slots__ = ("chart", "cost", "over", "world")

    chart: "Chart"
    world: int
    over: int
    cost: float
    """Of the rest of the game."""

    def __missing__(self, move: Move) -> Leg:
        if self.over or move.fork:
            leg = self.chart.best(self.legs(move))
        elif isinstance(found := self.chart.look_up(self.chart.answers, self.world, move), Move):
            leg = self[found]
        elif len(found) == 1:
            leg = self.chart.along(self.world, found[0])
        else:
            chart, least = self.chart, inf
            for result in found:
                node, trail = way = chart.along(self.world, result)
                if (cost := node.cost + chart.harms[trail & chart.harm_mask]) < least:
                    leg, least = way, cost
        self[move] = leg
        return leg

    def legs(self, move: Move) -> list[Leg]:
        """Every way that the move can begin, each with the best way to go on."""
        if self.over and (self.over != ROUND_OVER or move.kind == "slot"):
            return [(self, 0)]
        if move.fork:
            return self._forked(move)
        chart, world = self.chart, self.world
        return [chart.along(world, result) for result in chart.results(chart.answers, world, move)]

    def passed(self, move: Move) -> list[tuple[Op, ...]]:
        """For each way that the move can begin, the operations that weren't followed."""
        if move.fork:
            return [()]
        chart, found = self.chart, []
        for result in chart.results(chart.answers, self.world, move):
            later = result.onward and chart[result.after(self.world)].passed(result.onward)
            found.append(result.passed + (later[0] if later else ()))
        return found

    def _forked(self, move: Move) -> list[Leg]:
        legs = list(map(self.__getitem__, self.chart.repertoire.options(move)))
        if move.then:
            legs = [(end, trail + more) for node, trail in legs for end, more in [node[move.then]]]
        return [self._expected(legs)] if move.fork == "die" else legs

    def _expected(self, legs: list[Leg]) -> Leg:
        """A middling throw stands for them all, and is charged what it lacks of their mean."""
        chart = self.chart
        costs = [node.cost + chart.harms[trail & chart.harm_mask] for node, trail in legs]
        mean = sum(costs) / len(costs)
        cost = max(cost for cost in costs if cost <= mean + 1e-6)
        node, trail = legs[costs.index(cost)]
        return node, trail + chart.repertoire.transitions.priors.charge(mean - cost)


class Chart(dict[int, Node]):
    """Nodes by world."""

    def __init__(
        self,
        survey: Survey,
        evaluation: Evaluation | None,
        board: Board,
        looks: Looks,
        counted: int,
        kin: "Chart | None" = None,
    ) -> None:
        """`counted` is the part of the trail that something reads, and so a node must hold.

        Its `kin` is a chart on the same survey.
        """
        self.survey, self.board, self.looks, self.counted = survey, board, looks, counted
        self.repertoire = repertoire = survey.fans.repertoire
        self.registers = repertoire.registers
        self.results, self.harms = repertoire.transitions.results, repertoire.harms
        self.look_up, self.harm_mask = repertoire.transitions.look_up, repertoire.harm_mask
        self.answers = Answers(repertoire.transitions, board)
        self.distances: list[Distances] = [survey.distances(goal) for goal in board.collectibles]
        self.uncharted = tuple(c for c, ground in enumerate(board.grounds) if ground.uncharted)
        if self.uncharted and not self.distances:
            self.distances = [survey.distances_to_any(self.uncharted)]
        self._evaluation = evaluation
        self._homeward: Homeward | None = None if kin is None else kin._homeward
        if evaluation and evaluation.homing and kin is None:
            self._homeward = Homeward(survey, evaluation.homing)
        self._aims: dict[int, tuple[float, list[tuple[Distances, float]]]] = {}
        self._edited: dict[int, tuple[object, Chart]] = {}
        self._family: dict[tuple[Looks, int], Chart] = {} if kin is None else kin._family
        self._family[looks, counted] = self

    def __missing__(self, world: int) -> Node:
        node = self[world] = Node()
        registers, survey = self.registers, self.survey
        node.chart, node.world = self, world
        node.over = over = world & registers.over.mask and registers.over.of(world)
        if over == WON:
            node.cost = -COLLECTIBLE
            return node
        needed = self.repertoire.needed[world & registers.progress]
        pose = survey.numbers[world & survey.fans.mask]
        if self._evaluation:
            node.cost = self._evaluated(self._evaluation, world, pose, needed)
        else:
            nearest = FAR if self.distances and needed > 0 else 0
            for distances in self.distances:
                if distances[pose] < nearest:
                    nearest = distances[pose]
            node.cost = COLLECTIBLE * needed + nearest
        node.cost += survey.risks[pose] + (FAR + WRECK) * (over == LOST)
        return node

    def along(self, world: int, result: Result) -> Leg:
        """To the end of the move. A world that it only passes through gets no node."""
        written, cleared, trail, edits, onward, _, _ = result
        chart = self.edited(edits) if edits else self
        world = (world | written) ^ cleared
        if chart.counted:
            world += trail & chart.counted
        if not onward:
            return chart[world], trail
        is_plain = not (world in chart or onward.fork or world & self.registers.over.mask)
        if is_plain and len(found := chart.results(chart.answers, world, onward)) == 1:
            node, more = chart.along(world, found[0])
        else:
            node, more = chart[world][onward]
        return node, trail + more

    def best(self, legs: Iterable[Leg]) -> Leg:
        """The first of those that look cheapest."""
        return min(legs, key=lambda leg: leg[0].cost + self.harms[leg[1] & self.harm_mask])

    def _evaluated(self, evaluation: Evaluation, world: int, pose: int, needed: int) -> float:
        if (aims := self._aims.get(key := world & evaluation.mask)) is None:
            needed *= evaluation.wants_collectibles
            cost, lures = evaluation.aims(self.board, world)
            aims = self._aims[key] = cost + COLLECTIBLE * needed, self._ways(lures, needed)
        cost, ways = aims
        nearest = inf
        for distances, more in ways:
            if distances[pose] + more < nearest:
                nearest = distances[pose] + more
        if evaluation.menaces:
            cost += evaluation.menace(self.board, world)
        if self._homeward:
            return cost + self._homeward.cost(world, pose, nearest)
        return cost + nearest if ways else cost

    def _ways(self, lures: Sequence[Lure], needed: int) -> list[tuple[Distances, float]]:
        """The distances to each place worth going to, and what it costs to go on from there."""
        survey = self.survey
        musts: list[Distances] = [
            survey.distances(cell, within) for cell, within, worth in lures if worth is None
        ]
        musts += self.distances if needed else []
        ways: list[tuple[Distances, float]] = [(distances, 0) for distances in musts]
        for cell, within, worth in lures:
            if worth is not None:
                is_a_must = needed and not within and cell in self.board.collectibles
                after = [] if is_a_must else musts
                onward = min([survey.between(cell, within, each) for each in after], default=0)
                ways.append((survey.distances(cell, within), onward - worth))
        return ways

    def total_distance(self, world: int) -> int:
        """To each of the collectibles."""
        pose = self.survey.pose(world)
        return sum(distances[pose] for distances in self.distances)

    def edited(self, edits: Sequence[tuple[int, Ground]]) -> "Chart":
        """A sketch: vehicles move by the new tiles, but distances are still the old ones."""
        if id(edits) not in self._edited:
            board, looks = self.board, list(self.looks)
            for cell, ground in edits:
                board, looks[cell] = board.changed(cell, ground), look(self.repertoire, ground)
            self._edited[id(edits)] = edits, self.of(board, tuple(looks), self.counted)
        return self._edited[id(edits)][1]

    def of(self, board: Board, looks: Looks, counted: int) -> "Chart":
        """On the same survey. Boards that play alike have one chart, however they came about."""
        chart = self._family.get((looks, counted))
        if chart is None:
            chart = Chart(self.survey, self._evaluation, board, looks, counted, self)
        return chart

    def tear_up(self) -> None:
        """Its whole family. They refer to each other, and the garbage collector is slow at them."""
        for chart in self._family.values():
            for node in chart.values():
                node.clear()
            chart.clear()
            chart._edited.clear()
        self._family.clear()


def look(repertoire: Repertoire, ground: Ground) -> Hashable:
    number = ground.nature if repertoire.game.driving.network == "none" else ground.look
    if ground.uncharted:
        return None
    return (number, ground.tile.id) if ground.tile.id in repertoire.named else number
