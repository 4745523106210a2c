"""A table with the code that brings it back."""

from dataclasses import dataclass, replace
from typing import Literal

from generator.dealing import fingerprint, good_attempts, lay, passed_over
from generator.documents.setups.codes import (
    FINGERPRINTS,
    CodeError,
    Recipe,
    game_tag,
    module_tag,
    read_code,
    write_code,
)
from generator.model.first_game import first_options, first_players, kit_game
from generator.model.game import Game
from generator.model.options import OPTIONS, Options, choose_options
from generator.model.table import Table
from generator.problems import NaivigationError

Difficulty = Literal["easy", "normal", "hard"]


@dataclass(frozen=True, slots=True)
class Grade:
    """How careful bots did on a table, in games that played no part in choosing it."""

    level: Difficulty
    reached: bool
    games: int
    win_rate: float
    interval: tuple[float, float]
    teams: bool
    """Then the rate is of games that either team won by collecting."""


@dataclass(frozen=True, slots=True)
class Setup:
    game: Game
    table: Table
    seed: str
    code: str
    grade: Grade | None = None


def deal_setup(game: Game, options: Options, seed: str) -> Setup:
    attempt, _ = next(good_attempts(game, options, seed))
    return lay_setup(game, options, seed, attempt)


def first_setup(game: Game, players: int) -> Setup:
    """The table in start-here.pdf, which is the same in every build."""
    game, seats = kit_game(game), first_players(game.rules)
    options = first_options(game, players if players in seats else None)
    return deal_setup(game, options, str(game.rules.first_table))


def lay_setup(game: Game, options: Options, seed: str, attempt: int, shuffle: int = 0) -> Setup:
    digest, passed = fingerprint(game, options), passed_over(game, options, seed, shuffle)
    # A table that the first release would have dealt too keeps that release's shorter code.
    fair = passed if passed or options.crews > 1 else None
    tag = game_tag(game.id)
    return _laid(
        game, Recipe(tag, digest % FINGERPRINTS, options, seed, attempt, shuffle, _tags(game), fair)
    )


def _laid(game: Game, recipe: Recipe) -> Setup:
    table = lay(game, recipe.options, recipe.seed, recipe.attempt, recipe.shuffle, recipe.passed)
    return Setup(game, table, recipe.seed, write_code(recipe))


def _tags(game: Game) -> tuple[int, ...]:
    return tuple(sorted(module_tag(module.id) for module in game.modules))


def open_code(game: Game, code: str) -> Setup:
    """The table that a code stands for. It is laid, not judged, so no later judge can change it."""
    recipe = read_code(code)
    options = recipe.options
    if recipe.game != game_tag(game.id):
        hint = "leave the game out if it is a built-in one, or else name the right folder"
        raise NaivigationError(f"this setup code is not for {game.name}", hint)
    for module in game.modules:
        if module_tag(module.id) not in recipe.modules:
            message = f"this setup code is for a table without the module '{module.id}'"
            raise NaivigationError(message, "leave that out, or deal a new table")
    if recipe.modules != _tags(game):
        message = f"this setup code needs a module that {game.name} doesn't have"
        raise NaivigationError(message, "the setup page names it. Add its folder with --with")
    if recipe.fingerprint != fingerprint(game, options) % FINGERPRINTS:
        raise NaivigationError(
            f"this setup code was made from other tiles, cards or rules than {game.name} has here",
            "use the same game folder and --add files, or deal a new table",
        )
    left_out = OPTIONS.keys() - options.chosen
    asked = (options.players, options.chosen, left_out, options.health, options.actions or None)
    if choose_options(game, *asked) != replace(options, first_game=False):
        raise CodeError("this setup code holds options that don't go together", "check its letters")
    return _laid(game, recipe)
