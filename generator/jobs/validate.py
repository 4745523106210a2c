"""Everything that is wrong with a source, down to a map that can't be dealt."""

from collections.abc import Iterable
from pathlib import Path

from generator.faces.style import Style
from generator.jobs.check import check_source
from generator.loading.reading import Reading
from generator.model.game import Game
from generator.model.options import choose_options
from generator.problems import Problem, errors


def validate_source(
    source: str | Path, add: Iterable[Path], reading: Reading, style: Style
) -> list[Problem]:
    game, problems = check_source(source, add, reading, style)
    if game is None or game.lone or game.built_in or errors(problems):
        return problems
    return problems + _try_a_deal(game)


def _try_a_deal(game: Game) -> list[Problem]:
    """Only a warning, as the sheets still print, and another seed may have better luck."""
    from generator.dealing import DealError, deal  # It brings the engine, which is slow to import.

    try:
        deal(game, choose_options(game), "1")
    except DealError as error:
        at = game.outline.origin.at("name")
        return [Problem("cannot-deal", error.message, at, error.hint, "warning")]
    return []
