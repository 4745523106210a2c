from typing import Annotated

from pydantic import Field

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Cells,
)
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Collect(Effect):
    """Take one collectible from so many steps away, or fewer, whatever its arrow or height."""

    collect: Annotated[int, Field(ge=0, le=20)]

    examples = ("{collect: 2}",)

    def lower(self) -> Ops:
        return (op.Collect(Cells("collectible", self.collect)),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("collect", steps=self.collect, mover=voice.mover)
