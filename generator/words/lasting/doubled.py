from generator.core.rules import Modify, Rules
from generator.model.base import slug
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Doubled(Lasting):
    """Cards of this name or kind do all that they say twice."""

    doubled: str

    examples = ("{doubled: turning}",)

    def lower(self) -> Rules:
        return (Modify("doubled", slug(self.doubled)),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("doubled", cards=voice.cards(self.doubled))
