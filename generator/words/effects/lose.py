from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Flag
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Lose(Effect):
    """Lose at once."""

    lose: Flag

    examples = ("{lose: true}",)

    def lower(self) -> Ops:
        return (op.End("lost"),)

    def phrase(self, voice: Voice) -> Phrase:
        return Phrase(voice.say("lose"), command=False)
