from collections.abc import Iterator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import Cells
from generator.model.base import Amount
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.places import nearest, place
from generator.words.use import Use
from generator.words.voice import Phrase, Voice, name_of


class Remove(Effect):
    """Take a figure off the map: `this` one, or the nearest with this id."""

    remove: str
    on: str | None = None
    """A place. Every such figure there is taken off."""
    within: Amount | None = None
    """Only those so many steps away, or fewer."""

    examples = ("{remove: gull}", "{remove: gull, on: flanks, within: 2}")

    def lower(self) -> Ops:
        among = Cells(self.on or "any", self.within) if self.on or self.within else None
        return (op.Put(self.remove, None, among),)

    def phrase(self, voice: Voice) -> Phrase:
        if self.remove != "this" and (self.on or self.within):
            where = place(voice, self.on or "any", self.within)
            figure = name_of(voice.figure_called(self.remove))
            return voice.phrase("remove-every", figure=figure, place=where)
        if self.remove != "this":
            return voice.phrase("remove", figure=nearest(voice, self.remove))
        figure = voice.mover if voice.figure else name_of(voice.card)
        return voice.phrase("remove", figure=voice.say.noun("place-the", thing=figure))

    def check(self, use: Use) -> Iterator[Finding]:
        if self.remove == "this" and not (use.is_sent or use.card.deck == "figures"):
            message = "removes 'this', but is no figure, and sends none"
            yield use.error("unknown-figure", message, "write a figure's id")
        elif self.remove == "this" and (self.on or self.within):
            message = "removes 'this' from a place, where only a figure's id can stand"
            yield use.error("unknown-figure", message, "write a figure's id")
