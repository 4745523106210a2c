"""Where a deck can take the vehicle from one pose, and at what cost, in tenths of a common card."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.bots.foresight import Foresight, Move, Result
from generator.bots.looks import Answers
from generator.bots.trail import FIELD

CARD = 10
DAMAGE = 8 * CARD
_MOST_ENDS = 64
"""Of one card from one pose."""

Edge = tuple[int, int]
"""The pose that it starts from, and its cost."""
_Dealt = tuple[Move, float, int]
"""A move, how much of the deck it makes up, and its cost."""


class Fan(NamedTuple):
    harm: float
    """The damage that a card drawn at random can't help doing."""
    edges: list[tuple[int, Edge]]
    """Each with the pose that it leads to."""
    visits: list[tuple[int, Edge]]
    """Each with the cell that it visits."""


class Fans:
    """One deck's. Most cards only steer or work a gauge, and their part serves every map."""

    def __init__(self, foresight: Foresight, shares: Mapping[Move, float]) -> None:
        """`shares` is how much of the deck each move makes up."""
        self.foresight = foresight
        self._deck = [(move, share, _cost_of(share)) for move, share in shares.items()]
        self._anywhere: dict[int, tuple[Fan, list[_Dealt]]] = {}

    def at(self, ends: "Ends", pose: int) -> Fan:
        if pose not in self._anywhere:
            is_fixed = self.foresight.is_fixed
            fixed = [dealt for dealt in self._deck if is_fixed(ends.answers, pose, dealt[0])]
            others = [dealt for dealt in self._deck if dealt not in fixed]
            self._anywhere[pose] = _widened(Fan(0, [], []), ends, pose, fixed), others
        fan, others = self._anywhere[pose]
        return _widened(fan, ends, pose, others)


class Ends:
    """Where whole moves end on one map: their stretches, joined up."""

    def __init__(self, foresight: Foresight, answers: Answers) -> None:
        self.answers, self._results = answers, foresight.results
        self._known: defaultdict[Move, dict[int, Sequence[Result]]] = defaultdict(dict)

    def of(self, pose: int, move: Move) -> Sequence[Result]:
        """Of a trail, only the damage is kept."""
        known = self._known[move]
        if pose in known:
            return known[pose]
        ends: list[Result] = []
        for result in self._results(self.answers, pose, move):
            after, trail, visited, off_road, onward = result
            if onward is None:
                ends.append(result)
                continue
            for end, more, also, later, _ in self.of(after, onward):
                ends.append((end, trail + more & FIELD, visited + also, off_road or later, None))
        known[pose] = ends = ends if len(ends) < 3 else list(dict.fromkeys(ends))[:_MOST_ENDS]
        return ends


def _widened(fan: Fan, ends: Ends, pose: int, deck: Iterable[_Dealt]) -> Fan:
    harm, edges, visits = fan.harm, fan.edges[:], fan.visits[:]
    off_road_damage = ends.answers.board.driving.off_road_damage
    for move, share, cost in deck:
        least = FIELD
        for after, trail, visited, off_road, _ in ends.of(pose, move):
            damage = (trail & FIELD) + off_road * off_road_damage
            if damage < least:
                least = damage
            edge = pose, cost + DAMAGE * damage
            for cell in visited:
                visits.append((cell, edge))
            if after != pose:
                edges.append((after, edge))
        harm += share * least
    return Fan(harm, edges, visits)


def _cost_of(share: float) -> int:
    """A rare card has to be waited for."""
    return round(CARD * (0.6 + 0.12 / (share + 0.03)))
