from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Flip(Effect):
    """Turn up the top card of one of the game's own decks. It stays in force until discarded."""

    flip: str

    examples = ("{flip: cargo}",)

    def lower(self) -> Ops:
        return (op.Flip(self.flip),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("flip", deck=voice.deck(self.flip))
