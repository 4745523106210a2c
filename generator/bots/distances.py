"""How far every pose is from each cell worth going to: Dijkstra's search, over a deck's moves."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Sequence
from copy import copy
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from generator.bots.priors import CARD, FAR, WRECK
from generator.bots.repertoire import Memo, Repertoire
from generator.bots.transitions import Answers, Move
from generator.engine.board import Board, Pose
from generator.engine.registers import LOST

_STRAY = 0.7
"""How far the next card is thought to be a matter of luck."""
_MOST_WAYS = 80_000
"""Four long gauges make millions of poses. Those nearest the gauges' starts are surveyed."""
_MOST_ENDS = 64
"""Of one card from one pose."""

Edge = tuple[int, int]
"""The number of the pose that it starts from, and its cost."""
Distances = list[int] | Memo
"""By the number of a pose."""
_Dealt = tuple[Move, float, int]
"""A move, how much of the deck it makes up, and its cost."""
_End = tuple[int, int, tuple[int, ...]]
"""A world, the harm on the way there as a trail, and the cells visited."""


class Fan(NamedTuple):
    harm: float
    """The cost of the damage that a card drawn at random can't help doing."""
    edges: list[tuple[int, Edge]]
    """Each with the pose that it leads to."""
    visits: list[tuple[int, Edge]]
    """Each with the cell that it visits."""


class Fans:
    """Where a deck leads from each pose. Most cards only steer, and their part serves every map."""

    def __init__(self, repertoire: Repertoire) -> None:
        self.repertoire, self.mask = repertoire, repertoire.steering
        self.poses: list[int] = []
        self.numbers: dict[int, int] = {}
        self._deck = [
            (move, share / len(moves), _cost_of(share))
            for share, moves in repertoire.shares()
            for move in moves
        ]
        self._rest = repertoire.first_round & ~self.mask
        self._anywhere: dict[int, tuple[Fan, list[_Dealt]]] = {}

    def number(self, world: int) -> int:
        pose = world & self.mask
        if (number := self.numbers.get(pose)) is None:
            number = self.numbers[pose] = len(self.poses)
            self.poses.append(pose)
        return number

    def at_rest(self, cell: int, heading: int) -> int:
        """The number of the pose there, with the gauges at their starts."""
        registers = self.repertoire.registers
        gauges = registers.pose(self.repertoire.first_round).gauges
        return self.number(registers.posed(0, Pose(cell, heading, gauges)))

    def stand_in(self, surveyed: Container[int | None], pose: int) -> int:
        """The number of the pose if it was surveyed, or else of one like it that was."""
        if self.numbers.get(pose) in surveyed:
            return self.numbers[pose]
        cell, heading, _ = self.repertoire.registers.pose(pose)
        notch = 360 // self.repertoire.game.driving.headings
        return self.at_rest(cell, heading - heading % notch)

    def at(self, ends: "_Ends", pose: int) -> Fan:
        if pose not in self._anywhere:
            world = self.poses[pose] | self._rest
            fixed = [dealt for dealt in self._deck if ends.is_fixed(world, dealt[0])]
            others = [
                (ends.plainest(world, dealt[0]), *dealt[1:])
                for dealt in self._deck
                if dealt not in fixed
            ]
            self._anywhere[pose] = self._widened(Fan(0, [], []), ends, pose, fixed), others
        fan, others = self._anywhere[pose]
        return self._widened(fan, ends, pose, others)

    def _widened(self, fan: Fan, ends: "_Ends", pose: int, deck: Iterable[_Dealt]) -> Fan:
        harm, edges, visits = fan.harm, fan.edges[:], fan.visits[:]
        world, mask, numbers = self.poses[pose] | self._rest, self.mask, self.numbers
        harms, over = self.repertoire.harms, self.repertoire.registers.over
        lost = over.bits(LOST)
        for move, share, cost in deck:
            least = WRECK
            for end, trail, visited in ends.of(world, move):
                if end & lost == lost:
                    continue
                damage = trail and harms[trail]
                if damage < least:
                    least = damage
                edge = pose, cost + damage
                for cell in visited:
                    visits.append((cell, edge))
                if (after := numbers.get(end & mask)) is None:
                    after = self.number(end)
                if after != pose:
                    edges.append((after, edge))
            harm += share * least
        return Fan(harm, edges, visits)


class _Ends:
    """Where whole moves end on one map, which they leave as it is: their stretches, joined up."""

    def __init__(self, repertoire: Repertoire, answers: Answers) -> None:
        self._repertoire, self._answers = repertoire, answers
        self._transitions, registers = repertoire.transitions, repertoire.registers
        self._harm = registers.damage.mask | registers.off_road.mask
        self._kept = repertoire.kept & registers.trail
        self._known: defaultdict[Move, dict[int, Sequence[_End]]] = defaultdict(dict)

    def is_fixed(self, world: int, move: Move) -> bool:
        """Whether the move goes the same way from this world on any map."""
        if move.fork:
            return move.fork == "wildcard" and (not move.then or self.is_fixed(world, move.then))
        results = self._transitions.results(self._answers, world, move)
        return self._transitions.is_fixed(self._answers, world, move) and all(
            self.is_fixed(it.after(world) + (it.trail & self._kept), it.onward)
            for it in results
            if it.onward
        )

    def plainest(self, world: int, move: Move) -> Move:
        return move if move.fork else self._transitions.plainest(self._answers, world, move)

    def of(self, world: int, move: Move) -> Sequence[_End]:
        known = self._known[move]
        if (ends := known.get(world)) is None:
            ends = known[world] = self._joined(world, move)
        return ends

    def _joined(self, world: int, move: Move) -> Sequence[_End]:
        if move.fork:
            options = self._repertoire.options(move) if move.fork == "die" else ()
            firsts = [end for option in options for end in self.of(world, option)] or [
                (world, 0, ())
            ]
            return [end for first in firsts for end in self._after(*first, move.then)][:_MOST_ENDS]
        ends: list[_End] = []
        results = self._transitions.results(self._answers, world, move)
        for written, cleared, trail, _, onward, visited, _ in results:
            after = ((world | written) ^ cleared) + (trail & self._kept)
            if onward is None:
                ends.append((after, trail & self._harm, visited))
            else:
                ends += self._after(after, trail & self._harm, visited, onward)
        return ends if len(ends) < _MOST_ENDS else list(dict.fromkeys(ends))[:_MOST_ENDS]

    def _after(
        self, world: int, trail: int, visited: tuple[int, ...], move: Move | None
    ) -> Sequence[_End]:
        if move is None:
            return [(world, trail, visited)]
        ends = self.of(world, move)
        if trail or visited:
            return [(end, trail + more, visited + also) for end, more, also in ends]
        return ends


class Survey:
    def __init__(self, fans: Fans, answers: Answers) -> None:
        self.board, self.fans = answers.board, fans
        self._registers = fans.repertoire.registers
        self._into: defaultdict[int, list[Edge]] = defaultdict(list)
        self._visits: defaultdict[int, list[Edge]] = defaultdict(list)
        self._distances: dict[Hashable, list[int]] = {}
        self._between: dict[tuple[int, int, int], int] = {}
        self.risks: dict[int, int] = {}
        """For each pose surveyed, the cost of the chance that a stray card does damage there."""
        self._explore(_Ends(fans.repertoire, answers))
        self._size = len(fans.poses)
        self._by_cell: defaultdict[int, list[int]] = defaultdict(list)
        for pose in self.risks:
            self._by_cell[self._registers.vehicle.cell.of(fans.poses[pose])].append(pose)
        self.numbers = Memo(partial(fans.stand_in, self.risks))
        """Of each pose, or of one that can stand in if it wasn't surveyed."""
        self._is_a_sketch = False

    def sketch(self, board: Board) -> "Survey":
        """From a survey of open ground, one of this board that knows only of its collectibles.

        All such sketches share their tables.
        """
        other = copy(self)
        other.board, other._is_a_sketch, other._between = board, True, {}
        return other

    def pose(self, world: int) -> int:
        return self.numbers[world & self.fans.mask]

    def distances(self, cell: int, within: int = 0) -> list[int]:
        """By pose number: to a visit of the cell's collectible, or else to standing so near it."""
        ground = self.board.grounds[cell]
        visits = ground.collectible and not within
        if (key := (cell, within, visits, ground.arrow if visits else None)) not in self._distances:
            if visits:
                seeds = self._visits_of(cell)
            else:
                seeds = [(pose, 0) for pose in self.poses_near(cell, within)]
            self._distances[key] = self._search(seeds)
        return self._distances[key]

    def _visits_of(self, cell: int) -> list[Edge]:
        if not self._is_a_sketch:
            return self._visits[cell]
        arrow, pose_of = self.board.grounds[cell].arrow, self._registers.pose
        there = {pose: pose_of(self.fans.poses[pose]).heading for pose in self._by_cell[cell]}
        ends = (pose for pose in there if arrow in (None, there[pose]))
        return [edge for pose in ends for edge in self._into[pose] if edge[0] not in there]

    def distances_to_any(self, cells: Iterable[int]) -> Memo:
        tables = [self.distances(cell) for cell in cells]
        return Memo(lambda pose: min(map(itemgetter(pose), tables)))

    def between(self, cell: int, within: int, distances: Distances) -> float:
        """From near the cell to where the distances lead, after a fairly good arrival."""
        key = cell, within, id(distances)
        if key not in self._between:
            found = sorted(distances[pose] for pose in self.poses_near(cell, within)) or [FAR]
            self._between[key] = found[len(found) // 4]
        return self._between[key]

    def poses_near(self, cell: int, within: int) -> list[int]:
        return [
            pose
            for other, poses in self._by_cell.items()
            if self.board.distance(cell, other) <= within
            for pose in poses
        ]

    def _explore(self, ends: _Ends) -> None:
        poses = [
            self.fans.at_rest(cell, heading)
            for cell in range(len(self.board.grounds))
            for heading in range(0, 360, 360 // self.board.driving.headings)
        ]
        self.risks = risks = dict.fromkeys(poses, 0)
        into, budget = self._into, _MOST_WAYS
        for pose in poses:
            harm, edges, visits = self.fans.at(ends, pose)
            risks[pose] = round(_STRAY * harm)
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

    def _search(self, seeds: Iterable[Edge]) -> list[int]:
        """Backward from the goal, with a bucket for each distance."""
        distances, into, risks = [FAR] * self._size, self._into, self.risks
        buckets: list[list[int]] = [[] for _ in range(FAR)]
        for pose, cost in seeds:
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
