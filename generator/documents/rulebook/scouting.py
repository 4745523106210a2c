"""Looking over a dealt table for places and cards that would make a clear example."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from generator.core import operations as op
from generator.core.operations import Harm
from generator.core.traits import operations
from generator.documents.rulebook.replay import Instruction
from generator.engine.board import Board, Pose
from generator.engine.lookahead import Way, first_landings, ways
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.table import Table

WINDOW = 3
"""An example's map shows at most this many tiles across, so that they can be made out."""

_MOST_POSES = 250
_MOST_CARDS = 10
_PLAIN = op.Step | op.Face | op.Add | op.Set | op.Choose | op.If


class Route(NamedTuple):
    row: tuple[Instruction, ...]
    cells: frozenset[int]
    idle: int = 0
    """How many of its cards did what fewer would have done."""
    visits: bool = False

    @property
    def merit(self) -> tuple[bool, bool, int, int, int]:
        variety = len({instruction.card for instruction in self.row})
        return self.visits, len(self.cells) > 2, -self.idle, variety, len(self.cells)


class Scout:
    """It plans with the engine's look-ahead. What it finds is then played for real."""

    def __init__(self, game: Game, table: Table) -> None:
        self.game, self.table, self.board = game, table, Board.of(game, table.map)
        self.start = Pose(table.start_cell, table.headings[0], table.gauges)
        plain = [
            card
            for card in game.deck("vehicle")
            if card.kinds and not card.needs and not card.program.rules
            if all(isinstance(part, _PLAIN) for part in operations(card.program))
        ]
        self.cards = sorted(plain, key=lambda card: -card.count)[:_MOST_CARDS]
        self._safe: dict[tuple[Pose, int], list[tuple[Card, Way]]] = {}

    def ways(self, pose: Pose, card: Card, slot: int = 0) -> list[Way]:
        return ways(self.board, pose, card, slot)

    def safe(self, pose: Pose, slot: int = 0) -> list[tuple[Card, Way]]:
        """What each card can do from here without harm, and without setting off a tile."""
        if (pose, slot) not in self._safe:
            self._safe[pose, slot] = [
                (card, way)
                for card in self.cards
                for way in self.ways(pose, card, slot)
                if way.pose != pose and not way.damage and not way.off_road and self.is_calm(way)
            ]
        return self._safe[pose, slot]

    def is_calm(self, way: Way) -> bool:
        return not any(self.board.grounds[cell].acts for cell in way.entered)

    def harms(self, pose: Pose, card: Card) -> set[Harm]:
        """What the first step of a card that simply moves may run into."""
        first = card.program.do[:1]
        if not (first and isinstance(first[0], op.Step)):
            return set()
        found = first_landings(self.board, pose, first[0])
        harms: set[Harm] = {step.harm for step in found if step.harm and step.damage}
        return harms | {"off-road" for step in found if step.off_road}

    def aim(self, pose: Pose, card: Card) -> int | None:
        """The tile that a card's first step would enter, were the whole map open."""
        board = self.board
        for cell in board.beside(pose.cell):
            board = board.cleared(cell)
        if self.game.driving.network == "rails":
            board = board.cleared(pose.cell)
        return next((cell for way in ways(board, pose, card) for cell in way.entered), None)

    def is_beside(self, pose: Pose, cell: int | None) -> bool:
        """A tile across the map's edge is not, and wouldn't be in the picture."""
        return cell is not None and self.board.distance(pose.cell, cell) == 1

    @cached_property
    def poses(self) -> list[Pose]:
        """Where careful driving can bring the vehicle, nearest first."""
        found = {self.start: None}
        queue = [self.start]
        for pose in queue:
            for _, way in self.safe(pose) + self.safe(pose, 1):
                on_a_goal = self.board.grounds[way.pose.cell].collectible
                if way.pose not in found and not on_a_goal and len(found) < _MOST_POSES:
                    found[way.pose] = None
                    queue.append(way.pose)
        return queue

    def single_steps(self) -> list[tuple[Pose, Instruction]]:
        """Uneventful moves of one tile, those of the commonest card first."""
        found = [
            (pose, Instruction(card, way.pose))
            for pose in self.poses
            for card, way in self.safe(pose)
            if len(way.entered) == 1 and not way.visited
        ]
        return sorted(found, key=lambda step: self.cards.index(step[1].card))

    def fits(self, cells: Iterable[int]) -> bool:
        rows, columns = zip(*map(self.board.position, cells), strict=True)
        return all(max(lines) - min(lines) < WINDOW for lines in (rows, columns))

    def best_route(self) -> Route | None:
        """A whole row from the start: varied, with no wasted card, and ending in a visit."""
        layer = {self.start: Route((), frozenset({self.start.cell}))}
        reached: set[Pose] = set()
        for slot in range(self.game.rules.slots):
            reached |= layer.keys()
            routes = sorted(self._longer(layer, slot, reached), key=lambda pair: pair[1].merit)
            layer = dict(routes[-4 * _MOST_POSES :])
        return max(layer.values(), key=lambda route: route.merit, default=None)

    def _longer(
        self, layer: dict[Pose, Route], slot: int, reached: set[Pose]
    ) -> Iterator[tuple[Pose, Route]]:
        is_last = slot == self.game.rules.slots - 1
        for pose, route in layer.items():
            for card, way in self.safe(pose, slot):
                cells, idle = route.cells.union(way.entered), route.idle + (way.pose in reached)
                if way.visited and not (is_last and way.visited == (way.pose.cell,)):
                    reached.add(way.pose)
                elif self.fits(cells):
                    row = (*route.row, Instruction(card, way.pose))
                    yield way.pose, Route(row, cells, idle, bool(way.visited))
