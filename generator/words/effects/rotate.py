from collections.abc import Iterator
from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Cells,
)
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.names import names_in
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Rotate(Effect):
    """The chooser may rotate one tile that no vehicle is on."""

    rotate: Literal["ahead", "near", "any"]

    examples = ("{rotate: near}",)

    def lower(self) -> Ops:
        return (op.Lay("rotate", Cells(self.rotate)),)

    def phrase(self, voice: Voice) -> Phrase:
        return Phrase(voice.say(f"rotate-{self.rotate}", mover=voice.mover), command=False)

    def check(self, use: Use) -> Iterator[Finding]:
        game = use.game
        if not game.lone and not names_in(game).has_arrows and game.driving.network == "none":
            message = "rotates a tile, but no tile has an arrow, a road or a track"
            yield use.warning("never-acts", message, "give a tile a heading")
