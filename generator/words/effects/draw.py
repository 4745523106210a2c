from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Amount
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Draw(Effect):
    """Everyone draws so many cards, past the hand limit."""

    draw: Amount

    examples = ("{draw: 1}",)
    claims = ("draws? #",)

    def lower(self) -> Ops:
        return op.Each((op.Draw(self.draw),)), op.Note("draw", amount=self.draw)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("draw", cards=self.draw)
