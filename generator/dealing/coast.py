"""The beginning of a map that grows. Setup codes replay this, so what it does must never change."""

from generator.chance import Chance
from generator.dealing.grid import Grid
from generator.dealing.stock import DealError, Stock, label
from generator.model.game import Game
from generator.model.table import UNCHARTED, Placed


def lay_coast(
    game: Game, grid: Grid, stock: Stock, chance: Chance
) -> tuple[tuple[Placed, ...], tuple[Placed, ...]]:
    """The start in the middle with ordinary tiles around it, and the tiles of the chart pile."""
    middle = len(grid.cells) // 2
    around = sorted(grid.touching[middle])
    plain = chance.shuffled({*stock.plain, *stock.required}, label)
    ordinary = [placed for placed in plain if game.driving.is_spare(placed.tile)][: len(around)]
    if len(ordinary) < len(around):
        message = (
            f"{game.name} needs {len(around)} ordinary tiles around the start, besides its spares,"
            f" and has {len(ordinary)}"
        )
        raise DealError(message, "add plain tiles that hinder nothing")
    laid = {middle: stock.start, **dict(zip(around, ordinary, strict=True))}
    rest = [placed for placed in plain if placed not in ordinary]
    tiles = tuple(laid.get(cell, UNCHARTED) for cell in grid.cells)
    return tiles, tuple(sorted([*stock.collectibles, *rest], key=label))
