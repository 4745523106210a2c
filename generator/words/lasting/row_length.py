from collections.abc import Iterator

from generator.core.rules import Modify, Rules
from generator.model.findings import Finding
from generator.model.words import (
    Lasting,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class RowLength(Lasting):
    """Rounds begin with this many slots, however many tokens there are."""

    row_length: int

    examples = ("{row_length: 4}",)
    claims = ("# slots",)

    def lower(self) -> Rules:
        return (Modify("row_length", self.row_length),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("row-length", slots=self.row_length)

    def check(self, use: Use) -> Iterator[Finding]:
        if not use.game.rules.min_slots <= self.row_length <= use.game.rules.max_slots:
            yield use.bad_slots(f"asks for a row of {self.row_length}")
