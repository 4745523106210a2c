from typing import Literal

from generator.core.rules import Allow, Rules
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Fill(Lasting):
    """Which empty slots may be used.

    `outside-in` is the leftmost or the rightmost empty slot. `adjacent` is next to a filled slot,
    once there is one. `apart` is never next to a card of your own.
    """

    fill: Literal["left-to-right", "right-to-left", "outside-in", "adjacent", "apart"]

    examples = ("{fill: left-to-right}",)

    def lower(self) -> Rules:
        return (Allow(self.word, fill=self.fill),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"fill-{self.fill}")
