from typing import Literal

from generator.core.selectors import (
    Reading,
    Tally,
)
from generator.words.bounds import Bounded
from generator.words.voice import Voice


class Count(Bounded):
    """This round's tiles moved, turns made, damage taken or collectibles taken.

    Or the `health` cards left, the collectibles `collected` in all, or the number of the `round`.
    """

    count: Literal["moves", "turns", "damage", "collectibles", "health", "collected", "round"]

    examples = ("{count: moves, at_least: 2, at_most: 3}", "{count: health, at_most: 1}")
    needs_a_bound = True

    @property
    def reading(self) -> Reading:
        return Tally(self.count)

    def clause(self, voice: Voice) -> str:
        if self.count != "round":
            return self.counting(voice, f"count-{self.count}", round=voice.this_round)
        low, high = self.bounds
        if low is None or high is None:
            return voice.say("round-until" if low is None else "round-from", round=low or high or 0)
        return voice.say("round-is" if low == high else "round-between", first=low, round=high)
