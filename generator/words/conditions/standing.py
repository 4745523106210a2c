from typing import Literal

from generator.core.selectors import (
    Cells,
    Distance,
    Test,
    Within,
)
from generator.model.words import (
    Condition,
)
from generator.words.voice import Voice


class Standing(Condition):
    """The vehicle is on the map's edge, inside it, or on the tile where its round began."""

    standing: Literal["edge", "inside", "same-tile"]

    examples = ("{standing: edge}",)

    def lower(self) -> Test:
        distance = Distance(Cells("began" if self.standing == "same-tile" else "edge"))
        return Within(distance, 1) if self.standing == "inside" else Within(distance, high=0)

    def clause(self, voice: Voice) -> str:
        return voice.say(f"standing-{self.standing}", mover=voice.mover)

    def denial(self, voice: Voice) -> str:
        opposite = {"edge": "inside", "inside": "edge", "same-tile": "elsewhere"}[self.standing]
        return voice.say(f"standing-{opposite}", mover=voice.mover)
