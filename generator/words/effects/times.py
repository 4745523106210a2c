from collections.abc import Iterator
from typing import Annotated

from pydantic import PlainValidator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Level,
)
from generator.model.base import Amount, mistake, whole_number
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
    Effects,
    lowered,
)
from generator.words import phrases
from generator.words.use import Use
from generator.words.voice import Phrase, Voice, gauge_noun


def _read_times(value: object) -> int | str:
    number = whole_number(value)
    if number is None and isinstance(value, str) and value[:1].isalpha():
        return value
    if number is None or not 1 <= number <= 20:
        hint = "write a whole number from 1 to 20, or a gauge's id"
        raise mistake("bad-value", f"'{value}' is not a number of times", hint)
    return number


class Times(Effect):
    """So many times, or as often as a gauge shows, whatever its sign."""

    times: Annotated[int | str, PlainValidator(_read_times, json_schema_input_type=Amount | str)]
    do: Effects

    examples = (
        "{times: 2, do: [{move: 1}, {turn: left}]}",
        "{times: wind-strength, do: {turn: right}}",
    )

    def lower(self) -> Ops:
        times = Level(self.times) if isinstance(self.times, str) else self.times
        return (op.Repeat(times, lowered(self.do)),)

    def phrase(self, voice: Voice) -> Phrase:
        if isinstance(self.times, int):
            return phrases.repeated(voice, self.do, self.times, alone=not voice.in_sequence)
        gauge, phrase = voice.gauge(self.times), phrases.effects_phrase(voice, self.do)
        phrase = phrases.under(voice, "times-gauge", phrase, gauge=gauge_noun(gauge))
        return phrase.noting(voice.say("times-gauge-note")) if gauge.min < 0 else phrase

    def check(self, use: Use) -> Iterator[Finding]:
        if (gauge := use.gauge(self.times)) and gauge.kind == "compass":
            message = f"takes a number from the compass '{gauge.id}'"
            yield use.error("wrong-gauge", message, "name a scale or a dial")
