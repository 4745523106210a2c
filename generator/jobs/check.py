"""Reading a source and finding everything that is wrong with it: the first step of every job."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from generator.bundle import DEFAULT_GAME
from generator.checks import check
from generator.faces.style import Style
from generator.loading import Loaded, load
from generator.loading.modules import NO_MODULES, Wanted
from generator.loading.reading import UNAIDED, Reading
from generator.model.game import Game
from generator.problems import ContentError, OptionError, Problem, errors


class Checked(NamedTuple):
    game: Game | None
    """None if too little of it could be read."""
    problems: list[Problem]


class Opened(NamedTuple):
    game: Game
    warnings: list[Problem]


def check_source(
    source: str | Path,
    add: Iterable[Path] = (),
    reading: Reading = UNAIDED,
    style: Style | None = None,
    modules: Wanted = NO_MODULES,
) -> Checked:
    """Check shape, references and rules, and, given a style, that every face can be printed."""
    return check_loaded(load(source, tuple(add), reading, modules), style)


def check_loaded(loaded: Loaded, style: Style | None = None) -> Checked:
    problems = list(loaded.problems)
    if loaded.game:
        problems += loaded.without_echoes(check(loaded.game))
        if style:
            # Drawing takes a while to import, and a list or a playtest prints nothing.
            from generator.faces.proofing.cards import check_print

            problems += check_print(loaded.game, style)
        if style and not loaded.game.lone:  # A deck has no rulebook, and Markdown is slow too.
            from generator.documents.rulebook.chapter import check_chapter

            problems += check_chapter(loaded.game)
    return Checked(loaded.game, in_order(loaded.by_cause(in_order(problems))))


def open_source(
    source: str | Path,
    add: Iterable[Path] = (),
    reading: Reading = UNAIDED,
    style: Style | None = None,
    modules: Wanted = NO_MODULES,
) -> Opened:
    """A game or a lone deck that passes `check_source`, or else a ContentError."""
    game, problems = check_source(source, add, reading, style, modules)
    if game is None or errors(problems):
        raise ContentError(problems)
    return Opened(game, problems)


def open_game(
    source: str | Path,
    add: Iterable[Path] = (),
    reading: Reading = UNAIDED,
    style: Style | None = None,
    modules: Wanted = NO_MODULES,
) -> Opened:
    """As `open_source`, for jobs that need a whole game."""
    if Path(source).is_file() and Path(source).stem.lower() not in ("game", "module"):
        hint = f"join it to one, as in: {DEFAULT_GAME} --add {source}"
        raise OptionError(f"{source} is a deck file, and this needs a whole game", hint)
    return open_source(source, add, reading, style, modules)


def open_games(
    sources: Iterable[str | Path],
    add: Iterable[Path],
    reading: Reading,
    style: Style,
    modules: Wanted,
) -> tuple[list[Game], list[Problem]]:
    """Several games and their warnings, or else a ContentError with the problems of them all."""
    games, add = [], tuple(add)
    problems: list[Problem] = []
    for source in dict.fromkeys(sources):
        try:
            game, warnings = open_game(source, add, reading, style, modules)
        except ContentError as error:
            problems += error.problems
        else:
            games.append(game)
            problems += warnings
    if errors(problems):
        raise ContentError(in_order(problems))
    return games, in_order(problems)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, by file and line."""
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.position or ())[:3])
