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


class Clear(Effect):
    """Replace the tile at a place with a spare. Of a `line`, it is the first special tile."""

    clear: str
    within: Amount | None = None
    """At most so many steps away."""

    examples = ("{clear: line}", "{clear: island, within: 2}")

    def lower(self) -> Ops:
        return (op.Lay("replace", Cells(self.clear, self.within)),)

    def phrase(self, voice: Voice) -> Phrase:
        say, tile = voice.say, place(voice, self.clear, self.within)
        if self.clear == "line":
            tile = say.noun("place-first-in-line", mover=voice.mover)
            tile = say.noun("place-within", place=tile, steps=self.within) if self.within else tile
        return voice.phrase("clear", place=tile).noting(*place_notes(voice, self.clear))

    def check(self, use: Use) -> Iterator[Finding]:
        return use.check_changes_a_tile(self.clear)
