from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Extra(Effect):
    """Carry out one more card now: the draw pile's top card, or one from the chooser's hand."""

    extra: Literal["pile", "hand"]

    examples = ("{extra: pile}",)

    def lower(self) -> Ops:
        return (op.Run(self.extra),)

    def phrase(self, voice: Voice) -> Phrase:
        return (
            voice.by_chooser("extra-hand") if self.extra == "hand" else voice.phrase("extra-pile")
        )
