from typing import Annotated

from pydantic import Field

from generator.core.selectors import (
    Cells,
    Distance,
    Test,
    Within,
)
from generator.model.words import (
    Condition,
)
from generator.words.places import some, thing
from generator.words.voice import Voice


class Near(Condition):
    """A place is so many steps away, or fewer."""

    near: str
    within: Annotated[int, Field(ge=0, le=20)] = 1
    """1 if left out. 0 is the same tile."""

    examples = ("{near: collectible}", "{near: shark, within: 2}")

    def lower(self) -> Test:
        return Within(Distance(Cells(self.near)), high=self.within)

    def clause(self, voice: Voice) -> str:
        return self._distance(voice, "near")

    def denial(self, voice: Voice) -> str:
        return self._distance(voice, "not-near")

    def _distance(self, voice: Voice, id: str) -> str:
        found, where = thing(voice, self.near), some(voice, self.near)
        is_piece = found and found.is_piece
        if self.within == 0:
            id += "-with" if is_piece else "-on"
        elif self.within == 1 and not is_piece:
            # A vehicle that stands on a collectible has all but always taken it.
            id += "-beside" if self.near == "collectible" else "-on-or-beside"
        return voice.say(id, mover=voice.mover, place=where, steps=self.within)
