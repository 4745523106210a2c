from typing import Literal

from generator.core.rules import Modify, Rules
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Turns(Lasting):
    """Instructions turn the vehicle only this way: a turn the other way becomes one this way."""

    turns: Literal["left", "right"]

    examples = ("{turns: right}",)

    def lower(self) -> Rules:
        return (Modify("turns", self.turns),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"turns-{self.turns}")
