from collections.abc import Iterator

from generator.core.rules import Allow, Rules
from generator.core.traits import CardKind
from generator.model.findings import Finding
from generator.model.slots import Slots
from generator.model.words import (
    Lasting,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Forbid(Lasting):
    """Cards of this kind may not go into these slots, or by default into any."""

    forbid: CardKind
    slots: Slots = "all"

    examples = ("{forbid: turning, slots: 2}",)

    def lower(self) -> Rules:
        return (Allow(self.word, self.forbid, never=self.slots),)

    def phrase(self, voice: Voice) -> Phrase:
        cards = voice.cards(self.forbid)
        if self.slots == "all":
            return voice.phrase("forbid-all", cards=cards)
        return voice.phrase("forbid", cards=cards, slots=voice.slots(self.slots, "one"))

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_slots(self.slots, "slots")
        yield from use.check_not_ruinous((self.forbid, self.slots) == ("moving", "all"))
