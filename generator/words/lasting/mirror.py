from generator.core.rules import Modify, Rules
from generator.model.base import Flag
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Mirror(Lasting):
    """Instructions swap left and right when they turn the vehicle."""

    mirror: Flag

    examples = ("{mirror: true}",)

    def lower(self) -> Rules:
        return (Modify("turns", "mirror", self.word),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("mirror")
