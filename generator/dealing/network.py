"""Planning roads or rails: which sides of each cell they reach, before any tile is chosen.

Links between neighbours are made and broken, so exits always meet. The search is for a plan
whose shapes (bend, straight, junction and so on) are all among the tiles in the box.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from generator.dealing.dice import Dice
from generator.dealing.grid import SIDES, Grid
from generator.model.table import Placed

_STEPS_A_CELL = 120
_UPHILL_ODDS = 40
"""One change in so many is kept though it needs a tile too many, to get out of a rut."""


def bits(sides: Iterable[int]) -> int:
    """Some sides as a number: north is 1, east 2, south 4 and west 8."""
    return sum({1 << side // 90 for side in sides})


@cache
def turned(sides: int, rotation: int) -> int:
    return (sides * 0b10001 << rotation // 90 >> 4) & 0b1111


@cache
def shape(sides: int) -> int:
    """The same for every rotation of the sides."""
    return min(turned(sides, rotation) for rotation in SIDES)


def plan_network(
    grid: Grid, landmarks: Mapping[int, Placed], plain: Iterable[Placed], gates: int, dice: Dice
) -> list[int]:
    """The sides for each cell. If the tiles allow no perfect plan, it is a near one.

    Up to `gates` roads lead off the map.
    """
    # What is left of each shape, for each role. Collectibles may swap places among themselves.
    tiles = [placed.tile for placed in (*landmarks.values(), *plain)]
    supply = Counter((tile.role, shape(bits(tile.exits))) for tile in tiles)
    left = {role: [supply[role, sides] for sides in range(16)] for role, _ in supply}
    pools = [left[landmarks[c].tile.role if c in landmarks else "plain"] for c in grid.cells]

    outward = _choose_gates(grid, landmarks, gates, dice)
    shapes = [_shapes_with(gate) for gate in outward]
    links = [
        (cell, bits([side]), around[side], bits([side + 180]))
        for cell, around in enumerate(grid.neighbours)
        for side in (0, 90)
        if side in around
    ]
    plan = [0] * len(grid.cells)
    mean_exits = sum(len(tile.exits) for tile in tiles) * 100 // len(tiles)
    for one, out, other, back in links:
        if dice.below(340) < mean_exits:
            plan[one] |= out
            plan[other] |= back
    for cell in grid.cells:
        pools[cell][shapes[cell][plan[cell]]] -= 1

    def toggle(cell: int, side: int) -> int:
        """Change one side of a cell, and say by how much the shortage of tiles grows."""
        pool, old = pools[cell], shapes[cell][plan[cell]]
        plan[cell] ^= side
        new = shapes[cell][plan[cell]]
        pool[old] += 1
        pool[new] -= 1
        return (pool[new] < 0) - (pool[old] <= 0)

    shortage = -sum(count for pool in left.values() for count in pool if count < 0)
    for _ in range(_STEPS_A_CELL * len(plan)):
        if not shortage:
            break
        one, out, other, back = links[dice.below(len(links))]
        change = toggle(one, out) + toggle(other, back)
        if change <= 0 or not dice.below(_UPHILL_ODDS**change):
            shortage += change
        else:
            toggle(other, back)
            toggle(one, out)
    return [_with_gate(sides, gate) for sides, gate in zip(plan, outward, strict=True)]


def _choose_gates(grid: Grid, landmarks: Mapping[int, Placed], count: int, dice: Dice) -> list[int]:
    """For each cell, the side on which a road leaves the map, if one does."""
    ways_out = [
        (cell, side)
        for cell, around in enumerate(grid.neighbours)
        for side in SIDES
        if side not in around and cell not in landmarks
    ]
    chosen = dict(dice.shuffled(ways_out)[:count])
    return [bits([chosen[cell]]) if cell in chosen else 0 for cell in grid.cells]


def _with_gate(sides: int, gate: int) -> int:
    # A road that led nowhere but off the map would be a dead end in disguise.
    return sides | gate if sides.bit_count() > 1 else sides


@cache
def _shapes_with(gate: int) -> tuple[int, ...]:
    return tuple(shape(_with_gate(sides, gate)) for sides in range(16))
