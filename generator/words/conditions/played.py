from generator.core.selectors import (
    Reading,
    Tally,
)
from generator.model.base import slug
from generator.words.bounds import Bounded
from generator.words.voice import Voice


class Played(Bounded):
    """How many cards of this name or kind have been turned up in the row. With no bounds, any."""

    played: str

    examples = ("{played: Sail, at_least: 2}",)

    @property
    def reading(self) -> Reading:
        return Tally("row", slug(self.played))

    def clause(self, voice: Voice) -> str:
        return self.counting(
            voice, "played", cards=voice.cards(self.played), round=voice.this_round
        )
