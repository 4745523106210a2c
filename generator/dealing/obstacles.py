"""Moving the tiles that block or trouble a vehicle to where they shut nothing off."""

from collections.abc import Sequence

from generator.dealing.grid import Grid, joined
from generator.dealing.network import shape
from generator.dealing.stock import is_quiet
from generator.model.table import Placed


def place_obstacles(
    grid: Grid,
    laid: dict[int, Placed],
    cells: Sequence[int],
    plan: Sequence[int],
    links: Sequence[Sequence[int]],
) -> set[int]:
    """Swap tiles among `cells`, and give the quiet cells that can then be reached from the start.

    An obstacle stays where it fell, unless that is beside the start or cuts off a collectible.
    """
    start = next(cell for cell in laid if laid[cell].tile.role == "start")
    collectibles = [cell for cell in laid if laid[cell].tile.role == "collectible"]
    beside_start = set(grid.neighbours[start].values())
    passable = {start, *cells}

    def within_reach(*closed: int) -> int:
        reached = joined(start, links, passable.difference(closed))
        return sum(not reached.isdisjoint(links[cell]) for cell in collectibles)

    most = within_reach()
    quiet = [cell for cell in cells if is_quiet(laid[cell].tile)]
    for cell in [cell for cell in cells if cell not in quiet]:
        alike = (other for other in (cell, *quiet) if shape(plan[other]) == shape(plan[cell]))
        good = (
            other for other in alike if other not in beside_start and within_reach(other) >= most
        )
        site = next(good, cell)
        if site != cell:
            laid[cell], laid[site] = laid[site], laid[cell]
            quiet.remove(site)
            quiet.append(cell)
        passable.remove(site)
    return joined(start, links, passable)
