"""Where the start and the collectibles go: well apart, and all over the map."""

from collections.abc import Sequence
from itertools import combinations

from generator.dealing.dice import Dice
from generator.dealing.grid import SIDES, Grid
from generator.dealing.stock import Stock
from generator.model.tiles import Tile

_TRIES = 12


def choose_sites(grid: Grid, stock: Stock, dice: Dice) -> list[int]:
    """A cell for the start, then one for each collectible."""
    best: list[int] = []
    least = 0
    for _ in range(_TRIES):
        sites = _scatter(grid, stock, dice)
        crowding = bunching(grid, sites[0], sites[1:])
        if not best or crowding < least:
            best, least = sites, crowding
        if not least:
            break
    return best


def bunching(grid: Grid, start: int, collectibles: Sequence[int]) -> int:
    """How often collectibles touch each other or the start, or all shun a part of the map."""
    touching = sum(one in grid.touching[other] for one, other in combinations(collectibles, 2))
    too_near = sum(cell in collectibles for cell in grid.neighbours[start].values())
    if len(collectibles) < 4:
        return touching + too_near
    rows, columns = zip(*(divmod(cell, grid.columns) for cell in collectibles), strict=True)
    spans = ((rows, grid.rows), (columns, grid.columns))
    return touching + too_near + sum(3 * (max(on) - min(on) + 1) < 2 * size for on, size in spans)


def _scatter(grid: Grid, stock: Stock, dice: Dice) -> list[int]:
    free = dice.shuffled(grid.cells)
    start = max(free, key=lambda cell: len(grid.neighbours[cell]))
    free.remove(start)
    sites = [start]
    near = set(grid.neighbours[start].values())
    for placed in stock.collectibles:
        good = (cell for cell in free if cell not in near and _fits(grid, cell, placed.tile))
        site = next(good, free[0])
        free.remove(site)
        sites.append(site)
        near |= grid.touching[site]
    return sites


def _fits(grid: Grid, cell: int, tile: Tile) -> bool:
    """Whether the tile can be turned so that none of its exits leaves the map."""
    around = grid.neighbours[cell]
    return any(all((side + turn) % 360 in around for side in tile.exits) for turn in SIDES)
