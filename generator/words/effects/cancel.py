from generator.core import operations as op
from generator.core.operations import Ops, Target
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Cancel(Effect):
    """A waiting card won't be carried out."""

    cancel: Target

    examples = ("{cancel: next}",)

    def lower(self) -> Ops:
        return (op.Mark("cancel", self.cancel),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("cancel", card=voice.say.noun(f"waiting-{self.cancel}"))
