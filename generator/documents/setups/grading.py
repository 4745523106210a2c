"""Choosing a table by how often careful bots win it.

The levers are the rules' own: how many health cards there are, which ones, and the map. Every
budget counts games or rounds, never seconds, so a seed picks the same table on any machine.
"""

from dataclasses import dataclass, field, replace
from itertools import islice
from math import log
from typing import NamedTuple

from generator.dealing import good_attempts, lay_fair
from generator.documents.setups.setup import Difficulty, Grade, Setup, lay_setup
from generator.model.game import Game
from generator.model.options import Options, copies
from generator.playtest import Workers, play_tables, wilson


class Level(NamedTuple):
    """Win rates."""

    lowest: float
    aim: float
    highest: float


LEVELS: dict[Difficulty, Level] = {
    "easy": Level(0.75, 0.88, 1),
    "normal": Level(0.40, 0.55, 0.70),
    "hard": Level(0.05, 0.20, 0.35),
}

_TABLES = 8
_PROBES, _PROBE_TABLES, _PROBE_GAMES = 2, 4, 8
_HEATS = ((10, 3), (20, 2), (20, 1))
"""Games for each table that is still in the running, and how many tables go on."""
_MEASURE = 100
MOST_GAMES = 444
"""Every probe and heat, and two measurings."""
_ROUNDS = 7000
"""Once bots have played so many, only the measuring of the best table so far is left to do."""
_ODDS_A_CARD = 0.55
"""About how much one more health card adds to the logarithm of the odds of a win."""
_MOST_EXTRA_CARDS = 5


@dataclass
class _Candidate:
    attempt: int
    shuffle: int
    health: int
    wins: list[bool] = field(default_factory=list)


def graded_setup(
    game: Game, options: Options, seed: str, level: Difficulty, fixed_health: bool, workers: Workers
) -> Setup:
    search = _Search(game, options, seed, LEVELS[level], workers)
    attempts = [attempt for attempt, _ in islice(good_attempts(game, options, seed), _TABLES)]
    running = [_Candidate(attempts[n % len(attempts)], n, options.health) for n in range(_TABLES)]
    if not fixed_health:
        running = search.with_fitting_health(running)
    for games, go_on in _HEATS:
        if search.rounds < _ROUNDS:
            search.play(running, games)
        running = sorted(running, key=search.miss)[:go_on]

    # The winner of the heats was partly lucky in them, so it is measured anew.
    best = search.measured(running[0], running[0].health)
    if not fixed_health and not search.fits(best) and search.rounds < _ROUNDS:
        health = search.health_for([best])
        if health != best.health:
            best = min(best, search.measured(best, health), key=search.miss)
    wins, games = sum(best.wins), len(best.wins)
    interval, teams = wilson(wins, games), options.crews > 1
    grade = Grade(level, search.fits(best), games, wins / games, interval, teams)
    setup = lay_setup(game, replace(options, health=best.health), seed, best.attempt, best.shuffle)
    return replace(setup, grade=grade)


@dataclass
class _Search:
    game: Game
    options: Options
    seed: str
    level: Level
    workers: Workers
    games: int = 0
    rounds: int = 0

    def play(self, candidates: list[_Candidate], games: int) -> None:
        """All play the same shuffles, and ones that no earlier call has used."""
        tables = [
            lay_fair(
                self.game, replace(self.options, health=c.health), self.seed, c.attempt, c.shuffle
            )
            for c in candidates
        ]
        seeds = [f"{self.seed}/grading/{self.games + number}" for number in range(games)]
        played = play_tables(self.game, tables, seeds, replace(self.workers, progress=self._report))
        self.games += games * len(tables)
        for candidate, records in zip(candidates, played, strict=True):
            # One team or the other nearly always wins, so what counts is that it was by collecting.
            candidate.wins += [record.ending == "collected" for record in records]
            self.rounds += sum(record.rounds for record in records)

    def _report(self, done: int, _: int) -> None:
        """Progress through the whole search, and not through one heat."""
        if self.workers.progress:
            self.workers.progress(self.games + done, MOST_GAMES)

    def with_fitting_health(self, candidates: list[_Candidate]) -> list[_Candidate]:
        for _ in range(_PROBES):
            probes = candidates[:_PROBE_TABLES]
            self.play(probes, _PROBE_GAMES)
            # With one card the first slip ends the game, so that is kept as a last resort.
            health = max(self.health_for(probes, slack=1), min(self.options.health, 2))
            if health == probes[0].health:
                break
            candidates = [replace(each, health=health, wins=[]) for each in candidates]
        return candidates

    def health_for(self, candidates: list[_Candidate], slack: float = 0) -> int:
        """The size of deck that should suit, unless it is within `slack` cards of theirs."""
        wins = [win for candidate in candidates for win in candidate.wins]
        cards = (_log_odds(self.level.aim) - _log_odds(_estimate(wins))) / _ODDS_A_CARD
        health, usual = candidates[0].health, self.options.health
        if abs(cards) > slack:
            health += round(cards) or (1 if cards > 0 else -1)
        in_box = len(copies(self.game, "health", self.options)) // self.options.crews
        return max(min(health, usual + _MOST_EXTRA_CARDS, in_box), 1)

    def measured(self, candidate: _Candidate, health: int) -> _Candidate:
        fresh = replace(candidate, health=health, wins=[])
        self.play([fresh], _MEASURE)
        return fresh

    def miss(self, candidate: _Candidate) -> float:
        return abs(_estimate(candidate.wins) - self.level.aim)

    def fits(self, candidate: _Candidate) -> bool:
        return self.level.lowest <= sum(candidate.wins) / len(candidate.wins) <= self.level.highest


def _estimate(wins: list[bool]) -> float:
    """A win rate that is never quite 0 or 1."""
    return (sum(wins) + 0.5) / (len(wins) + 1)


def _log_odds(rate: float) -> float:
    return log(rate / (1 - rate))
