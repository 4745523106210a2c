"""One game against another: the same seeds are played in both, until the answer is clear."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from generator.playtest.contrast import Contrast, Side
from generator.playtest.differences import Differences, differences
from generator.playtest.games import Record
from generator.playtest.stopping import Look, Stopping
from generator.playtest.trials import Trial, records_of
from generator.playtest.usage import key_of
from generator.playtest.workers import Interrupted, Workers

Verdict = Literal["easier", "harder", "same", "unclear", "not-measured"]

_NO_LOOK = Look((-1, 1), False, 0, 0)


@dataclass(frozen=True)
class Duel:
    first: Trial
    second: Trial
    within: float
    differences: Differences
    measured: Contrast | None
    """None if bots can play none of the differences."""
    look: Look = _NO_LOOK

    @property
    def verdict(self) -> Verdict:
        if self.measured is None:
            return "not-measured"
        low, high = self.look.interval
        if low <= 0 <= high:
            return "same" if self.look.precise else "unclear"
        return "easier" if low > 0 else "harder"


def run_duel(first: Trial, second: Trial, within: float, workers: Workers) -> Duel:
    """The trials have one seed, and their `games` is the most to play."""
    found = differences(first, second)
    if found.unplayable and not found.playable:
        return Duel(first, second, within, found, None)
    stopping = Stopping(first.games, within)
    watch = tuple(key_of(change.card) for change in found.watched)
    pairs: list[tuple[list[Record], list[Record]]] = []

    def so_far() -> Duel:
        one, other = (
            Side(trial.game, trial.options, maps)
            for trial, maps in zip((first, second), zip(*pairs, strict=True), strict=True)
        )
        contrast = Contrast(one, other, attrgetter("achieved"))
        return Duel(first, second, within, found, contrast, stopping.look(contrast.changes))

    span, expected = range(stopping.first), stopping.first
    try:
        with workers.sitting(2 * first.games) as sitting:
            while True:
                sides = (trial.batches(span=span, watch=watch) for trial in (first, second))
                batches = [batch for pair in zip(*sides, strict=True) for batch in pair]
                played = sitting.play(batches, 2 * (expected - span.stop))
                for one, other in zip(played, played, strict=True):
                    pairs.append((records_of(one[0]), records_of(other[0])))
                duel = so_far()
                if not duel.look.go_on_to:
                    return duel
                span, expected = range(span.stop, duel.look.go_on_to), duel.look.expected
    except KeyboardInterrupt:
        if not pairs:
            raise
        raise Interrupted(so_far()) from None
