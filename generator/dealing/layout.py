"""Laying one attempt at a map. Setup codes replay this, so what it does must never change."""

from collections import Counter
from collections.abc import Sequence

from generator.chance import Chance
from generator.dealing.dice import Dice
from generator.dealing.fixtures import lay_required
from generator.dealing.grid import SIDES, Grid
from generator.dealing.network import bits, misfit, plan_network, shape, turned
from generator.dealing.obstacles import place_obstacles
from generator.dealing.sites import choose_sites
from generator.dealing.stock import Stock, has_twin, label
from generator.model.driving import Driving
from generator.model.table import Placed


def lay_map(grid: Grid, driving: Driving, stock: Stock, chance: Chance) -> tuple[Placed, ...]:
    sites = choose_sites(grid, stock, Dice(chance.stream("sites")))
    landmarks = dict(zip(sites, (stock.start, *stock.collectibles), strict=True))
    plan = [0] * len(grid.cells)
    if on_network := driving.network != "none":
        # Track that leaves the map is nearly all that a train has to fear, so there is more of it.
        gates = (grid.rows + grid.columns) // (3 if driving.network == "roads" else 2)
        plan = plan_network(grid, landmarks, stock.plain, gates, Dice(chance.stream("network")))

    laid = {sites[0]: stock.start} | _match(sites[1:], stock.collectibles, plan)
    cells = Dice(chance.stream("cells")).shuffled(c for c in grid.cells if c not in laid)
    plain = chance.stream("plain").shuffled(stock.plain, label)
    laid |= _fill(cells, plain, plan)
    lay_required(grid, laid, stock.required, plan, chance.stream("required"))
    links = [
        [other for side, other in around.items() if not on_network or bits([side]) & plan[cell]]
        for cell, around in enumerate(grid.neighbours)
    ]
    quiet = place_obstacles(grid, laid, cells, plan, links)
    turns = chance.stream("rotation")
    return tuple(_turn(grid, cell, laid[cell], plan[cell], quiet, turns) for cell in grid.cells)


def is_arrow_clear(grid: Grid, cell: int, placed: Placed, quiet: set[int]) -> bool:
    """Whether a collectible's arrow comes from a quiet cell, or any other points at one."""
    tile = placed.tile
    if tile.heading is None:
        return True
    about = 180 if tile.role == "collectible" else 0
    ends = grid.toward(cell, tile.heading + placed.rotation + about)
    return None not in ends and not quiet.isdisjoint(ends)


def lone_twins(tiles: Sequence[Placed]) -> list[str]:
    counts = Counter(placed.tile.id for placed in tiles if has_twin(placed.tile))
    return [id for id, count in counts.items() if count == 1]


def _match(cells: Sequence[int], tiles: Sequence[Placed], plan: list[int]) -> dict[int, Placed]:
    """Give each cell the first tile of its shape, or else the one that comes nearest."""
    piles: dict[int, list[Placed]] = {}
    for placed in reversed(tiles):
        piles.setdefault(shape(bits(placed.tile.exits)), []).append(placed)
    laid = {cell: pile.pop() for cell in cells if (pile := piles.get(shape(plan[cell])))}
    for cell in cells:
        if cell not in laid:
            misfits = {kind: misfit(kind, plan[cell]) for kind, pile in piles.items() if pile}
            laid[cell] = piles[min(misfits, key=misfits.__getitem__)].pop()
    return laid


def _fill(cells: Sequence[int], tiles: Sequence[Placed], plan: list[int]) -> dict[int, Placed]:
    """Match the tiles, leaving out any that would lie there without its twin."""
    laid = _match(cells, tiles, plan)
    while lone := lone_twins(list(laid.values())):
        tiles = [placed for placed in tiles if placed.tile.id != lone[0]]
        if len(tiles) < len(cells):
            break
        laid = _match(cells, tiles, plan)
    return laid


def _turn(
    grid: Grid, cell: int, placed: Placed, wanted: int, quiet: set[int], chance: Chance
) -> Placed:
    """Turn a tile to meet its neighbours. Where that makes no difference, it stays upright."""
    tile = placed.tile
    sides = bits(tile.exits)
    if not sides and tile.heading is None:
        return placed
    met = {turn: (turned(sides, turn) & wanted).bit_count() for turn in SIDES}
    turns = [turn for turn in SIDES if met[turn] == max(met.values())]
    if tile.heading is None and not tile.signs:
        return placed._replace(rotation=turns[0])
    choices = [placed._replace(rotation=turn) for turn in turns]
    clear = [choice for choice in choices if is_arrow_clear(grid, cell, choice, quiet)]
    return chance.pick(clear or choices, cell)
