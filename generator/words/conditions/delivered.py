from generator.core.selectors import Reading, Tally
from generator.words.bounds import Bounded
from generator.words.voice import Voice


class Delivered(Bounded):
    """How many cargo cards of one of the game's own decks are delivered. With no bounds, any."""

    delivered: str

    examples = ("{delivered: cargo, at_least: 2}",)

    @property
    def reading(self) -> Reading:
        return Tally("delivered", self.delivered)

    def clause(self, voice: Voice) -> str:
        return self.counting(voice, "delivered", deck=voice.deck(self.delivered))
