"""From the table options, or a code, to the tables that `build`, `setup` and `playtest` use."""

from collections.abc import Sequence
from dataclasses import replace

from generator.documents.setups.codes import check_seed, game_tag, read_code
from generator.documents.setups.grading import LEVELS, graded_setup
from generator.documents.setups.setup import Difficulty, Setup, deal_setup, open_code
from generator.jobs.requests import TableRequest, pick_seed
from generator.loading import built_in_games
from generator.model.first_game import kit_game
from generator.model.game import Game
from generator.playtest import Workers
from generator.problems import NaivigationError, OptionError, suggest

MAX_COUNT = 500


def game_of_code(code: str) -> str:
    """The id of the built-in game that a code is for."""
    tag = read_code(code).game
    for id in built_in_games():
        if game_tag(id) == tag:
            return id
    hint = "name the game's folder too, as in: naivigation setup my-game --code CODE"
    raise NaivigationError("this setup code is not for a built-in game", hint)


def choose_setup(
    game: Game, table: TableRequest, code: str | None = None, difficulty: Difficulty | None = None
) -> Setup:
    return choose_setups(game, table, code, difficulty)[0]


def choose_setups(
    game: Game,
    table: TableRequest,
    code: str | None = None,
    difficulty: Difficulty | None = None,
    count: int = 1,
    workers: Workers | None = None,
    sizes: Sequence[int] = (),
) -> list[Setup]:
    """`count` tables for each number of players in `sizes`, or else for the one in `table`.

    The first has the seed that was asked for. The others add -2, -3 and so on to it.
    """
    game = kit_game(game) if table.first_game else game
    if table.first_game and difficulty:
        raise OptionError("--first-game is gentle by itself", "leave it or --difficulty out")
    total = count * (len(sizes) or 1)
    if not 1 <= total <= MAX_COUNT:
        raise OptionError(f"there can't be {total} setups", f"choose from 1 to {MAX_COUNT}")
    if code is not None:
        refuse_beside_code(table, difficulty, count, sizes)
        return [open_code(game, code)]
    asked = [replace(table, players=players) for players in sizes] or [table]
    options = [request.options(game) for request in asked for _ in range(count)]
    first = pick_seed() if table.seed is None else table.seed
    seeds = [first, *(f"{first}-{number}" for number in range(2, total + 1))]
    check_seed(seeds[-1])
    tables = list(zip(options, seeds, strict=True))
    if difficulty is None:
        return [deal_setup(game, *each) for each in tables]
    if difficulty not in LEVELS:
        raise OptionError(f"there is no difficulty '{difficulty}'", suggest(difficulty, LEVELS))
    fixed_health, workers = table.health is not None, workers or Workers()
    return [graded_setup(game, *each, difficulty, fixed_health, workers) for each in tables]


def refuse_beside_code(
    table: TableRequest, difficulty: Difficulty | None, count: int, sizes: Sequence[int]
) -> None:
    given = {
        "--players": sizes or table.players,
        "--with": table.variants or None,
        "--without": table.without or None,
        "--health": table.health,
        "--actions": table.actions,
        "--seed": table.seed,
        "--first-game": table.first_game or None,
        "--difficulty": difficulty,
        "--count": count if count > 1 else None,
    }
    if others := [name for name, value in given.items() if value is not None]:
        message = f"a setup code fixes the whole table, so it can't go with {', '.join(others)}"
        raise OptionError(message, "give the code alone, or leave it out")
