"""What one card does to the game: the same seeds are played with it and without it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, NamedTuple

from generator.checks import check
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import Options
from generator.model.tiles import Tile
from generator.playtest.arms import Arm, options_for
from generator.playtest.batches import Batch
from generator.playtest.contrast import Contrast, Side, Use
from generator.playtest.games import Record
from generator.playtest.intervals import Interval, difference_interval
from generator.playtest.stopping import LOOKS, Stopping
from generator.playtest.summary import can_act, in_play
from generator.playtest.trials import Trial
from generator.playtest.usage import key_of
from generator.playtest.workers import Sitting
from generator.problems import OptionError, errors

Verdict = Literal["ruinous", "harder", "easier", "unclear", "never-acts", "not-measured"]

_CARDS_IN_A_BATCH = 6
_SETTLED_WITHIN = 0.03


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
        """With it, and without."""
        card = self.card
        return Arm(card.deck, card.id, self.new), Arm(card.deck, card.id, self.old)

    def use(self, contrast: Contrast) -> Use:
        """On the side that has the card."""
        return (contrast.second if self.new else contrast.first).use_of(self.card)


@dataclass(frozen=True)
class Comparison:
    change: Change
    measured: Contrast | None
    """First without the change, then with it."""
    interval: Interval = (-1, 1)
    why_not: str = ""

    @property
    def verdict(self) -> Verdict:
        if (measured := self.measured) is None:
            return "not-measured"
        low, high = self.interval
        if measured.ruins(self.interval):
            return "ruinous"
        if can_act(self.change.card) and not self.change.use(measured).activity.acted:
            return "never-acts"
        return "harder" if high < 0 else "easier" if low > 0 else "unclear"

    @property
    def wins_alone(self) -> bool:
        measured = self.measured
        return bool(measured and self.verdict == "easier" and measured.wins_alone(self.interval))


def changes_between(before: Game, after: Game) -> list[Change]:
    old = {key_of(card): card for card in before.cards()}
    new = {key_of(card): card for card in after.cards()}
    changes = [Change(old.get(key), new.get(key)) for key in {**new, **old}]
    return [change for change in changes if change.old != change.new]


def each_card(game: Game, options: Options, also: Iterable[Card] = ()) -> list[Change]:
    """Every card and tile that the options deal, but the start and the collectibles."""
    cards = in_play(game, options)
    cards = [card for card in cards if not isinstance(card, Tile) or card.role == "plain"]
    return [Change(None, card) for card in dict.fromkeys([*cards, *also])]


class Contest:
    """Plays the games that measure some changes.

    A `ranking` is of many. It stops playing each once that is settled, and its intervals all hold
    at once.
    """

    def __init__(self, trial: Trial, changes: Sequence[Change], ranking: bool) -> None:
        self._trial, self._changes = trial, changes
        self._refused: dict[Change, str] = {}
        self._options: dict[Change, Options] = {}
        for change in changes:
            try:
                self._options[change] = self._options_for(change, ranking)
            except OptionError as error:
                self._refused[change] = error.message
        self._pairs: dict[Change, list[tuple[list[Record], list[Record]]]] = defaultdict(list)
        """For each map, the games without the change, and with it."""
        stopping = Stopping(trial.games, _SETTLED_WITHIN, len(self._options))
        self._stopping = stopping if ranking else None

    @property
    def most_games(self) -> int:
        return 2 * self._trial.games * len(self._options)

    def play(self, sitting: Sitting) -> None:
        unsettled, most = list(self._options), self._trial.games
        if self._stopping is None:
            self._play(sitting, unsettled, None)
            return
        played = 0
        for goal in (*(look for look in LOOKS if look < most), most):
            self._play(sitting, unsettled, range(played, goal))
            unsettled = [
                change
                for change in unsettled
                if change not in self._refused
                and self._stopping.look(self._contrast(change).changes).go_on_to
            ]
            played = goal

    def comparisons(self) -> list[Comparison]:
        """By the games that have been played."""
        return [self._comparison(change) for change in self._changes]

    def _play(self, sitting: Sitting, changes: list[Change], span: range | None) -> None:
        alike: dict[Options, list[Change]] = defaultdict(list)
        for change in changes:
            alike[self._options[change]].append(change)
        work: list[tuple[list[Change], Batch]] = []
        for options, some in alike.items():
            for first in range(0, len(some), _CARDS_IN_A_BATCH):
                group = some[first : first + _CARDS_IN_A_BATCH]
                arms = [arm for change in group for arm in change.arms]
                watch = () if self._stopping else tuple(key_of(change.card) for change in group)
                batches = self._trial.batches(options, arms, span, watch)
                work += [(group, batch) for batch in batches]
        later = 2 * len(changes) * (self._trial.games - span.stop) if span else 0
        played = sitting.play([batch for _, batch in work], later)
        for (group, _), results in zip(work, played, strict=True):
            for change, with_, without in zip(group, results[::2], results[1::2], strict=True):
                if isinstance(with_, str) or isinstance(without, str):
                    self._refused[change] = str(with_ if isinstance(with_, str) else without)
                else:
                    self._pairs[change].append((without, with_))

    def _options_for(self, change: Change, ranking: bool) -> Options:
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
        if ranking and card.deck == "tiles":
            for problem in errors(check(change.arms[1].game(trial.game))):
                raise OptionError(f"without it, {problem.message}")
        return options

    def _contrast(self, change: Change) -> Contrast:
        trial = self._trial
        played = zip(*self._pairs[change], strict=True)
        without, with_ = (
            Side(arm.game(trial.game), self._options[change], trial.by_map(maps))
            for arm, maps in zip(change.arms[::-1], played, strict=True)
        )
        return Contrast(without, with_, attrgetter("won"))

    def _comparison(self, change: Change) -> Comparison:
        if change in self._refused or not self._pairs[change]:
            why_not = self._refused.get(change, "the playtest was stopped first")
            return Comparison(change, None, why_not=why_not)
        contrast = self._contrast(change)
        if self._stopping:
            return Comparison(change, contrast, self._stopping.look(contrast.changes).interval)
        return Comparison(change, contrast, difference_interval(contrast.changes))
