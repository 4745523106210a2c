"""What every map must have on it: tiles with `on_map`, and figures.

Setup codes replay this, so what it does must never change.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.chance import Chance
from generator.dealing.grid import SIDES, Grid, exits
from generator.dealing.network import bits, misfit
from generator.dealing.stock import is_quiet, label
from generator.model.game import Game
from generator.model.standing import Figure
from generator.model.table import Placed, Stand


def lay_required(
    grid: Grid, laid: dict[int, Placed], required: Sequence[Placed], plan: list[int], chance: Chance
) -> None:
    """Each takes the place of a plain tile: one of its shape, idle, and far from its like."""
    start = next(cell for cell in laid if laid[cell].tile.role == "start")
    kept, there = set(map(label, required)), set(map(label, laid.values()))
    for placed in [placed for placed in required if label(placed) not in there]:
        tile = placed.tile
        alike = [cell for cell in laid if laid[cell].tile.id == tile.id]
        free = [
            c for c in grid.cells if laid[c].tile.role == "plain" and label(laid[c]) not in kept
        ]
        drawbacks = {
            cell: (
                misfit(bits(tile.exits), plan[cell]),
                grid.steps(cell, start) == 1,
                not is_quiet(laid[cell].tile),
                sum(max(3 - grid.steps(cell, other), 0) for other in alike),
            )
            for cell in chance.stream(label(placed)).shuffled(free)
        }
        laid[min(drawbacks, key=drawbacks.__getitem__)] = placed


def stand_figures(
    game: Game, grid: Grid, tiles: Sequence[Placed], chance: Chance
) -> Iterator[Stand]:
    """One to a cell, as far as the cells go. The rest stay in the box."""
    crowds = Counter[int]()
    for figure in sorted(game.outline.figures, key=lambda figure: figure.id):
        own, points = chance.stream(figure.id), game.has_heading(figure)
        cells = _starts(figure, grid, tiles, own.shuffled(grid.cells))
        if figure.start == "start":
            cells *= figure.count
        for cell in sorted(cells, key=crowds.__getitem__)[: figure.count]:
            crowds[cell] += 1
            ways = [side for side in SIDES if side in grid.neighbours[cell]]
            if figure.moves == "driving":
                ways = [side for side in ways if side in exits(tiles[cell])] or ways
            yield Stand(figure.id, cell, own.pick(ways, cell) if points else 0)


def _starts(figure: Figure, grid: Grid, tiles: Sequence[Placed], cells: list[int]) -> list[int]:
    """The cells that it may start on, the best first."""
    start = next(cell for cell in cells if tiles[cell].tile.role == "start")
    if figure.start not in ("far", "random", "edge"):
        return [c for c in cells if figure.start in (tiles[c].tile.role, tiles[c].tile.id)]
    cells = [c for c in cells if c != start and not tiles[c].tile.blocked]
    if figure.start == "far":
        return sorted(cells, key=lambda cell: -grid.steps(cell, start))
    if figure.start == "edge":
        cells = [cell for cell in cells if len(grid.neighbours[cell]) < len(SIDES)]
    return sorted(cells, key=lambda cell: grid.steps(cell, start) == 1)
