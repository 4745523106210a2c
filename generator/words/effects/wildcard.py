from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Flag
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Wildcard(Effect):
    """Stand for another vehicle card: never an action card, nor another wildcard."""

    wildcard: Flag

    examples = ("{wildcard: true}",)

    def lower(self) -> Ops:
        return (op.Run("any"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("wildcard" if voice.card.deck == "vehicle" else "wildcard-elsewhere")
