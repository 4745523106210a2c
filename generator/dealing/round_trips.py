"""The quick proof that a map can be played: a round trip from the start to each collectible.

No trip takes damage or touches another collectible's cell, so it is there whatever has been taken,
and whatever lies in its place. Each ends in the very pose that the game began with, so they can be
strung together in any order. The way back is checked for every spare, at every rotation, and for
a hole.
"""

from collections import deque
from collections.abc import Iterator

from generator.dealing.grid import SIDES, Grid
from generator.dealing.hops import Footing, Hops, Stance, Stances, count_stances, hops_of
from generator.engine.board import Ground
from generator.model.game import Game
from generator.model.table import Table

_MOST_STANCES = 256
"""A vehicle with more would make this proof slower than a search."""
_NONE: Stances = frozenset()


def has_round_trips(game: Game, grid: Grid, table: Table) -> bool:
    """False means only that this proof fails: it knows no move of more than one tile."""
    if count_stances(game) > _MOST_STANCES:
        return False
    hops = hops_of(game)
    start, home = table.start_cell, (table.headings[0], table.gauges)
    walk = _Walk(hops, grid, [hops.footing(Ground.of(placed)) for placed in table.map], start, home)
    pad = walk.footings[start]
    arrivals: dict[int, Stances] = {}
    for cell, stances in walk.spread(start, pad, hops.steer(pad, home)):
        if walk.footings[cell].ground.collectible:
            arrivals[cell] = arrivals.get(cell, _NONE) | stances
    if len(arrivals) < game.rules.collectibles:
        return False

    # Every heading is tried, not just the rival's, so that teams get the same map as one crew.
    headings = pad.ground.exits or range(0, 360, 360 // game.driving.headings)
    if not walk.returns(start, pad, frozenset((heading, table.gauges) for heading in headings)):
        return False
    designs = {spare.tile.id: spare for spare in table.spares}.values()
    turned = [Ground.of(spare._replace(rotation=turn)) for spare in designs for turn in SIDES]
    spares = {spare.kind: spare for spare in map(hops.footing, turned)}.values()
    return all(
        walk.returns(cell, left, stances)
        for cell, stances in arrivals.items()
        for left in (*spares, hops.footing(Ground.of(table.map[cell], hole=True)))
    )


class _Walk:
    def __init__(self, hops: Hops, grid: Grid, footings: list[Footing], start: int, home: Stance):
        self.hops, self.footings, self.start, self.home = hops, footings, start, home
        self.neighbours = grid.neighbours
        self.homeward: set[tuple[int, Stances]] = set()
        """Where a vehicle has already been found to have a way home."""

    def returns(self, cell: int, footing: Footing, stances: Stances) -> bool:
        """Whether there is a way home from each of the stances."""
        steered = {self.hops.steer(footing, stance) for stance in stances}
        return all(self._returns(cell, footing, each) for each in steered)

    def _returns(self, cell: int, footing: Footing, stances: Stances) -> bool:
        if cell == self.start and self.home in stances:
            return True
        for side, other in self.neighbours[cell].items():
            target = self.footings[other]
            if target.ground.collectible:
                continue
            beside = other, self.hops.hop(footing, side, target, stances)
            if beside in self.homeward or any(
                place in self.homeward or (place[0] == self.start and self.home in place[1])
                for place in self.spread(other, target, beside[1])
            ):
                self.homeward.add(beside)
                return True
        return False

    def spread(
        self, cell: int, footing: Footing, stances: Stances
    ) -> Iterator[tuple[int, Stances]]:
        """Where a vehicle can get to, and how. It goes no farther than a collectible."""
        known = {cell: stances}
        frontier = deque([(cell, footing, stances)] if stances else [])
        yield cell, stances
        while frontier:
            cell, footing, stances = frontier.popleft()
            for side, other in self.neighbours[cell].items():
                target, before = self.footings[other], known.get(other, _NONE)
                after = self.hops.hop(footing, side, target, stances)
                if not after <= before:
                    known[other] = before | after if before else after
                    yield other, after
                    if not target.ground.collectible:
                        frontier.append((other, target, after))
