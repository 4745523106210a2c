from generator.core.rules import Modify, Rules
from generator.model.base import Amount
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class HandLimit(Lasting):
    """Hands refill to this size. Nobody discards: a larger hand just doesn't draw."""

    hand_limit: Amount

    examples = ("{hand_limit: 2}",)
    claims = ("hand (?:limit|size)(?: is| of| to|:)? #", "(?:hold|only) # cards?")

    def lower(self) -> Rules:
        return (Modify("hand_limit", self.hand_limit),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("hand-limit", cards=self.hand_limit)
