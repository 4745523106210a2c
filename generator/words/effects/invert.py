from generator.core import operations as op
from generator.core.operations import Ops, Target
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Invert(Effect):
    """A waiting card will do the opposite of each `move`, `turn` and `shift` on it."""

    invert: Target

    examples = ("{invert: any}",)

    def lower(self) -> Ops:
        return (op.Mark("invert", self.invert),)

    def phrase(self, voice: Voice) -> Phrase:
        phrase = voice.phrase("invert", card=voice.say.noun(f"waiting-{self.invert}"))
        return phrase.noting(voice.say("invert-note"))
