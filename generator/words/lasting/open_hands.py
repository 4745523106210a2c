from generator.core.rules import Modify, Rules
from generator.model.base import Flag
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class OpenHands(Lasting):
    """Hands lie face up."""

    open_hands: Flag

    examples = ("{open_hands: true}",)

    def lower(self) -> Rules:
        return (Modify("open_hands"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("open-hands")
