from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Flag
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class EndRound(Effect):
    """The cards that are still waiting are not carried out."""

    end_round: Flag

    examples = ("{end_round: true}",)

    def lower(self) -> Ops:
        return (op.End("round"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("end-round").noting(voice.say("end-round-note"))
