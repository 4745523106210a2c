from generator.core.rules import Modify, Rules
from generator.model.base import slug
from generator.model.words import Lasting
from generator.words.voice import Phrase, Voice


class Inverted(Lasting):
    """Cards of this name or kind do the opposite of each `move`, `turn` and `shift` on them."""

    inverted: str

    examples = ("{inverted: moving}",)

    def lower(self) -> Rules:
        return (Modify("inverted", slug(self.inverted)),)

    def phrase(self, voice: Voice) -> Phrase:
        phrase = voice.phrase("inverted", cards=voice.cards(self.inverted))
        return phrase.noting(voice.say("invert-note"))
