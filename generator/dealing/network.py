"""Planning roads or rails: which sides of each cell they reach, before any tile is chosen.

Links between neighbours are made and broken, so exits always meet. The search is for a plan
whose shapes (bend, straight, junction and so on) are all among the tiles in the box.
"""

from collections.abc import Iterable, Mapping
from functools import cache

from generator.dealing.dice import Dice
from generator.dealing.grid import SIDES, Grid
from generator.model.table import Placed
from generator.model.tiles import Tile

_BITS = {0: 1, 90: 2, 180: 4, 270: 8}
_STEPS_A_CELL = 120
_UPHILL_ODDS = 40
"""One change in so many is kept though it needs a tile too many, to get out of a rut."""

_Link = tuple[int, int, int, int]
"""A cell and one of its sides, then its neighbour there and the side that faces back."""


def bits(sides: Iterable[int]) -> int:
    """Some sides as a number, with a bit for each."""
    return sum({_BITS[side] for side in sides})


@cache
def turned(sides: int, rotation: int) -> int:
    return (sides * 0b10001 << rotation // 90 >> 4) & 0b1111


@cache
def shape(sides: int) -> int:
    """The same for every rotation of the sides."""
    return min(turned(sides, rotation) for rotation in SIDES)


def misfit(sides: int, wanted: int) -> int:
    """A missing exit cuts the network, which is worse than one too many."""
    turns = (turned(sides, rotation) for rotation in SIDES)
    return min(3 * (wanted & ~turn).bit_count() + (turn & ~wanted).bit_count() for turn in turns)


def plan_network(
    grid: Grid, landmarks: Mapping[int, Placed], plain: Iterable[Placed], gates: int, dice: Dice
) -> list[int]:
    """The sides for each cell. If the tiles allow no perfect plan, it is a near one.

    Up to `gates` roads or tracks lead off the map.
    """
    outward = _choose_gates(grid, landmarks, gates, dice)
    tiles = [placed.tile for placed in (*landmarks.values(), *plain)]
    plan = _Plan(grid, landmarks, tiles, outward)
    links = plan.links
    # Thin the full lattice out to about as many links as the tiles have, for variety.
    mean_exits = sum(len(tile.exits) for tile in tiles) * 100 // len(tiles)
    for link in dice.shuffled(links):
        if dice.below(330) >= mean_exits:
            plan.toggle(link)
            if plan.is_split_at(link):
                plan.toggle(link)
    for _ in range(_STEPS_A_CELL * len(grid.cells)):
        if not plan.shortage:
            break
        link = links[dice.below(len(links))]
        change = plan.toggle(link)
        if (change > 0 and dice.below(_UPHILL_ODDS**change)) or plan.is_split_at(link):
            plan.toggle(link)
    return [_with_gate(sides, gate) for sides, gate in zip(plan.sides, outward, strict=True)]


class _Plan:
    """It begins with every cell linked to all its neighbours."""

    def __init__(
        self, grid: Grid, landmarks: Mapping[int, Placed], tiles: list[Tile], gates: list[int]
    ) -> None:
        self.links = [
            (cell, _BITS[side], around[side], _BITS[side + 180])
            for cell, around in enumerate(grid.neighbours)
            for side in (0, 90)
            if side in around
        ]
        self.sides = [bits(around) for around in grid.neighbours]
        self._shapes = [_shapes_with(gate) for gate in gates]
        roles = [landmarks[c].tile.role if c in landmarks else "plain" for c in grid.cells]
        # A collectible may leave a hole, so no other part of the network may hang on one.
        self._lasting = [
            [
                (_BITS[side], other)
                for side, other in around.items()
                if roles[other] != "collectible"
            ]
            for around in grid.neighbours
        ]
        self._roles = roles
        # How many tiles of each shape are left for a cell. Collectibles may swap places.
        left = {role: [0] * 16 for role in roles}
        self._left = [left[role] for role in roles]
        for tile in tiles:
            left.get(tile.role, [0] * 16)[shape(bits(tile.exits))] += 1
        for cell in grid.cells:
            self._left[cell][self._shapes[cell][self.sides[cell]]] -= 1
        self.shortage = -sum(min(count, 0) for counts in left.values() for count in counts)

    def toggle(self, link: _Link) -> int:
        """Make or break a link, and say by how much the shortage of tiles grows."""
        change = 0
        for cell, side in (link[:2], link[2:]):
            left, shapes = self._left[cell], self._shapes[cell]
            old = shapes[self.sides[cell]]
            self.sides[cell] ^= side
            new = shapes[self.sides[cell]]
            left[old] += 1
            left[new] -= 1
            change += (left[new] < 0) - (left[old] <= 0)
        self.shortage += change
        return change

    def is_split_at(self, link: _Link) -> bool:
        """Whether two cells that both have road or track are left with no way between them."""
        one, out, other, _ = link
        sides = self.sides
        if sides[one] & out or not (sides[one] and sides[other]):
            return False
        if "collectible" in (self._roles[one], self._roles[other]):
            return False
        found = [one]
        for cell in found:
            for side, beside in self._lasting[cell]:
                if sides[cell] & side and beside not in found:
                    if beside == other:
                        return False
                    found.append(beside)
        return True


def _choose_gates(grid: Grid, landmarks: Mapping[int, Placed], count: int, dice: Dice) -> list[int]:
    """For each cell, the side on which a road leaves the map, if one does."""
    ways_out = [
        (cell, side)
        for cell, around in enumerate(grid.neighbours)
        for side in SIDES
        if side not in around and cell not in landmarks
    ]
    chosen = dict(dice.shuffled(ways_out)[:count])
    return [_BITS[chosen[cell]] if cell in chosen else 0 for cell in grid.cells]


def _with_gate(sides: int, gate: int) -> int:
    # A road that led nowhere but off the map would be a dead end in disguise.
    return sides | gate if sides.bit_count() > 1 else sides


@cache
def _shapes_with(gate: int) -> tuple[int, ...]:
    return tuple(shape(_with_gate(sides, gate)) for sides in range(16))
