"""From the table options, or a code, to the tables that `build`, `setup` and `playtest` use."""

from generator.documents.setups.codes import check_seed, game_tag, read_code
from generator.documents.setups.grading import LEVELS, graded_setup
from generator.documents.setups.setup import Difficulty, Setup, deal_setup, open_code
from generator.jobs.requests import TableRequest, pick_seed
from generator.loading import built_in_games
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
) -> list[Setup]:
    """The first has the seed that was asked for. The others add -2, -3 and so on to it."""
    if not 1 <= count <= MAX_COUNT:
        raise OptionError(f"there can't be {count} setups", f"choose from 1 to {MAX_COUNT}")
    if code is not None:
        _refuse_others(table, difficulty, count)
        return [open_code(game, code)]
    options = table.options(game)
    first = pick_seed() if table.seed is None else table.seed
    seeds = [first, *(f"{first}-{number}" for number in range(2, count + 1))]
    check_seed(seeds[-1])
    if difficulty is None:
        return [deal_setup(game, options, seed) for seed in seeds]
    if difficulty not in LEVELS:
        raise OptionError(f"there is no difficulty '{difficulty}'", suggest(difficulty, LEVELS))
    fixed_health, workers = table.health is not None, workers or Workers()
    return [graded_setup(game, options, seed, difficulty, fixed_health, workers) for seed in seeds]


def _refuse_others(table: TableRequest, difficulty: Difficulty | None, count: int) -> None:
    given = {
        "--players": table.players,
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
