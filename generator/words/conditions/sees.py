from collections.abc import Iterator

from generator.core.selectors import Cells, Overlap, Test, Within
from generator.model.base import Amount
from generator.model.findings import Finding
from generator.model.words import Condition
from generator.words.places import some, thing
from generator.words.use import Use
from generator.words.voice import Voice


class Sees(Condition):
    """Such a tile or piece is straight ahead of the mover, whatever lies between them.

    On a diagonal heading, both of its lines count.
    """

    sees: str
    within: Amount | None = None
    """At most so many steps away."""

    examples = ("{sees: collectible}", "{sees: shark, within: 2}")

    def lower(self) -> Test:
        return Within(Overlap(Cells(self.sees), Cells("line", self.within)), 1)

    def clause(self, voice: Voice) -> str:
        return self._sight(voice, "sees")

    def denial(self, voice: Voice) -> str:
        return self._sight(voice, "not-sees")

    def _sight(self, voice: Voice, id: str) -> str:
        where = some(voice, self.sees)
        if self.within:
            where = voice.say.noun("place-within", place=where, steps=self.within)
        return voice.say(id, mover=voice.mover, place=where)

    def check(self, use: Use) -> Iterator[Finding]:
        if not thing(Voice.of(use.game, use.card), self.sees):
            message = f"looks for '{self.sees}', which is no kind of tile or piece"
            yield use.error("unknown-place", message, "write the id of a tile or a figure")
