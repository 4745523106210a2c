from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Flag
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Discuss(Effect):
    """The players talk. On a vehicle card, it turns the draw pile face down all game."""

    discuss: Flag

    examples = ("{discuss: true}",)

    def lower(self) -> Ops:
        return op.Each((op.Show(),)), op.Note("show", "discuss")

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("discuss")
