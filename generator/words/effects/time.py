from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Time(Effect):
    """Discard time cards, or put the oldest discarded ones under the time deck.

    Outside the time deck, add `needs: time`.
    """

    time: Annotated[int, Field(ge=-20, le=20)]

    examples = ("{time: -2}", "{time: 1}")
    claims = ("# time cards?",)

    def lower(self) -> Ops:
        return (op.Spend(-self.time),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(
            "time-regain" if self.time > 0 else "time-discard", cards=abs(self.time)
        )

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_needs("time")
        yield from use.check_not_zero(self.time)
