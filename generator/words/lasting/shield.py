from generator.core.rules import Modify, Rules
from generator.model.base import Amount
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Shield(Lasting):
    """A round's first damage, up to this much, is ignored unless it was chosen. These add up."""

    shield: Amount

    examples = ("{shield: 1}",)
    claims = ("# damage",)

    def lower(self) -> Rules:
        return (Modify("shield", self.shield),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("shield-each-round" if voice.lasts else "shield", amount=self.shield)
