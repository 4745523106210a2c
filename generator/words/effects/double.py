from generator.core import operations as op
from generator.core.operations import Ops, Target
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Double(Effect):
    """A waiting card will be carried out twice."""

    double: Target

    examples = ("{double: last}",)

    def lower(self) -> Ops:
        return (op.Mark("double", self.double),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("double", card=voice.say.noun(f"waiting-{self.double}"))
