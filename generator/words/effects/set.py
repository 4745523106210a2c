from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import PlainValidator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Level,
)
from generator.model.base import mistake, whole_number
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice, gauge_noun, reading

Value = int | Literal["any", "random"]


def _read_value(value: object) -> object:
    if value in ("any", "random"):
        return value
    if (number := whole_number(value)) is None:
        hint = "write a whole number, any or random"
        raise mistake("bad-value", f"a gauge can't be set to '{value}'", hint)
    return number


class Set(Effect):
    """Put a gauge at a value, at `any` by choice, or at a `random` one."""

    set: str
    to: Annotated[Value, PlainValidator(_read_value, json_schema_input_type=Value)]

    examples = ("{set: wind, to: 2}", "{set: wind-strength, to: any}", "{set: wind, to: random}")
    claims = ("set [a-z ]{1,30}? to #",)

    def lower(self) -> Ops:
        return (op.Set(Level(self.set), self.to),)

    @property
    def number(self) -> object:
        return self.to

    def phrase(self, voice: Voice) -> Phrase:
        gauge = voice.gauge(self.set)
        if isinstance(self.to, int):
            value = reading(voice.say, gauge, self.to)
            return voice.phrase("set", gauge=gauge_noun(gauge), value=value)
        kind = "-compass" if gauge.kind == "compass" else ""
        return voice.phrase(f"set-{self.to}{kind}", gauge=gauge_noun(gauge))

    def check(self, use: Use) -> Iterator[Finding]:
        gauge = use.gauge(self.set)
        if gauge and isinstance(self.to, int) and self.to not in gauge.values:
            hint = f"it runs from {gauge.min} to {gauge.max}"
            yield use.error("out-of-range", f"sets '{gauge.id}' to {self.to}", hint, "to")
