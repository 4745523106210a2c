from generator.core.rules import Modify, Rules
from generator.model.base import Flag
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class HiddenPile(Lasting):
    """The draw pile lies face down."""

    hidden_pile: Flag

    examples = ("{hidden_pile: true}",)

    def lower(self) -> Rules:
        return (Modify("hidden_pile"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("hidden-pile")
