from collections.abc import Iterator

from pydantic import model_validator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.effects.move import check_direction, keeping_heading
from generator.words.places import way
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Glide(Effect):
    """Move until something is in the way or a collectible is reached, and stop there unharmed."""

    glide: str
    """A direction. Bare, it is `ahead`."""

    examples = ("{glide: ahead}", "{glide: wind}")

    @model_validator(mode="before")
    @classmethod
    def _bare_means_ahead(cls, data: object) -> object:
        return {"glide": "ahead"} if data == {"glide": True} else data

    def lower(self) -> Ops:
        return (op.Step(1, self.glide, manner="glide"),)

    def phrase(self, voice: Voice) -> Phrase:
        phrase = voice.moving("glide", way=way(voice, self.glide))
        if not voice.figure:
            tiles = () if voice.shared else voice.game.tiles
            arrows = any(it.role == "collectible" and it.heading is not None for it in tiles)
            phrase = phrase.noting(voice.say("glide-note-arrows" if arrows else "glide-note"))
        return keeping_heading(voice, self.glide, phrase)

    def check(self, use: Use) -> Iterator[Finding]:
        return check_direction(use, self.glide)
