"""A whole tuning: the search, and then fresh games with the module that it leads to."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from generator.model.game import Game
from generator.playtest.games import Record
from generator.playtest.trials import records_of
from generator.playtest.tuning.knobs import Knob, Panel, Setting
from generator.playtest.tuning.search import Result, Search, Target
from generator.playtest.workers import Interrupted, Workers

_FRESH = 0.3
"""As a share of the search's games."""
_ATTEMPTS = 2


@dataclass(frozen=True)
class Tuning:
    panel: Panel
    target: Target
    tried: list[Result]
    """By the search."""
    best: Setting
    fresh: Result | None
    """The best, in games that the search never saw. None if it was interrupted before any."""

    @property
    def reached(self) -> bool:
        return self.fresh is not None and self.target.is_met(self.fresh)

    @property
    def changes(self) -> list[tuple[Knob, int]]:
        return self.panel.changes(self.best)

    @property
    def as_it_is(self) -> Result:
        return next(result for result in self.tried if result.setting == self.panel.now)


def run_tuning(
    panel: Panel, target: Target, workers: Workers, with_module: Callable[[Setting], Game]
) -> Tuning:
    """`with_module` loads the game as a user will, with the module for a setting."""
    trial, search = panel.trial, Search(panel, target)
    games = max(round(trial.games * _FRESH), 1)
    maps: list[list[Record]] = []

    def so_far() -> Tuning:
        best = search.best()
        return Tuning(panel, target, search.results, best, Result.of(best, maps) if maps else None)

    try:
        with workers.sitting(trial.games) as sitting:
            best = search.run(sitting, games)
            for attempt in range(1, _ATTEMPTS + 1):
                seed, options = f"{trial.seed}/fresh {attempt}", panel.options(best)
                fresh = replace(trial, game=with_module(best), options=options, seed=seed)
                for results in sitting.play(replace(fresh, games=games).batches()):
                    maps.append(records_of(results[0]))
                tuning = so_far()
                if tuning.reached or attempt == _ATTEMPTS:
                    break
                # Those games are no longer fresh once they have had a say in the choice.
                spent, maps = maps, []
                search.learn(best, spent)
                best = search.run(sitting, games)
                if best == tuning.best:
                    break
    except KeyboardInterrupt:
        if not search.results:
            raise
        raise Interrupted(so_far()) from None
    return tuning
