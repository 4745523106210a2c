"""Finding an attempt that is worth playing."""

from collections.abc import Iterator

from generator.dealing.blemishes import count_blemishes
from generator.dealing.grid import grid_of
from generator.dealing.tables import lay
from generator.model.game import Game
from generator.model.options import Options
from generator.model.table import Table

ATTEMPTS = 240
_BATCH = 40


def deal(game: Game, options: Options, seed: str) -> Table:
    """The table for a seed. Raises DealError if the game's tiles allow none."""
    return next(good_attempts(game, options, seed))[1]


def good_attempts(game: Game, options: Options, seed: str) -> Iterator[tuple[int, Table]]:
    yield from _best_first(game, options, seed)


def _best_first(game: Game, options: Options, seed: str) -> Iterator[tuple[int, Table]]:
    """Flawless attempts as they come. After a batch with none, its others, the best first."""
    grid = grid_of(game.rules.rows, game.rules.columns)
    for first in range(0, ATTEMPTS, _BATCH):
        flawed: list[tuple[int, int, Table]] = []
        for attempt in range(first, first + _BATCH):
            table = lay(game, options, seed, attempt)
            if blemishes := count_blemishes(grid, game.driving, table):
                flawed.append((blemishes, attempt, table))
            else:
                yield attempt, table
        for _, attempt, table in sorted(flawed):
            yield attempt, table
