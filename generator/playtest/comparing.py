"""What one card does to the game: the same seeds are played with it and without it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import Options
from generator.playtest.arms import Arm, options_for
from generator.playtest.batches import Batch, Results
from generator.playtest.games import Record
from generator.playtest.intervals import Interval, difference_interval
from generator.playtest.summary import Activity, activity_of, in_play, rate_of
from generator.playtest.trials import Trial, records_of
from generator.problems import OptionError

Verdict = Literal["ruinous", "harder", "easier", "unclear", "never-acts", "not-measured"]

_RUINOUS = 0.5
"""A card is ruinous if it clearly hurts, and takes away at least this share of the wins."""
_CARDS_IN_A_BATCH = 6


class Change(NamedTuple):
    """What a game has under one id, before and after. Either may be nothing."""

    old: Card | None
    new: Card | None

    @property
    def card(self) -> Card:
        card = self.new or self.old
        assert card
        return card

    @property
    def arms(self) -> tuple[Arm, Arm]:
        card = self.card
        return Arm(card.deck, card.id, self.new), Arm(card.deck, card.id, self.old)


class Measurement(NamedTuple):
    options: Options
    """Of both arms."""
    rate_with: float
    rate_without: float
    delta: float
    interval: Interval
    rounds_with: float
    rounds_without: float
    activity: Activity


@dataclass(frozen=True)
class Comparison:
    change: Change
    measured: Measurement | None
    why_not: str = ""

    @property
    def verdict(self) -> Verdict:
        if (measured := self.measured) is None:
            return "not-measured"
        low, high = measured.interval
        card = self.change.card
        if high < 0 and measured.rate_with <= (1 - _RUINOUS) * measured.rate_without:
            return "ruinous"
        if not measured.activity.acted and (card.deck != "tiles" or card.do):
            return "never-acts"
        return "harder" if high < 0 else "easier" if low > 0 else "unclear"


def changes_between(before: Game, after: Game) -> list[Change]:
    old = {(card.deck, card.id): card for card in before.cards()}
    new = {(card.deck, card.id): card for card in after.cards()}
    changes = [Change(old.get(key), new.get(key)) for key in {**new, **old}]
    return [change for change in changes if change.old != change.new]


def each_card(game: Game, options: Options, also: Iterable[Card] = ()) -> list[Change]:
    """Every card that the options deal. Tiles make the map, so they can't just be left out."""
    cards = [card for card in in_play(game, options) if card.deck != "tiles"]
    return [Change(None, card) for card in dict.fromkeys([*cards, *also])]


class Contest:
    """The batches that measure some changes, and the reading of their results."""

    def __init__(self, trial: Trial, changes: Sequence[Change]) -> None:
        self._trial, self._changes = trial, changes
        self._refused: dict[Change, str] = {}
        alike: dict[Options, list[Change]] = defaultdict(list)
        for change in changes:
            try:
                alike[self._options_for(change)].append(change)
            except OptionError as error:
                self._refused[change] = error.message
        self._groups = [
            (options, some[first : first + _CARDS_IN_A_BATCH])
            for options, some in alike.items()
            for first in range(0, len(some), _CARDS_IN_A_BATCH)
        ]
        self.batches: list[Batch] = []
        for options, group in self._groups:
            self.batches += trial.batches(options, [arm for change in group for arm in change.arms])

    def comparisons(self, results: Sequence[Results]) -> list[Comparison]:
        found = {change: Comparison(change, None, why) for change, why in self._refused.items()}
        size = len(results) // max(len(self._groups), 1)
        for number, (options, group) in enumerate(self._groups):
            by_arm = list(zip(*results[number * size : (number + 1) * size], strict=True))
            for change, with_, without in zip(group, by_arm[::2], by_arm[1::2], strict=True):
                found[change] = self._compare(change, options, with_, without)
        return [found[change] for change in self._changes]

    def _options_for(self, change: Change) -> Options:
        trial, card = self._trial, change.card
        if not card.simulated:
            has = "only text, which bots can't follow" if card.text else "no text and no behaviour"
            raise OptionError(f"it has {has}")
        cards = [card for card in change if card]
        options = options_for(change.arms[0].game(trial.game), trial.options, cards)
        if trial.table and card.deck == "tiles":
            raise OptionError("the setup code fixes the map")
        if trial.table and options.crews != trial.options.crews:
            raise OptionError("it needs teams, and the setup code is for one crew")
        return options

    def _compare(
        self,
        change: Change,
        options: Options,
        *arms: Sequence[list[Record] | str],
    ) -> Comparison:
        if failure := next((r for arm in arms for r in arm if isinstance(r, str)), None):
            return Comparison(change, None, failure)
        with_, without = (self._trial.by_map([records_of(r) for r in arm]) for arm in arms)
        differences = [
            [a.won - b.won for a, b in zip(*pair, strict=True)]
            for pair in zip(with_, without, strict=True)
        ]
        games = [[record for some in arm for record in some] for arm in (with_, without)]
        rounds = [sum(record.rounds for record in arm) / len(arm) for arm in games]
        measured = Measurement(
            options,
            rate_of(with_).share,
            rate_of(without).share,
            sum(map(sum, differences)) / len(games[0]),
            difference_interval(differences),
            rounds[0],
            rounds[1],
            activity_of(change.card, games[0] if change.new else games[1]),
        )
        return Comparison(change, measured)
