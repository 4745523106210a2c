from collections.abc import Iterator

from generator.core.rules import Modify, Rules
from generator.model.findings import Finding
from generator.model.slots import Slots
from generator.model.words import (
    Lasting,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Twice(Lasting):
    """These slots are carried out twice."""

    twice: Slots

    examples = ("{twice: first}",)

    def lower(self) -> Rules:
        return (Modify("twice", self.twice),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("twice", slots=voice.slots(self.twice, "all"))

    def check(self, use: Use) -> Iterator[Finding]:
        return use.check_slots(self.twice)
