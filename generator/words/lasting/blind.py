from typing import Literal

from generator.core.rules import Modify, Rules
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Blind(Lasting):
    """On this turn of the round, the player picks a slot and plays a random hand card into it."""

    blind: Literal["first-turn", "last-turn", "every-turn"]

    examples = ("{blind: first-turn}",)

    def lower(self) -> Rules:
        return (Modify("blind", self.blind),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"blind-{self.blind}")
