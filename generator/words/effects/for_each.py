from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import (
    Tally,
)
from generator.model.base import slug
from generator.model.words import (
    Effect,
    Effects,
    lowered,
)
from generator.words import phrases
from generator.words.voice import Phrase, Voice


class ForEach(Effect):
    """Once for each card turned up in the row so far that has this name, or is of this kind."""

    for_each: str
    do: Effects

    examples = ("{for_each: Sail, do: {move: 1}}",)

    def lower(self) -> Ops:
        return (op.Repeat(Tally("row", slug(self.for_each)), lowered(self.do)),)

    def phrase(self, voice: Voice) -> Phrase:
        phrase = phrases.effects_phrase(voice, self.do)
        return phrases.under(voice, "for-each", phrase, cards=voice.cards(self.for_each))
