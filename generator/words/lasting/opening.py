from collections.abc import Iterator

from generator.core.rules import Allow, Rules
from generator.model.findings import Finding
from generator.model.slots import Slots
from generator.model.words import (
    Lasting,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Opening(Lasting):
    """The round's first turn must use one of these slots."""

    opening: Slots

    examples = ("{opening: ends}",)

    def lower(self) -> Rules:
        return (Allow(self.word, only=self.opening, during="first-turn"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("opening", slots=voice.slots(self.opening, "one"))

    def check(self, use: Use) -> Iterator[Finding]:
        return use.check_slots(self.opening)
