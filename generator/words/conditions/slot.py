from collections.abc import Iterator

from generator.core.selectors import (
    InSlots,
    Test,
)
from generator.model.findings import Finding
from generator.model.slots import Slots
from generator.model.words import (
    Condition,
)
from generator.words.use import Use
from generator.words.voice import Voice


class InSlot(Condition):
    """The card is being carried out in one of these slots. On a rule, it is whichever card is."""

    slot: Slots

    examples = ("{slot: last}",)

    def lower(self) -> Test:
        return InSlots(self.slot)

    def clause(self, voice: Voice) -> str:
        return self._in_slots(voice, "in-slot")

    def denial(self, voice: Voice) -> str:
        return self._in_slots(voice, "not-in-slot")

    def _in_slots(self, voice: Voice, id: str) -> str:
        own = voice.card.deck in ("vehicle", "action")
        card = voice.say("this-card" if own else "current-card")
        return voice.say(id, card=card, slots=voice.slots(self.slot, "one"))

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_slots(self.slot)
        if use.card.deck not in ("vehicle", "action") and use.moment != "row":
            hint = "ask for a slot while a card is carried out, as with when: instruction"
            yield use.error("never-true", "is never in a slot", hint)
