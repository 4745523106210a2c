from collections.abc import Iterator

from generator.core.selectors import (
    Level,
    Reading,
)
from generator.model.findings import Finding
from generator.words.bounds import Bounded
from generator.words.use import Use
from generator.words.voice import Voice, gauge_noun, reading


class GaugeIs(Bounded):
    """A gauge's value lies within the bounds."""

    gauge: str

    examples = ("{gauge: wind-strength, at_most: 1}",)
    needs_a_bound = True

    @property
    def reading(self) -> Reading:
        return Level(self.gauge)

    def clause(self, voice: Voice) -> str:
        say, gauge, low, high = voice.say, voice.gauge(self.gauge), self.at_least, self.at_most
        first, last = gauge.min if low is None else low, gauge.max if high is None else high
        lowest, highest, name = (
            reading(say, gauge, first),
            reading(say, gauge, last),
            gauge_noun(gauge),
        )
        if low == high or (gauge in voice.gauges and first == last):
            return say("gauge-is", gauge=name, value=lowest)
        if gauge.kind != "scale" and (values := [v for v in gauge.values if first <= v <= last]):
            shown = [reading(say, gauge, value) for value in values]
            return say("gauge-is", gauge=name, value=say.listed(shown, "or"))
        span = "at-least" if high is None else "at-most" if low is None else "between"
        return say(f"gauge-{span}", gauge=name, low=lowest, high=highest)

    def check(self, use: Use) -> Iterator[Finding]:
        gauge, low, high = use.gauge(self.gauge), self.at_least, self.at_most
        if gauge and not any(map(self.holds_for, gauge.values)):
            message = f"waits for a value that '{gauge.id}' never has"
            yield use.error("never-true", message, f"it runs from {gauge.min} to {gauge.max}")
        elif use.game.lone and low is not None and high is not None and low > high:
            yield use.error("never-true", "has at_least above at_most", "swap the two")
