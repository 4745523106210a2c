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
from generator.words.places import place, place_notes, some
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Place(Effect):
    """Put a figure on the map: one from the box, or else the first that is on it.

    One that has just been met goes to another tile.
    """

    place: str
    on: str = "any"
    """A place."""
    within: Amount | None = None
    """At most so many steps away."""

    examples = ("{place: gull, on: edge}",)

    def lower(self) -> Ops:
        return (op.Put(self.place, Cells(self.on, self.within)),)

    def phrase(self, voice: Voice) -> Phrase:
        figure, tile = some(voice, self.place), place(voice, self.on, self.within)
        phrase = voice.phrase("place", figure=figure, place=tile)
        return phrase.noting(*place_notes(voice, self.on))

    def check(self, use: Use) -> Iterator[Finding]:
        if self.place == "this":
            yield use.error("unknown-figure", "places 'this'", "write a figure's id")
