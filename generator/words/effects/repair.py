from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Amount
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Repair(Effect):
    """Put back the health cards that were lost last, up to the starting health."""

    repair: Amount

    examples = ("{repair: 1}",)
    claims = ("(?:repairs?|heal) #",)

    def lower(self) -> Ops:
        return (op.Mend(self.repair),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("repair", amount=self.repair)
