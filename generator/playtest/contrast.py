"""Two runs of the same seeds, side by side."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import Options
from generator.playtest import words
from generator.playtest.games import VICTORIES, Culprit, Ending, Record
from generator.playtest.intervals import Groups, Interval, is_beyond_chance, mean
from generator.playtest.summary import (
    Activity,
    Maps,
    Summary,
    activity_of,
    is_narrow_defeat,
    is_narrow_win,
    summarise,
)
from generator.playtest.usage import EVERY_CARD, Usage, key_of, summed

Topic = Literal["rounds", "collected", "damage", "near-miss", "ending", "blow", "harm"]
Measure = Callable[[Record], int]

_SWEEPING = 0.5
_ALONE = 0.9
_RISK = 0.002
"""For each of some two dozen figures, of being called a difference when it is chance."""


class Use(NamedTuple):
    """What became of a card that was watched."""

    activity: Activity
    games: int
    usage: Usage
    usual: Usage
    """Of all cards, in the same games."""


@dataclass(frozen=True)
class Side:
    game: Game
    options: Options
    maps: Maps

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.game, self.options, self.maps)

    def values(self, measure: Measure) -> Groups:
        return [[int(measure(record)) for record in some] for some in self.maps]

    def use_of(self, card: Card) -> Use:
        records = [record for some in self.maps for record in some]
        own, usual = (
            summed(record.usage[key] for record in records if key in record.usage)
            for key in (key_of(card), EVERY_CARD)
        )
        return Use(activity_of(card, records), len(records), own, usual)


class Figure(NamedTuple):
    """A mean over the games of each side."""

    topic: Topic
    label: str
    first: float
    second: float
    clear: bool
    """Whether they differ by more than chance."""

    @property
    def change(self) -> float:
        return self.second - self.first

    @property
    def is_share(self) -> bool:
        return self.topic in ("near-miss", "ending", "blow")

    def text(self, value: float) -> str:
        if self.is_share:
            return f"{value:.0%}"
        return f"{value:.1f}" if self.topic in ("rounds", "collected") else f"{value:.2f}"


@dataclass(frozen=True)
class Contrast:
    first: Side
    second: Side
    wins: Measure
    """Which games count as won."""

    @cached_property
    def rates(self) -> tuple[float, float]:
        return mean(self.first.values(self.wins)), mean(self.second.values(self.wins))

    @property
    def games(self) -> int:
        """On each side."""
        return sum(map(len, self.first.maps))

    @property
    def teams(self) -> bool:
        return max(self.first.options.crews, self.second.options.crews) > 1

    @cached_property
    def changes(self) -> Groups:
        """In wins."""
        return _less(self.second.values(self.wins), self.first.values(self.wins))

    @property
    def delta(self) -> float:
        return mean(self.changes)

    def ruins(self, interval: Interval) -> bool:
        """Whether the second side is surely harder, and has lost most of the wins."""
        return interval[1] < 0 and self.delta <= -_SWEEPING * self.rates[0]

    def wins_alone(self, interval: Interval) -> bool:
        """Whether it is surely easier, has lost most of the defeats, and is hardly ever lost."""
        first, second = self.rates
        return interval[0] > 0 and second >= _ALONE and self.delta >= _SWEEPING * (1 - first)

    @cached_property
    def figures(self) -> list[Figure]:
        """By topic, and in each the largest first."""
        one, other, game = self.first.summary, self.second.summary, self.second.game
        games = self.first.game, game
        goals = " or ".join(dict.fromkeys(each.outline.terms.collectibles for each in games))
        defeats = [how for how in one.endings | other.endings if how not in VICTORIES]

        def ending(how: Ending) -> Figure:
            label = words.ending(game, how, self.teams)
            return self._figure("ending", label, lambda record: record.ending == how)

        def blow(culprit: Culprit) -> Figure:
            label = words.culprit(culprit, *games)
            return self._figure("blow", label, lambda record: record.blow == culprit)

        def harm(culprit: Culprit) -> Figure:
            label = words.culprit(culprit, *games)
            return self._figure("harm", label, lambda record: record.harms.get(culprit, 0))

        return [
            self._figure("rounds", "rounds", lambda record: record.rounds),
            self._figure("collected", f"{goals} taken", lambda record: record.collected),
            self._figure("damage", "damage", lambda record: sum(record.harms.values())),
            *self._near_misses(),
            *_largest_first(map(ending, defeats)),
            *_largest_first(map(blow, one.blows | other.blows)),
            *_largest_first(map(harm, one.harms | other.harms)),
        ]

    def on(self, *topics: Topic) -> list[Figure]:
        return [figure for figure in self.figures if figure.topic in topics]

    def _near_misses(self) -> Iterator[Figure]:
        if not self.teams:
            one, other = self.first.game, self.second.game
            yield self._figure("near-miss", words.NARROW_WIN, is_narrow_win)
            yield self._figure(
                "near-miss",
                words.narrow_defeat(one, other),
                lambda record: is_narrow_defeat(one, record),
                lambda record: is_narrow_defeat(other, record),
            )

    def _figure(
        self, topic: Topic, label: str, measure: Measure, of_second: Measure | None = None
    ) -> Figure:
        first, second = self.first.values(measure), self.second.values(of_second or measure)
        clear = is_beyond_chance(_less(second, first), _RISK)
        return Figure(topic, label, mean(first), mean(second), clear)


def _less(second: Groups, first: Groups) -> Groups:
    maps = zip(second, first, strict=True)
    return [[b - a for b, a in zip(*games, strict=True)] for games in maps]


def _largest_first(figures: Iterable[Figure]) -> list[Figure]:
    return sorted(figures, key=lambda figure: -max(figure.first, figure.second))
