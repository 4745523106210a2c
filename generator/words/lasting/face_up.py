from collections.abc import Iterator

from generator.core.rules import Modify, Rules
from generator.model.findings import Finding
from generator.model.slots import Slots
from generator.model.words import (
    Lasting,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class FaceUp(Lasting):
    """Cards go into these slots face up."""

    face_up: Slots

    examples = ("{face_up: odd}",)

    def lower(self) -> Rules:
        return (Modify("face_up", self.face_up),)

    def phrase(self, voice: Voice) -> Phrase:
        if self.face_up == "all":
            return voice.phrase("face-up-all")
        return voice.phrase("face-up", slots=voice.slots(self.face_up, "all"))

    def check(self, use: Use) -> Iterator[Finding]:
        return use.check_slots(self.face_up)
