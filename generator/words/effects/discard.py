from collections.abc import Iterator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.findings import Finding
from generator.model.standing import OwnCard
from generator.model.words import (
    Effect,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Discard(Effect):
    """Discard `this` card, or the oldest in force from the deck named."""

    discard: str

    examples = ("{discard: cargo}",)

    def lower(self) -> Ops:
        return (op.Discard(self.discard),)

    def phrase(self, voice: Voice) -> Phrase:
        if self.discard == "this":
            return voice.phrase("discard-this")
        return voice.phrase("discard", deck=voice.deck(self.discard))

    def check(self, use: Use) -> Iterator[Finding]:
        if self.discard == "this" and not isinstance(use.card, OwnCard):
            message = "discards 'this', which only a card of one of the game's own decks can"
            yield use.error("wrong-deck", message, "write the id of a deck under decks")
