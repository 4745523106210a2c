"""From the table options, or a code, to the tables that `build`, `setup` and `playtest` use."""

from collections.abc import Sequence
from dataclasses import dataclass
from secrets import randbelow

from generator.loading import built_in_games
from generator.model.game import Game
from generator.model.options import Options, choose_options
from generator.problems import NaivigationError, OptionError
from generator.setups.codes import check_seed, game_tag, read_code
from generator.setups.setup import Difficulty, Setup, deal_setup, open_code

MAX_COUNT = 500


@dataclass(frozen=True, slots=True)
class TableChoice:
    """The table that someone asked for. Whatever is left out takes its default."""

    players: int | None = None
    with_: Sequence[str] = ()
    without: Sequence[str] = ()
    health: int | None = None
    actions: int | None = None
    seed: str | None = None
    difficulty: Difficulty | None = None
    code: str | None = None
    """Stands in for all the others."""

    def options(self, game: Game) -> Options:
        asked = (self.players, self.with_, self.without, self.health, self.actions)
        return choose_options(game, *asked)


def game_of_code(code: str) -> str:
    """The id of the built-in game that a code is for."""
    tag = read_code(code).game
    for id in built_in_games():
        if game_tag(id) == tag:
            return id
    hint = "name the game's folder too, as in: naivigation setup my-game --code CODE"
    raise NaivigationError("this setup code is not for a built-in game", hint)


def pick_seed() -> str:
    """A fresh seed, short enough to note down."""
    return str(10_000 + randbelow(90_000))


def choose_setup(game: Game, choice: TableChoice) -> Setup:
    return choose_setups(game, choice, 1)[0]


def choose_setups(game: Game, choice: TableChoice, count: int) -> list[Setup]:
    """The first has the seed that was asked for. The others add -2, -3 and so on to it."""
    if not 1 <= count <= MAX_COUNT:
        raise OptionError(f"there can't be {count} setups", f"choose from 1 to {MAX_COUNT}")
    if choice.code is not None:
        _refuse_others(choice, count)
        return [open_code(game, choice.code)]
    options = choice.options(game)
    first = pick_seed() if choice.seed is None else choice.seed
    seeds = [first, *(f"{first}-{number}" for number in range(2, count + 1))]
    check_seed(seeds[-1])
    return [deal_setup(game, options, seed) for seed in seeds]


def _refuse_others(choice: TableChoice, count: int) -> None:
    given = {
        "--players": choice.players,
        "--with": choice.with_ or None,
        "--without": choice.without or None,
        "--health": choice.health,
        "--actions": choice.actions,
        "--seed": choice.seed,
        "--difficulty": choice.difficulty,
        "--count": count if count > 1 else None,
    }
    if others := [name for name, value in given.items() if value is not None]:
        message = f"a setup code fixes the whole table, so it can't go with {', '.join(others)}"
        raise OptionError(message, "give the code alone, or leave it out")
