from generator.core.selectors import (
    Reading,
    Tally,
)
from generator.words.bounds import Bounded
from generator.words.voice import Voice


class Holding(Bounded):
    """How many cards of one of the game's own decks are in force. With no bounds, any."""

    holding: str

    examples = ("{holding: cargo}",)

    @property
    def reading(self) -> Reading:
        return Tally("held", self.holding)

    def clause(self, voice: Voice) -> str:
        return self.counting(voice, "holding", deck=voice.deck(self.holding))
