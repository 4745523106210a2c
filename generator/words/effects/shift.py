from collections.abc import Iterator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Level,
)
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice, gauge_noun


class Shift(Effect):
    """Raise a gauge, or lower it. `by` is 1 if left out."""

    shift: str
    by: int = 1

    examples = ("{shift: wind-strength, by: -1}", "{shift: wind}")
    claims = ("by #(?! ?°)",)

    def lower(self) -> Ops:
        return (op.Add(Level(self.shift), self.by),)

    @property
    def number(self) -> object:
        return self.by

    def phrase(self, voice: Voice, either_way: bool = False) -> Phrase:
        gauge, steps = voice.gauge(self.shift), abs(self.by)
        if gauge.kind == "dial" and len(gauge.values) == 2 and steps % 2:
            return voice.phrase("shift-flip", gauge=gauge_noun(gauge))
        id = f"shift-{gauge.kind}-{'either' if either_way else 'up' if self.by >= 0 else 'down'}"
        return voice.phrase(id, gauge=gauge_noun(gauge), steps=steps, degrees=90 * steps)

    def check(self, use: Use) -> Iterator[Finding]:
        return use.check_not_zero(self.by)
