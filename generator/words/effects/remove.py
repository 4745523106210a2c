from collections.abc import Iterator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.findings import Finding
from generator.model.words import (
    Effect,
)
from generator.words.places import nearest
from generator.words.use import Use
from generator.words.voice import Phrase, Voice, name_of


class Remove(Effect):
    """Take a figure off the map: `this` one, or the nearest with this id."""

    remove: str

    examples = ("{remove: gull}",)

    def lower(self) -> Ops:
        return (op.Put(self.remove, None),)

    def phrase(self, voice: Voice) -> Phrase:
        if self.remove != "this":
            return voice.phrase("remove", figure=nearest(voice, self.remove))
        figure = voice.mover if voice.figure else name_of(voice.card)
        return voice.phrase("remove", figure=voice.say.noun("place-the", thing=figure))

    def check(self, use: Use) -> Iterator[Finding]:
        if self.remove == "this" and not (use.is_sent or use.card.deck == "figures"):
            message = "removes 'this', but is no figure, and sends none"
            yield use.error("unknown-figure", message, "write a figure's id")
