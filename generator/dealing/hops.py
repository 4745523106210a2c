"""What the engine lets a vehicle do on one tile, and from one tile to the next.

Each answer is worked out on a board of holes that has only those tiles on it. So it holds wherever
they lie and whatever is round them, and is remembered from one map to the next.
"""

from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

from generator.dealing.moves import Instruction, driving_cards, instructions, safe_ways, travels
from generator.engine.board import Board, Ground, Pose
from generator.model.cards import Card
from generator.model.conditions import Standing
from generator.model.effects import If, Move, Warp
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
    def __init__(self, game: Game, local: tuple[Instruction, ...], onward: tuple[Instruction, ...]):
        rules = {"rows": _SIDE, "columns": _SIDE, "hole_damage": 10**6}
        probe = replace(game, rules=game.rules.model_copy(update=rules))
        self._holes = Board(probe, [_HOLE] * _SIDE**2)
        self._local, self._onward = local, onward
        self._stances = count_stances(game)
        self._kinds: dict[object, int] = {}
        self._steered: dict[tuple[int, Stance], Stances] = {}
        self._hopped: dict[tuple[int, int, int, Stances], Stances] = {}

    def footing(self, ground: Ground) -> Footing:
        tile = ground.tile
        ways_out = (ground.exits, tuple(sorted(ground.signs.items())), ground.arrow)
        nature = (tile.height, tile.blocked, tile.condition, tile.do, ground.collectible)
        key = (ways_out, nature, ground.hole)
        return Footing(ground, self._kinds.setdefault(key, len(self._kinds)))

    def steer(self, on: Footing, stance: Stance) -> Stances:
        """Every stance that a vehicle can take up from this one, without leaving the tile."""
        if (on.kind, stance) not in self._steered:
            board = self._holes.changed(_MIDDLE, on.ground)
            found, frontier = {stance}, [stance]
            while frontier and len(found) < self._stances:
                if known := self._steered.get((on.kind, here := frontier.pop())):
                    found |= known
                    continue
                for way in safe_ways(board, Pose(_MIDDLE, *here), self._local):
                    if (after := way.pose[1:]) not in found:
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
        if off_network or not _is_local(target.ground.tile):
            return frozenset()
        cell, _ = self._holes.neighbours[_MIDDLE][side]
        board = self._holes.changed(_MIDDLE, source.ground).changed(cell, target.ground)
        found: set[Stance] = set()
        for stance in stances:
            for way in safe_ways(board, Pose(_MIDDLE, *stance), self._onward):
                if way.pose.cell != cell or (after := way.pose[1:]) in found:
                    continue
                if not target.ground.collectible:
                    found |= self.steer(target, after)
                elif way.visited:
                    found.add(after)
            if len(found) == self._stances:
                break
        return frozenset(found)


def count_stances(game: Game) -> int:
    return game.driving.headings * prod(len(gauge.values) for gauge in game.gauges)


def hops_of(game: Game) -> Hops:
    cards = [card for card in driving_cards(game) if _is_local(card)]
    local = instructions(game, cards)
    onward = instructions(game, [card for card in cards if travels(card)])
    shelf = _shelf(game.driving, game.gauges, local)
    if not shelf:
        shelf.append(Hops(game, local, onward))
    return shelf[0]


@lru_cache(maxsize=16)
def _shelf(*vehicle: object) -> list[Hops]:
    """Kept by value, since a worker is sent a fresh copy of the game with each task."""
    return []


def _is_local(card: Card) -> bool:
    """Whether what it does never depends on the rest of the map."""
    if isinstance(card.condition, Standing):
        return False
    return not any(
        isinstance(effect, Warp)
        or (isinstance(effect, Move) and effect.toward == "collectible")
        or (isinstance(effect, If) and isinstance(effect.condition, Standing))
        for effect in card.effects
    )
