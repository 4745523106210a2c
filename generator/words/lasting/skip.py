from collections.abc import Iterator

from generator.core.rules import Modify, Rules
from generator.model.findings import Finding
from generator.model.slots import Slots
from generator.model.words import (
    Lasting,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Skip(Lasting):
    """These slots are filled as usual, but not carried out."""

    skip: Slots

    examples = ("{skip: last}",)
    claims = ("skip slot #",)

    def lower(self) -> Rules:
        return (Modify("skip", self.skip),)

    def phrase(self, voice: Voice) -> Phrase:
        id = "skip-several" if self.skip in ("ends", "odd", "even", "all") else "skip"
        return voice.phrase(id, slots=voice.slots(self.skip, "all"))

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_slots(self.skip)
        yield from use.check_not_ruinous(self.skip == "all")
