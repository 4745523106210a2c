from generator.core.rules import Modify, Rules
from generator.model.base import Flag
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class NoRepairs(Lasting):
    """Repairs do nothing."""

    no_repairs: Flag

    examples = ("{no_repairs: true}",)

    def lower(self) -> Rules:
        return (Modify("no_repairs"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("no-repairs")
