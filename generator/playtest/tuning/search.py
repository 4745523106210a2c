"""Looking for the smallest change that reaches a target.

It begins as TAG's one-step deviations do, by turning each knob alone. Then, as in NTBEA, every game
feeds a model of all the settings, and the model picks what to play next: its favourite, and the
smaller changes that it can't yet rule out. The others get no more games.
"""

from collections import defaultdict
from itertools import product
from math import exp, log, prod
from statistics import pvariance
from typing import NamedTuple

from generator.chance import Chance
from generator.playtest.batches import Batch
from generator.playtest.games import Record
from generator.playtest.intervals import effective_games, mean
from generator.playtest.summary import Maps, Rate, rate_of
from generator.playtest.tuning.knobs import OPTIONAL, Panel, Setting, turned
from generator.playtest.tuning.surface import Place, Reading, Surface
from generator.playtest.workers import Sitting
from generator.problems import NaivigationError

_AIM = 0.4
_SURE = 0.33
"""Of the margin: how near the search aims, and how small a standard deviation satisfies it. The
rest is left for the luck of the fresh games."""
_STRETCHES = 50
"""The games of a search are spent in about so many."""
_RIVALS = 3
_ON_A_MAP = 10
_MOST_WEIGHED = 400
_ON_A_LINE = 24
_A_ROUND = 0.5
"""A round too many or too few is as bad as missing the rate by this much of the margin."""


class Target(NamedTuple):
    rate: float
    within: float
    rounds: tuple[float, float] | None = None
    """Where the mean length must lie."""

    def rounds_off(self, rounds: float, slack: float = 0) -> float:
        low, high = self.rounds or (rounds, rounds)
        return max(low - slack - rounds, rounds - high - slack, 0)

    def is_met(self, result: "Result") -> bool:
        near = round(abs(result.won.share - self.rate), 9) <= self.within
        return near and not self.rounds_off(round(result.rounds, 1))


class Result(NamedTuple):
    """Of the games at one setting."""

    setting: Setting
    games: int
    won: Rate
    rounds: float

    @staticmethod
    def of(setting: Setting, maps: Maps) -> "Result":
        won = rate_of([[record.achieved for record in some] for some in maps])
        rounds = mean([[record.rounds for record in some] for some in maps])
        return Result(setting, sum(map(len, maps)), won, rounds)


class Guess(NamedTuple):
    setting: Setting
    rate: float
    doubt: float
    rounds: float
    rounds_doubt: float


class Search:
    """The trial's `games` is about the most that it plays."""

    def __init__(self, panel: Panel, target: Target) -> None:
        self._panel, self._target, self._trial = panel, target, panel.trial
        self._stretch = max(self._trial.games // _STRETCHES, 1)
        self._played: dict[Setting, list[list[Record]]] = defaultdict(list)
        self._weighed = set(self._spread())

    @property
    def results(self) -> list[Result]:
        return [Result.of(setting, maps) for setting, maps in self._played.items()]

    def run(self, sitting: Sitting, later: int) -> Setting:
        """Gives the best. `later` is how many games will follow the search."""
        panel = self._panel
        ends = [
            turned(panel.start, index, knob.values[end])
            for index, knob in enumerate(panel.knobs)
            for end in (0, -1)
        ]
        coming = [each for each in dict.fromkeys([panel.now, *ends]) if each not in self._played]
        while True:
            self._play(sitting, [setting for setting in coming if not panel.fault(setting)], later)
            best, coming = self._weigh()
            if not coming or self._games >= self._trial.games:
                return best

    def learn(self, setting: Setting, maps: list[list[Record]]) -> None:
        self._played[setting] += maps

    def best(self) -> Setting:
        return self._weigh()[0]

    @property
    def _games(self) -> int:
        return sum(len(some) for maps in self._played.values() for some in maps)

    def _play(self, sitting: Sitting, settings: list[Setting], later: int) -> None:
        trial, panel, work = self._trial, self._panel, list[tuple[Setting, Batch]]()
        for setting in settings:
            numbers = tuple(pair for pair in panel.numbers(setting) if pair[0] not in OPTIONAL)
            for first in range(0, self._stretch, _ON_A_MAP):
                # Each setting has maps of its own, so that one lucky map can't mislead them all.
                where = f"{trial.seed}/search {self._games} {len(work)}"
                seeds = tuple(f"{where}/{n}" for n in range(min(_ON_A_MAP, self._stretch - first)))
                batch = Batch(trial.packed, trial.bot, panel.options(setting), where, seeds)
                work.append((setting, batch._replace(numbers=numbers)))
        left = max(trial.games - self._games - len(settings) * self._stretch, 0)
        played = sitting.play([batch for _, batch in work], left + later)
        for (setting, _), (records,) in zip(work, played, strict=True):
            if isinstance(records, str):
                panel.rule_out(setting, records)
            else:
                self._played[setting].append(records)

    def _weigh(self) -> tuple[Setting, list[Setting]]:
        """The best setting so far, and those to play next."""
        panel, target = self._panel, self._target
        aim, sure = _AIM * target.within, _SURE * target.within
        guesses = self._guesses()

        def rank(guess: Guess) -> tuple[float, int, float]:
            miss = self._miss(guess)
            return max(miss, aim), panel.steps(guess.setting), miss

        guesses.sort(key=rank)
        best = next((guess for guess in guesses if not panel.fault(guess.setting)), None)
        if best is None:
            message = f"no setting in those ranges can be played: {panel.fault(panel.start)}"
            raise NaivigationError(message, "try other ranges with --vary")
        bar = rank(best)[:2]
        rivals: list[Setting] = []
        for guess in sorted(guesses, key=lambda guess: self._miss(guess, hope=1)):
            could_win = (max(self._miss(guess, hope=1), aim), panel.steps(guess.setting)) < bar
            if guess is not best and could_win and guess.doubt > sure and len(rivals) < _RIVALS:
                rivals += [] if panel.fault(guess.setting) else [guess.setting]
        self._weighed.update(self._lines_through(best.setting))
        if all(self._miss(guess, hope=3) > target.within for guess in guesses):
            sure, rivals = 2 * sure, []  # It is out of reach, and the nearest needn't be exact.
        settled = best.doubt <= sure and best.setting in self._played
        return best.setting, rivals + ([] if settled else [best.setting] * 2)

    def _miss(self, guess: Guess, hope: float = 0) -> float:
        """How far it is from the target, if `hope` standard deviations go its way."""
        target = self._target
        rate = max(abs(guess.rate - target.rate) - hope * guess.doubt, 0)
        # Right on a limit, the fresh games would be as likely to fall outside it as not.
        low, high = target.rounds or (0, 0)
        slack = hope * guess.rounds_doubt - min(0.03 * high, (high - low) / 2)
        rounds = target.rounds_off(guess.rounds, slack)
        return max(rate, (rounds > 0) * (_AIM + _A_ROUND * rounds) * target.within)

    def _guesses(self) -> list[Guess]:
        wins, lengths = [], []
        for setting, maps in self._played.items():
            won = [[record.achieved for record in some] for some in maps]
            games, place = effective_games(won), self._place(setting)
            good, bad = mean(won) * games + 0.5, (1 - mean(won)) * games + 0.5
            wins.append(Reading(place, log(good / bad), 1 / good + 1 / bad))
            rounds = [[record.rounds + 1 for record in some] for some in maps]
            spread = pvariance(n for some in rounds for n in some) + 1
            variance = spread / effective_games(rounds) / mean(rounds) ** 2
            lengths.append(Reading(place, log(mean(rounds)), variance))
        odds, length, guesses = Surface(wins, 1.2), Surface(lengths, 0.3), []
        for setting in sorted(self._weighed):
            (middle, doubt), (log_rounds, part) = (
                surface.at(self._place(setting)) for surface in (odds, length)
            )
            low, rate, high = (1 / (1 + exp(-middle - n * doubt)) for n in (-1, 0, 1))
            span = exp(log_rounds)
            guesses.append(Guess(setting, rate, (high - low) / 2, span - 1, part * span))
        return guesses

    def _place(self, setting: Setting) -> Place:
        ends = (
            (*knob.values[:: len(knob.values) - 1 or 1], knob.now) for knob in self._panel.knobs
        )
        return tuple(
            (2 * value - min(span) - max(span)) / (max(span) - min(span) or 1)
            for value, span in zip(setting, ends, strict=True)
        )

    def _spread(self) -> list[Setting]:
        """Every setting, or if there are too many, a sample. The search adds to that as it goes."""
        ranges = [knob.values for knob in self._panel.knobs]
        if prod(map(len, ranges)) <= _MOST_WEIGHED:
            return list(product(*ranges))
        chance = Chance(self._trial.seed).stream("settings")
        sample = [
            tuple(chance.pick(values, n, index) for index, values in enumerate(ranges))
            for n in range(_MOST_WEIGHED // 2)
        ]
        return sample + self._lines_through(self._panel.start)

    def _lines_through(self, setting: Setting) -> list[Setting]:
        return [
            turned(setting, index, value)
            for index, knob in enumerate(self._panel.knobs)
            for value in (
                *knob.values[:: len(knob.values) // _ON_A_LINE + 1],
                *(setting[index] + step for step in range(-2, 3)),
                knob.values[-1],
            )
            if value in knob.values
        ]
