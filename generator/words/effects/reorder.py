from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Reorder(Effect):
    """Rearrange the waiting cards: turn their order round, or move one end to the other."""

    reorder: Literal["reverse", "first-to-last", "last-to-first"]

    examples = ("{reorder: reverse}",)

    def lower(self) -> Ops:
        return (op.Rearrange(self.reorder),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"reorder-{self.reorder}")
