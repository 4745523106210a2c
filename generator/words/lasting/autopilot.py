from collections.abc import Iterator

from generator.core.rules import Modify, Rules
from generator.model.findings import Finding
from generator.model.slots import Slots
from generator.model.words import (
    Lasting,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Autopilot(Lasting):
    """These slots are filled from the draw pile before the first turn."""

    autopilot: Slots

    examples = ("{autopilot: middle}",)

    def lower(self) -> Rules:
        return (Modify("autopilot", self.autopilot),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("autopilot", slots=voice.slots(self.autopilot, "all"))

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_slots(self.autopilot)
        yield from use.check_not_ruinous(self.autopilot == "all")
