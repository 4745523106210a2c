"""What the engine lets a vehicle do on one tile, and from one tile to the next.

Each answer is worked out on a board of holes that has only those tiles on it. So it holds wherever
they lie and whatever is round them, and is remembered from one map to the next.

The gauges of modules are held where they start. Each would multiply the work by its length, and to
run out of fuel is no fault of the map.
"""

from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

from generator.core.traits import is_local
from generator.dealing.moves import Instructions, driving_cards, is_safe, travels
from generator.engine.board import Board, Ground, Pose
from generator.engine.lookahead import Glances, Way, in_each_slot
from generator.model.driving import Gauge
from generator.model.game import Game
from generator.model.table import Placed
from generator.model.tiles import Tile

Stance = tuple[int, tuple[int, ...]]
"""A heading and the gauges: a pose, less its cell."""
Stances = frozenset[Stance]

_SIDE, _MIDDLE = 5, 12
_HOLE = Ground.of(Placed(Tile(name="Hole")), hole=True)


class Footing(NamedTuple):
    """A tile on the map, with a number that it shares with all that behave like it."""

    ground: Ground
    kind: int


class Hops:
    def __init__(self, game: Game, local: Instructions, onward: Instructions):
        rules = {"rows": _SIDE, "columns": _SIDE, "hole_damage": 1}
        probe = replace(game, rules=game.rules.model_copy(update=rules))
        self._holes = Board(probe, [_HOLE] * _SIDE**2)
        glances = {instruction: Glances(*instruction) for instruction in local}
        self._local, self._onward = list(glances.values()), [glances[each] for each in onward]
        self._stances, self._own = count_stances(game), len(_own_gauges(game))
        self._steered: dict[tuple[int, Stance], Stances] = {}
        self._hopped: dict[tuple[int, int, int, Stances], Stances] = {}

    def footing(self, ground: Ground) -> Footing:
        return Footing(ground, ground.look)

    def steer(self, on: Footing, stance: Stance) -> Stances:
        """Every stance that a vehicle can take up from this one, without leaving the tile."""
        if (on.kind, stance) not in self._steered:
            board = self._holes.changed(_MIDDLE, on.ground)
            found, frontier = {stance}, [stance]
            while frontier and len(found) < self._stances:
                if known := self._steered.get((on.kind, here := frontier.pop())):
                    found |= known
                    continue
                for way in _safe_ways(board, here, self._local):
                    if (after := self._after(here, way.pose)) not in found:
                        found.add(after)
                        frontier.append(after)
            self._steered[on.kind, stance] = frozenset(found)
        return self._steered[on.kind, stance]

    def hop(self, source: Footing, side: int, target: Footing, stances: Stances) -> Stances:
        """The stances in which a collectible can be visited, or that another tile then allows."""
        key = (source.kind, side, target.kind, stances)
        if key not in self._hopped:
            self._hopped[key] = self._try_hop(source, side, target, stances)
        return self._hopped[key]

    def _try_hop(self, source: Footing, side: int, target: Footing, stances: Stances) -> Stances:
        off_network = self._holes.driving.network != "none" and side not in source.ground.exits
        if off_network or not is_local((target.ground.tile.program, target.ground.gate)):
            return frozenset()
        cell, _ = self._holes.neighbours[_MIDDLE][side]
        board = self._holes.changed(_MIDDLE, source.ground).changed(cell, target.ground)
        found: set[Stance] = set()
        for stance in stances:
            for way in _safe_ways(board, stance, self._onward):
                if way.pose.cell != cell or (after := self._after(stance, way.pose)) in found:
                    continue
                if not target.ground.collectible:
                    found |= self.steer(target, after)
                elif way.visited:
                    found.add(after)
            if len(found) == self._stances:
                break
        return frozenset(found)

    def _after(self, before: Stance, pose: Pose) -> Stance:
        return pose.heading, pose.gauges[: self._own] + before[1][self._own :]


def _safe_ways(board: Board, stance: Stance, cards: list[Glances]) -> list[Way]:
    pose = Pose(_MIDDLE, *stance)
    return [way for card in cards for way in card.ways(board, pose) if is_safe(board, way)]


def _own_gauges(game: Game) -> tuple[Gauge, ...]:
    """They come before those of its modules."""
    return (game.unstacked or game).gauges


def count_stances(game: Game) -> int:
    return game.driving.headings * prod(len(gauge.values) for gauge in _own_gauges(game))


def hops_of(game: Game) -> Hops:
    cards = [card for card in driving_cards(game) if is_local(card.program)]
    local = in_each_slot(game, cards)
    onward = in_each_slot(game, [card for card in cards if travels(card)])
    shelf = _shelf(game.driving, game.gauges, _own_gauges(game), game.outline.always, local)
    if not shelf:
        shelf.append(Hops(game, local, onward))
    return shelf[0]


@lru_cache(maxsize=16)
def _shelf(*vehicle: object) -> list[Hops]:
    """Kept by value, since a worker is sent a fresh copy of the game with each task."""
    return []
