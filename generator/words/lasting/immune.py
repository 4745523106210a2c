from typing import Literal

from generator.core.operations import Harm
from generator.core.rules import Modify, Rules
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Immune(Lasting):
    """No damage is taken from this cause, or from any, unless the players chose it."""

    immune: Literal["all", Harm]

    examples = ("{immune: edge}",)

    def lower(self) -> Rules:
        return (Modify("immune", self.immune),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"immune-{self.immune}")
