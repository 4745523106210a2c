from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class ShowHands(Effect):
    """Everyone shows their hand in silence, or just the chooser."""

    show_hands: Literal["all", "own"]

    examples = ("{show_hands: all}",)

    def lower(self) -> Ops:
        own = self.show_hands == "own"
        show = op.Show() if own else op.Each((op.Show(),))
        return show, op.Note("show", "show_hands", of_chooser=own)

    def phrase(self, voice: Voice) -> Phrase:
        return (
            voice.phrase("show-hands")
            if self.show_hands == "all"
            else voice.by_chooser("show-hand")
        )
