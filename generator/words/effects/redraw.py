from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Redraw(Effect):
    """Everyone discards their hand and refills it, or just the chooser."""

    redraw: Literal["all", "own"]

    examples = ("{redraw: all}",)

    def lower(self) -> Ops:
        own, one = self.redraw == "own", (op.Discard("hand"), op.Draw())
        return *(one if own else [op.Each(one)]), op.Note("redraw", of_chooser=own)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("redraw-all") if self.redraw == "all" else voice.by_chooser("redraw")
