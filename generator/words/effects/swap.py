from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Swap(Effect):
    """Swap two waiting cards."""

    swap: Literal["any", "neighbours"]

    examples = ("{swap: any}",)

    def lower(self) -> Ops:
        return (op.Rearrange(self.swap),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"swap-{self.swap}")
