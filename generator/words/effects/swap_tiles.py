from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Cells,
)
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class SwapTiles(Effect):
    """The chooser may swap two tiles among these. Neither may be a collectible, or be stood on."""

    swap_tiles: Literal["near", "around", "any"]

    examples = ("{swap_tiles: any}",)

    def lower(self) -> Ops:
        return (op.Lay("swap", Cells(self.swap_tiles)),)

    def phrase(self, voice: Voice) -> Phrase:
        clause = voice.say(f"swap-tiles-{self.swap_tiles}", mover=voice.mover)
        return Phrase(clause, (voice.say("swap-tiles-note"),), command=False)
