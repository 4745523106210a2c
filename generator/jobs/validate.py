"""Everything that is wrong with a source, down to a map that can't be dealt."""

from collections.abc import Iterable
from pathlib import Path

from generator.bundle import CONTENT
from generator.faces.style import Style
from generator.jobs.check import Checked, check_source
from generator.jobs.requests import modules_for
from generator.loading.reading import Reading
from generator.model.game import Game
from generator.model.options import choose_options
from generator.problems import Problem, errors


def validate_source(
    source: str | Path,
    add: Iterable[Path],
    reading: Reading,
    style: Style,
    with_: Iterable[str] = (),
) -> list[Problem]:
    """With no module named, a game that is sound is also tried with each one in its folder."""

    def tried(names: Iterable[str]) -> Checked:
        game, problems = check_source(source, added, reading, style, modules_for(names))
        if game is None or game.lone or game.built_in or errors(problems):
            return Checked(None, problems)
        return Checked(game, problems + _try_a_deal(game))

    added = tuple(add)
    game, problems = tried(with_)
    for folder in game.on_offer.values() if game and not game.modules else ():
        if not Path(folder).is_relative_to(CONTENT):
            problems += tried([folder]).problems
    return list(dict.fromkeys(problems))


def _try_a_deal(game: Game) -> list[Problem]:
    """Only a warning, as the sheets still print, and another seed may have better luck."""
    from generator.dealing import DealError, deal  # It brings the engine, which is slow to import.

    try:
        deal(game, choose_options(game), "1")
    except DealError as error:
        at = game.outline.origin.at("name")
        return [Problem("cannot-deal", error.message, at, error.hint, "warning")]
    return []
