"""How far every pose is from each collectible."""

from collections import defaultdict

from generator.bots.fans import CARD, DAMAGE, Edge, Ends, Fans
from generator.bots.looks import Answers
from generator.engine.board import Pose

FAR = 50 * CARD
"""The distance of a collectible that the survey found no way to."""
_STRAY = 0.7
"""How far the next card is thought to be a matter of luck."""
_MOST_WAYS = 80_000
"""Four long gauges make millions of poses. Those nearest the gauges' starts are surveyed."""


class Survey:
    def __init__(self, fans: Fans, answers: Answers) -> None:
        self.board = board = answers.board
        self._foresight = fans.foresight
        self._gauges = tuple(g.min if g.start == "random" else g.start for g in board.game.gauges)
        self._into: defaultdict[int, list[Edge]] = defaultdict(list)
        self._visits: defaultdict[int, list[Edge]] = defaultdict(list)
        self._distances: dict[int, list[int]] = {}
        self.risks: dict[int, int] = {}
        """For each pose surveyed, the cost of the chance that a stray card does damage there."""
        self._explore(fans, Ends(fans.foresight, answers))
        self._size = len(fans.foresight.poses)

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

    def _explore(self, fans: Fans, ends: Ends) -> None:
        poses = [
            self._foresight.number(Pose(cell, heading, self._gauges))
            for cell in range(len(self.board.grounds))
            for heading in range(0, 360, 360 // self.board.driving.headings)
        ]
        self.risks = risks = dict.fromkeys(poses, 0)
        into, budget = self._into, _MOST_WAYS
        for pose in poses:
            harm, edges, visits = fans.at(ends, pose)
            risks[pose] = round(_STRAY * DAMAGE * harm)
            for cell, edge in visits:
                self._visits[cell].append(edge)
            for after, edge in edges:
                into[after].append(edge)
                if after not in risks:
                    risks[after] = 0
                    poses.append(after)
            budget -= len(edges)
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
