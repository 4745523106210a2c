from generator.core.rules import Modify, Rules
from generator.model.base import Flag
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class LateDraw(Lasting):
    """Hands refill at the round's end, not after each turn."""

    late_draw: Flag

    examples = ("{late_draw: true}",)

    def lower(self) -> Rules:
        return (Modify("late_draw"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("late-draw")
