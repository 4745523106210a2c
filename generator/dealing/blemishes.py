"""What makes a map ugly or unfair, though it could be played."""

from itertools import combinations

from generator.dealing.grid import Grid, exits, joined
from generator.dealing.layout import is_arrow_clear, lone_twins
from generator.dealing.sites import bunching
from generator.dealing.stock import has_twin, is_quiet
from generator.model.driving import Driving
from generator.model.table import Table


def count_blemishes(grid: Grid, driving: Driving, table: Table) -> int:
    laid = dict(enumerate(table.map))
    start = table.start_cell
    collectibles = [cell for cell in laid if laid[cell].tile.role == "collectible"]
    count = bunching(grid, start, collectibles) + len(lone_twins(table.map))
    twins = [cell for cell in laid if has_twin(laid[cell].tile)]
    count += sum(
        laid[one].tile == laid[other].tile and other in grid.neighbours[one].values()
        for one, other in combinations(twins, 2)
    )
    quiet = {cell for cell in laid if is_quiet(laid[cell].tile)}
    count += sum(not is_arrow_clear(grid, cell, laid[cell], quiet) for cell in laid)
    count += len(set(grid.neighbours[start].values()) - quiet)
    if driving.network != "none":
        count += _network_blemishes(grid, table)
    return count


def _network_blemishes(grid: Grid, table: Table) -> int:
    sides = [exits(placed) for placed in table.map]
    links: list[list[int]] = []
    count = 0
    for cell, around in enumerate(grid.neighbours):
        inward = sides[cell] & around.keys()
        links.append([around[s] for s in inward if (s + 180) % 360 in sides[around[s]]])
        stubs = len(inward) - len(links[cell])
        count += stubs + (len(links[cell]) == 1)
    # The network has to hold together without its collectibles, since they may leave holes.
    lasting = {c for c in grid.cells if sides[c] and table.map[c].tile.role != "collectible"}
    return count + len(lasting - joined(table.start_cell, links, lasting))
