from typing import Literal

from generator.core.rules import Modify, Rules
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class StartPlayer(Lasting):
    """Who starts the next round, in place of whoever filled slot 1."""

    start_player: Literal["stays", "next-player", "lot"]

    examples = ("{start_player: lot}",)

    def lower(self) -> Rules:
        return (Modify("start_player", self.start_player),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"start-player-{self.start_player}")
