from collections.abc import Iterator
from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Cells,
)
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Rewind(Effect):
    """Put the vehicle back as it stood before the latest vehicle card, or as the round began.

    Damage, collectibles and gauges stay as they are.
    """

    rewind: Literal["instruction", "round"]

    examples = ("{rewind: round}",)

    def lower(self) -> Ops:
        return (op.Jump(Cells("began" if self.rewind == "round" else "before")),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"rewind-{self.rewind}").noting(voice.say("rewind-note"))

    def check(self, use: Use) -> Iterator[Finding]:
        if use.is_sent:
            hint = "move it out of 'send', or use warp"
            yield use.error("wrong-deck", "rewinds a figure, and only the vehicle can be", hint)
