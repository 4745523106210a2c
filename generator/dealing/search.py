"""Finding an attempt that is worth playing. Codes replay the attempt, so this is free to change."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from generator.dealing.blemishes import count_blemishes
from generator.dealing.exploring import Explorer
from generator.dealing.grid import Grid, grid_of
from generator.dealing.moves import driving_cards, travels
from generator.dealing.round_trips import has_round_trips
from generator.dealing.stock import DealError
from generator.dealing.tables import lay_fair
from generator.model.game import Game
from generator.model.options import Options
from generator.model.table import Table

_BATCHES, _BATCH = 5, 48
_QUICK_TRIES = 16
"""So many failures in a row mean that the quick proof doesn't suit the game."""


def deal(game: Game, options: Options, seed: str) -> Table:
    """The table for a seed. Raises DealError if the game allows none that can be played."""
    return next(good_attempts(game, options, seed))[1]


def good_attempts(game: Game, options: Options, seed: str) -> Iterator[tuple[int, Table]]:
    """Playable attempts with their numbers. There is at least one, or else a DealError."""
    if not any(map(travels, driving_cards(game))):
        message = f"no vehicle card of {game.name} moves the {game.outline.terms.vehicle}"
        raise DealError(message, "give one a move, as in: do: [{move: 1}]")
    if game.rules.uncharted:  # There is no map to judge yet.
        yield from ((attempt, lay_fair(game, options, seed, attempt)) for attempt in range(_BATCH))
        return
    grid = grid_of(game.rules.rows, game.rules.columns)
    attempts = _best_first(game, grid, options, seed)
    unproven: list[tuple[int, Table]] = []
    for attempt in attempts:
        if has_round_trips(game, grid, attempt[1]):
            yield attempt
            yield from (other for other in attempts if has_round_trips(game, grid, other[1]))
            return
        unproven.append(attempt)
        if len(unproven) == _QUICK_TRIES:
            break
    yield from _explored(game, chain(unproven, attempts))


def _explored(game: Game, attempts: Iterator[tuple[int, Table]]) -> Iterator[tuple[int, Table]]:
    explorer, missed = Explorer(game), Counter[str]()
    tried = passed = 0
    for attempt, table in attempts:
        tried += 1
        if cells := explorer.out_of_reach(table):
            missed.update(sorted({table.map[cell].tile.name for cell in cells}))
        else:
            passed += 1
            yield attempt, table
        if explorer.steps_left <= 0:
            break
    if not passed:
        name, times = missed.most_common(1)[0]
        raise DealError(
            f"{game.name} can't be dealt: none of {tried} maps could be played. On {times} of"
            f" them, no way was found to visit {name} without damage",
            _advice(game),
        )


def _advice(game: Game) -> str:
    vehicle = game.outline.terms.vehicle
    checks = [f"its cards can turn the {vehicle} every way", "few tiles block or harm it"]
    if game.driving.network != "none":
        checks.append("the tiles' exits can join into loops")
    if game.driving.altitude:
        checks.append(f"the {game.driving.altitude} gauge can reach every height")
    return f"check that {'; that '.join(checks)}"


def _best_first(game: Game, grid: Grid, options: Options, seed: str) -> Iterator[tuple[int, Table]]:
    """In each batch, flawless attempts as they come. If they were rare, the others follow."""
    for first in range(0, _BATCHES * _BATCH, _BATCH):
        flawed: list[tuple[int, int, Table]] = []
        for attempt in range(first, first + _BATCH):
            table = lay_fair(game, options, seed, attempt)
            if blemishes := count_blemishes(grid, game.driving, table):
                flawed.append((blemishes, attempt, table))
            else:
                yield attempt, table
        if len(flawed) > _BATCH - 2:
            yield from ((attempt, table) for _, attempt, table in sorted(flawed))
