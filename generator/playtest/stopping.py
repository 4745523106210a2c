"""When to stop playing pairs of games, so that the interval holds wherever that is.

Each look at the results is another chance to be misled. So, as in a Haybittle-Peto trial, the risk
is shared out: a little to each of some early looks that are fixed beforehand, and the rest to the
last. The shares come to less than 5%.
"""

from math import ceil
from typing import NamedTuple

from generator.playtest.intervals import Groups, Interval, difference_interval, mean

LOOKS = (40, 70, 110, 160, 230, 330, 500, 800, 1200, 2000, 3000, 5000)
"""After so many pairs."""
_EARLY_RISK = 0.012 / len(LOOKS)
_LAST_RISK = 0.037


class Look(NamedTuple):
    interval: Interval
    precise: bool
    """Whether the interval is as narrow as was asked."""
    go_on_to: int
    """How many pairs to have at the next look, or 0 to stop."""
    expected: int
    """How many it will take in all, unless the verdict is clear sooner."""


class Stopping(NamedTuple):
    most: int
    """Pairs."""
    within: float
    """It is enough that both ends of the interval are so near to the figure."""
    questions: int = 1
    """How many share the risk, so that all of their intervals hold at once."""

    @property
    def first(self) -> int:
        return min(LOOKS[0], self.most)

    def look(self, changes: Groups) -> Look:
        pairs, delta = sum(map(len, changes)), mean(changes)
        low, high = last = difference_interval(changes, _LAST_RISK / self.questions)
        excess = max(delta - low, high - delta) / self.within
        if excess <= 1 or pairs >= self.most:
            return Look(last, excess <= 1, 0, pairs)
        low, high = early = difference_interval(changes, _EARLY_RISK / self.questions)
        if pairs in LOOKS and not low <= 0 <= high:
            return Look(early, False, 0, pairs)
        expected = min(max(ceil(pairs * excess**2), pairs + LOOKS[0]), self.most)
        coming = next((look for look in LOOKS if look > pairs), 2 * pairs)
        return Look(early, False, min(coming, expected), expected)
