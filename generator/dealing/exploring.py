"""The slow check that a map can be played, for vehicles and maps that allow no round trips.

It follows every card, one pose at a time, with all the collectibles left in place. That is the
hardest case, since a spare hinders nothing.
"""

from collections import Counter
from heapq import heappop, heappush

from generator.dealing.moves import all_ways, driving_cards, is_safe
from generator.engine.board import Board, Pose
from generator.engine.lookahead import Way, in_each_slot
from generator.model.game import Game
from generator.model.table import Table

_BUDGET = 150_000
"""Steps for one deal: one for each instruction tried, and one for each tile of each way it goes."""


class Explorer:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._instructions = in_each_slot(game, driving_cards(game))
        self.steps_left = _BUDGET

    def out_of_reach(self, table: Table) -> set[int]:
        """Collectibles that can't be visited unharmed from the start, or after another one."""
        board = Board.of(self._game, table.map)
        known: dict[Pose, list[Way]] = {}
        goals = set(board.collectibles)
        arrivals: dict[int, Pose] = {}
        for heading in table.headings:
            arrivals = self._visits(board, known, Pose(table.start_cell, heading, table.gauges))
            if missed := goals - arrivals.keys():
                return missed
        for cell, pose in arrivals.items():
            if missed := goals - {cell} - self._visits(board, known, pose).keys():
                return missed
        return set()

    def _visits(self, board: Board, known: dict[Pose, list[Way]], start: Pose) -> dict[int, Pose]:
        arrivals: dict[int, Pose] = {}
        # Cells that have been seen least go first, so many gauges don't keep it in one place.
        seen, crowds, frontier = {start}, Counter[int](), [(0, start)]
        while frontier and len(arrivals) < len(board.collectibles) and self.steps_left > 0:
            _, pose = heappop(frontier)
            if pose not in known:
                ways = list(all_ways(board, pose, self._instructions))
                known[pose] = [way for way in ways if is_safe(board, way)]
                self.steps_left -= 1 + len(self._instructions)
                self.steps_left -= sum(len(way.entered) or 1 for way in ways)
            for way in known[pose]:
                for cell in way.visited:
                    arrivals.setdefault(cell, way.pose)
                if way.pose not in seen:
                    seen.add(way.pose)
                    crowds[way.pose.cell] += 1
                    heappush(frontier, (crowds[way.pose.cell], way.pose))
        return arrivals
