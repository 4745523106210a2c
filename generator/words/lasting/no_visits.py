from generator.core.rules import Modify, Rules
from generator.model.base import Flag
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class NoVisits(Lasting):
    """No collectible can be taken."""

    no_visits: Flag

    examples = ("{no_visits: true}",)

    def lower(self) -> Rules:
        return (Modify("no_visits"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("no-visits")
