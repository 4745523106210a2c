from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Repeat(Effect):
    """Carry out this round's previous vehicle card again, or its first.

    Cards that repeat, rewind or stand for another don't count.
    """

    repeat: Literal["previous", "first"]

    examples = ("{repeat: previous}",)

    def lower(self) -> Ops:
        return (op.Run(self.repeat),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"repeat-{self.repeat}")
