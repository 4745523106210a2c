from collections.abc import Iterator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Cells,
)
from generator.model.base import Amount
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.places import place, place_notes
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Warp(Effect):
    """Jump to a place. The tile that it lands on doesn't act."""

    warp: str
    within: Amount | None = None
    """At most so many steps away."""

    examples = ("{warp: start}", "{warp: any, within: 2}", "{warp: mirror}", "{warp: current}")

    def lower(self) -> Ops:
        return (op.Jump(Cells(self.warp, self.within)),)

    def phrase(self, voice: Voice) -> Phrase:
        phrase = voice.moving("warp", place=place(voice, self.warp, self.within))
        return phrase.noting(*place_notes(voice, self.warp))

    def check(self, use: Use) -> Iterator[Finding]:
        if self.warp == "twin" and use.card.deck == "tiles" and use.card.count < 2:
            yield use.error("no-twin", "has no twin to jump to", "write count: 2")
        if self.warp in ("here", "hole") or (self.warp == "vehicle" and not use.is_sent):
            message = f"jumps to '{self.warp}', which takes it nowhere"
            yield use.warning("never-acts", message, "name another place, such as any")
