"""A whole playtest: the game as it is, and the cards that were put to the test."""

from dataclasses import dataclass, replace

from generator.model.cards import Card
from generator.model.game import Game
from generator.playtest.comparing import Comparison, Contest, changes_between, each_card
from generator.playtest.games import Record
from generator.playtest.summary import Summary, summarise
from generator.playtest.trials import Trial, records_of
from generator.playtest.workers import Interrupted, Workers


@dataclass(frozen=True)
class Findings:
    trial: Trial
    summary: Summary
    comparisons: tuple[Comparison, ...] | None
    """None unless they were asked for."""
    ranked: bool
    """Whether they are of every card, hardest first."""

    @property
    def not_simulated(self) -> list[Card]:
        """These are dealt like any other card, and do nothing."""
        return [card for card in self.trial.game.cards() if not card.simulated]


def run_playtest(
    trial: Trial, workers: Workers, before: Game | None = None, every_card: bool = False
) -> Findings:
    """`before` is the game without the cards that were added. Each is tried on it alone."""
    changes = changes_between(before, trial.game) if before else []
    if every_card:
        added = [change.new for change in changes if change.new]
        contest = Contest(trial, each_card(trial.game, trial.options, added), ranking=True)
    else:
        contest = Contest(replace(trial, game=before or trial.game), changes, ranking=False)
    maps: list[list[Record]] = []

    def so_far() -> Findings:
        comparisons = contest.comparisons()
        if every_card:
            comparisons.sort(key=lambda one: one.measured.delta if one.measured else 2)
        summary = summarise(trial.game, trial.options, trial.by_map(maps))
        asked = before or every_card
        return Findings(trial, summary, tuple(comparisons) if asked else None, every_card)

    batches = trial.batches()
    try:
        with workers.sitting(len(batches) + contest.most_games) as sitting:
            for results in sitting.play(batches, contest.most_games):
                maps.append(records_of(results[0]))
            contest.play(sitting)
    except KeyboardInterrupt:
        if not maps:
            raise
        raise Interrupted(so_far()) from None
    return so_far()
