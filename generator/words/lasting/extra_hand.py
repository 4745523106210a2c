from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from generator.core.rules import Modify, Rules
from generator.model.findings import Finding
from generator.model.words import (
    Lasting,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class ExtraHand(Lasting):
    """The hand limit is this much more, or less. It is never below 1."""

    extra_hand: Annotated[int, Field(ge=-9, le=9)]

    examples = ("{extra_hand: -1}",)

    def lower(self) -> Rules:
        return (Modify("extra_hand", self.extra_hand),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(
            "hand-less" if self.extra_hand < 0 else "hand-more", cards=abs(self.extra_hand)
        )

    def check(self, use: Use) -> Iterator[Finding]:
        return use.check_not_zero(self.extra_hand)
