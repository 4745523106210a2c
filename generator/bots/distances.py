"""How far every pose is from each cell worth going to: Dijkstra's search, over a deck's moves."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from generator.bots.priors import CARD, FAR, WRECK
from generator.bots.transitions import Answers, Move
from generator.engine.board import Board, Pose
from generator.engine.registers import LOST

if TYPE_CHECKING:
    from generator.bots.repertoire import Repertoire

_STRAY = 0.7
"""How far the next card is thought to be a matter of luck."""
_MOST_WAYS = 80_000
"""Four long gauges make millions of poses. Those nearest the gauges' starts are surveyed."""
_MOST_ENDS = 64
"""Of one card from one pose."""

Edge = tuple[int, int]
"""The number of the pose that it starts from, and its cost."""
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

    def __init__(self, repertoire: "Repertoire") -> None:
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

    def __init__(self, repertoire: "Repertoire", answers: Answers) -> None:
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
        self._gauges = self._registers.pose(fans.repertoire.first_round).gauges
        self._into: defaultdict[int, list[Edge]] = defaultdict(list)
        self._visits: defaultdict[int, list[Edge]] = defaultdict(list)
        self._distances: dict[tuple[int, int], list[int]] = {}
        self._between: dict[tuple[int, int, int], int] = {}
        self.risks: dict[int, int] = {}
        """For each pose surveyed, the cost of the chance that a stray card does damage there."""
        self._explore(_Ends(fans.repertoire, answers))
        self._size = len(fans.poses)
        self._closed: list[int] = []

    def sketch(self, board: Board) -> "Survey":
        """From a survey of open ground, a quick one of this board.

        It knows only where the collectibles are, and that no move ends on a blocked tile.
        """
        poses, pose_of = self._by_cell, self._registers.pose
        other = copy(self)
        other.board, other._distances, other._between = board, {}, {}
        other._visits, other._closed = defaultdict(list), []
        for cell, ground in enumerate(board.grounds):
            if ground.hole or ground.tile.blocked:
                other._closed += poses[cell]
            elif ground.collectible:
                there = {pose: pose_of(self.fans.poses[pose]).heading for pose in poses[cell]}
                ends = (pose for pose in there if ground.arrow in (None, there[pose]))
                edges = (edge for pose in ends for edge in self._into[pose])
                other._visits[cell] = [edge for edge in edges if edge[0] not in there]
        return other

    def pose(self, world: int) -> int:
        """The number of the world's pose, or of one that can stand in if it wasn't surveyed."""
        number = self.fans.numbers.get(world & self.fans.mask)
        if number in self.risks:
            return number
        cell, heading, _ = self._registers.pose(world)
        return self._at_rest(cell, heading - heading % (360 // self.board.driving.headings))

    def distances(self, cell: int, within: int = 0) -> list[int]:
        """By pose number: to a visit of the cell's collectible, or else to standing so near it."""
        if (cell, within) not in self._distances:
            seeds = self._visits[cell]
            if within or not self.board.grounds[cell].collectible:
                seeds = [(pose, 0) for pose in self.poses_near(cell, within)]
            self._distances[cell, within] = self._search(seeds)
        return self._distances[cell, within]

    def distances_to_any(self, cells: Iterable[int]) -> list[int]:
        return self._search([(pose, 0) for cell in cells for pose in self._by_cell[cell]])

    def between(self, cell: int, within: int, distances: list[int]) -> float:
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

    @cached_property
    def _by_cell(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for pose in self.risks:
            found[self._registers.vehicle.cell.of(self.fans.poses[pose])].append(pose)
        return found

    def _at_rest(self, cell: int, heading: int) -> int:
        return self.fans.number(self._registers.posed(0, Pose(cell, heading, self._gauges)))

    def _explore(self, ends: _Ends) -> None:
        poses = [
            self._at_rest(cell, heading)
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

    def _search(self, seeds: list[Edge]) -> list[int]:
        """Backward from the goal, with a bucket for each distance."""
        distances, into, risks = [FAR] * self._size, self._into, self.risks
        buckets: list[list[int]] = [[] for _ in range(FAR)]
        for pose in self._closed:
            distances[pose] = -1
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
        for pose in self._closed:
            distances[pose] = FAR
        return distances


def _cost_of(share: float) -> int:
    """A rare card has to be waited for."""
    return round(CARD * (0.6 + 0.12 / (share + 0.03)))
