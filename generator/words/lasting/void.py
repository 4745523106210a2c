from generator.core.rules import Modify, Rules
from generator.model.base import slug
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Void(Lasting):
    """Cards of this name or kind do nothing."""

    void: str

    examples = ("{void: Oars}",)

    def lower(self) -> Rules:
        return (Modify("void", slug(self.void)),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("void", cards=voice.cards(self.void))
