from collections.abc import Iterator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Flag
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.effects.move import check_direction
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Slide(Effect):
    """Go 1 more tile the way that the last step went. Unlike after a move, that tile acts too."""

    slide: Flag

    examples = ("{slide: true}",)
    example_on = "tiles"

    def lower(self) -> Ops:
        return (op.Step(1, "onward", manner="slide"),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.moving("slide").noting(voice.say("slide-note"))

    def check(self, use: Use) -> Iterator[Finding]:
        return check_direction(use, "onward")
