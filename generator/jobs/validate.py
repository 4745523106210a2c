"""Everything that is wrong with a source, down to a map that can't be dealt or an endless round."""

from collections.abc import Iterable
from pathlib import Path

from generator.bundle import CONTENT
from generator.faces.style import Style
from generator.jobs.check import Checked, check_source
from generator.jobs.requests import modules_for
from generator.loading.reading import Reading
from generator.model.game import Game
from generator.model.options import choose_options
from generator.problems import ContentError, Problem, errors

_TRIAL_GAMES = 12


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
        return Checked(game, problems + _try_it(game))

    added = tuple(add)
    game, problems = tried(with_)
    for folder in game.on_offer.values() if game and not game.modules else ():
        if not Path(folder).is_relative_to(CONTENT):
            problems += tried([folder]).problems
    return list(dict.fromkeys(problems))


def _try_it(game: Game) -> list[Problem]:
    """Deal a table. Standing rules can set each other off, so with any, play a few games too."""
    from generator.dealing import DealError, deal, lay  # The engine is slow to import.

    options = choose_options(game)
    try:
        if game.outline.has_own_rules:
            from generator.playtest import play_game

            for seed in range(_TRIAL_GAMES):
                play_game(game, lay(game, options, "1", seed), str(seed), "random")
        deal(game, options, "1")
    except ContentError as error:
        return list(error.problems)
    except DealError as error:
        # Only a warning, as the sheets still print, and another seed may have better luck.
        at, message, hint = game.outline.origin.at("name"), error.message, error.hint
        if game.modules:
            at = game.modules[-1].origin.at("name")
            message = f"with {' and '.join(module.name for module in game.modules)}, {message}"
            hint = "; ".join(filter(None, [hint, "and that it can be played as its gauges start"]))
        return [Problem("cannot-deal", message, at, hint, "warning")]
    return []
