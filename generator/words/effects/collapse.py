from collections.abc import Iterator

from pydantic import model_validator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Cells,
)
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.places import place, place_notes
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Collapse(Effect):
    """Take a tile out of the map, and leave a hole."""

    collapse: str
    """A place. Bare, it is `here`, which on a tile is that tile."""

    examples = ("{collapse: ahead}",)

    @model_validator(mode="before")
    @classmethod
    def _bare_means_here(cls, data: object) -> object:
        return {"collapse": "here"} if data == {"collapse": True} else data

    def lower(self) -> Ops:
        return (op.Lay("remove", Cells(self.collapse)),)

    def phrase(self, voice: Voice) -> Phrase:
        phrase = voice.phrase("collapse", place=place(voice, self.collapse))
        return phrase.noting(voice.say("collapse-note"), *place_notes(voice, self.collapse))

    def check(self, use: Use) -> Iterator[Finding]:
        return use.check_changes_a_tile(self.collapse)
