from typing import Literal

from generator.core.rules import Modify, Rules
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Chooser(Lasting):
    """Who makes the choices that an instruction asks for, or anything that it sets off.

    `player` is whoever played the card, `next-player` sits to the start player's left,
    `last-player` took the round's last turn, and `lot` picks at random.
    """

    chooser: Literal["player", "next-player", "last-player", "lot"]

    examples = ("{chooser: last-player}",)

    def lower(self) -> Rules:
        return (Modify("chooser", self.chooser),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"chooser-{self.chooser}")
