from collections.abc import Iterator
from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Tally,
    Within,
)
from generator.model.cards import TimeCard
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Gps(Effect):
    """Replace this round's GPS card, ignore its bad squares, or count a good one as visited.

    Outside the GPS deck, add `needs: gps`.
    """

    gps: Literal["redraw", "no-penalty", "bonus"]

    examples = ("{gps: no-penalty}",)

    def lower(self) -> Ops:
        note = op.Note("gps", self.gps)
        if self.gps == "redraw":
            return (op.If(Within(Tally("held", "gps"), 1), (note, op.Flip("gps"))),)
        return op.Set(Tally("flag", self.gps), 1), note

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"gps-{self.gps}")

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_needs("gps")
        if use.moment == "after":
            message = "changes the GPS card after it has been settled"
            yield use.error("never-acts", message, "make it an action card or an offer")
        if self.gps == "redraw" and isinstance(use.card, TimeCard) and use.card.kind != "rule":
            message = "replaces the GPS card before there is one, or after it has been settled"
            yield use.error("never-acts", message, "make it an action card")
