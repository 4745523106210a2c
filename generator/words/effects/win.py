from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Flag
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Win(Effect):
    """Win at once."""

    win: Flag

    examples = ("{win: true}",)

    def lower(self) -> Ops:
        return (op.End("won"),)

    def phrase(self, voice: Voice) -> Phrase:
        return Phrase(voice.say("win"), command=False)
