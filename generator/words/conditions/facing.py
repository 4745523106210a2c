from typing import Literal

from generator.core.selectors import (
    Bearing,
    Test,
    Within,
)
from generator.model.tiles import SIDES
from generator.model.words import (
    Condition,
)
from generator.words.voice import Voice


class Facing(Condition):
    """The vehicle's heading, compared with the map, its tile's arrow, or how it began the round."""

    facing: Literal["same-way", "another-way", "arrow", "north", "east", "south", "west"]

    examples = ("{facing: same-way}", "{facing: north}", "{facing: arrow}")

    def lower(self) -> Test:
        if self.facing in SIDES:
            return Within(Bearing(), SIDES[self.facing], SIDES[self.facing])
        if self.facing == "arrow":
            return Within(Bearing(from_arrow=True), high=0)
        turned = Bearing(since_began=True)
        return Within(turned, high=0) if self.facing == "same-way" else Within(turned, 1)

    def clause(self, voice: Voice) -> str:
        if self.facing in SIDES:
            return voice.say("facing", mover=voice.mover, side=voice.say(self.facing))
        return voice.say(f"facing-{self.facing}", mover=voice.mover)

    def denial(self, voice: Voice) -> str:
        if self.facing in SIDES:
            return voice.say("not-facing", mover=voice.mover, side=voice.say(self.facing))
        if self.facing == "arrow":
            return voice.say("not-facing-arrow", mover=voice.mover)
        opposite = "another-way" if self.facing == "same-way" else "same-way"
        return voice.say(f"facing-{opposite}", mover=voice.mover)
