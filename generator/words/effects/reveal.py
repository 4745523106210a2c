from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Amount
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Reveal(Effect):
    """Turn up so many face-down cards, by choice. They still wait for their turn."""

    reveal: Amount

    examples = ("{reveal: 2}",)
    claims = ("(?:turn up|reveal) #",)

    def lower(self) -> Ops:
        return (op.Mark("reveal", cards=self.reveal),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("reveal", cards=self.reveal)
