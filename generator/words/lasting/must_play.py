from typing import Literal

from generator.core.rules import Allow, Rules
from generator.model.base import slug
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class MustPlay(Lasting):
    """Whoever holds a card of this name or kind must play one: on every turn, the first or last."""

    must_play: str
    during: Literal["every-turn", "first-turn", "last-turn"] = "every-turn"

    examples = ("{must_play: moving, during: last-turn}", "{must_play: Squall}")

    def lower(self) -> Rules:
        return (Allow(self.word, slug(self.must_play), must=True, during=self.during),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"must-play-{self.during}", cards=voice.cards(self.must_play))
