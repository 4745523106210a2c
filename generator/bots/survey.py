"""How far every pose is from each collectible. Costs are in tenths of a common card."""

from collections import defaultdict
from collections.abc import Mapping

from generator.bots.foresight import Foresight, Looks, Move
from generator.bots.trail import FIELD
from generator.engine.board import Board, Pose

CARD = 10
DAMAGE = 8 * CARD
FAR = 50 * CARD
"""The distance of a collectible that the survey found no way to."""
_STRAY = 0.7
"""How far the next card is thought to be a matter of luck."""
_MOST_WAYS = 80_000
"""Four long gauges make millions of poses. Those nearest the gauges' starts are surveyed."""

_Edges = defaultdict[int, list[tuple[int, int]]]


class Survey:
    def __init__(
        self, foresight: Foresight, board: Board, looks: Looks, shares: Mapping[Move, float]
    ) -> None:
        """`shares` is how much of the deck each move makes up."""
        self.board = board
        self._foresight = foresight
        self._gauges = tuple(g.min if g.start == "random" else g.start for g in board.game.gauges)
        self._into: _Edges = defaultdict(list)
        self._visits: _Edges = defaultdict(list)
        self._distances: dict[int, list[int]] = {}
        self.risks: dict[int, int] = {}
        """For each pose surveyed, the cost of the chance that a stray card does damage there."""
        self._explore(looks, shares)
        self._size = len(foresight.poses)

    def distances(self, goal: int) -> list[int]:
        """By pose number."""
        if goal not in self._distances:
            self._distances[goal] = self._search(goal)
        return self._distances[goal]

    def nearest_known(self, pose: int) -> int:
        """A surveyed pose that can stand in for one that wasn't."""
        cell, heading, _ = self._foresight.poses[pose]
        heading -= heading % (360 // self.board.driving.headings)
        return self._foresight.number(Pose(cell, heading, self._gauges))

    def _explore(self, looks: Looks, shares: Mapping[Move, float]) -> None:
        board, results = self.board, self._foresight.results
        moves = [(move, share, _cost_of(share)) for move, share in shares.items()]
        poses = [
            self._foresight.number(Pose(cell, heading, self._gauges))
            for cell in range(len(board.grounds))
            for heading in range(0, 360, 360 // board.driving.headings)
        ]
        self.risks = risks = dict.fromkeys(poses, 0)
        into, off_road_damage, budget = self._into, board.driving.off_road_damage, _MOST_WAYS
        for pose in poses:
            risk = 0.0
            for move, share, cost in moves:
                least = FIELD
                for after, trail, visited, off_road in results(board, looks, pose, move):
                    budget -= 1
                    damage = (trail & FIELD) + off_road * off_road_damage
                    if damage < least:
                        least = damage
                    edge = pose, cost + DAMAGE * damage
                    for cell in visited:
                        self._visits[cell].append(edge)
                    if after != pose:
                        into[after].append(edge)
                        if after not in risks:
                            risks[after] = 0
                            poses.append(after)
                risk += share * least
            risks[pose] = round(_STRAY * DAMAGE * risk)
            if budget < 0:
                break

    def _search(self, goal: int) -> list[int]:
        """Dijkstra's search, backward from the visit, with a bucket for each distance."""
        distances, into, risks = [FAR] * self._size, self._into, self.risks
        buckets: list[list[int]] = [[] for _ in range(FAR)]
        for pose, cost in self._visits[goal]:
            if cost < distances[pose]:
                distances[pose] = cost
                buckets[cost].append(pose)
        for distance, bucket in enumerate(buckets):
            for after in bucket:
                if distances[after] == distance:
                    onward = distance + risks[after]
                    for pose, cost in into[after]:
                        if onward + cost < distances[pose]:
                            distances[pose] = onward + cost
                            buckets[onward + cost].append(pose)
        return distances


def _cost_of(share: float) -> int:
    """A rare card has to be waited for."""
    return round(CARD * (0.6 + 0.12 / (share + 0.03)))
