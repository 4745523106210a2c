from collections.abc import Iterator

from generator.core.rules import Modify, Rules
from generator.model.findings import Finding
from generator.model.words import (
    Lasting,
)
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class ExtraSlots(Lasting):
    """Rounds begin with this many more slots, or fewer, within a row's limits. These add up."""

    extra_slots: int

    examples = ("{extra_slots: -1}",)
    claims = ("# (?:extra|more|fewer) slots?",)

    def lower(self) -> Rules:
        return (Modify("extra_slots", self.extra_slots),)

    def phrase(self, voice: Voice) -> Phrase:
        if self.extra_slots < 0:
            return voice.phrase(
                "fewer-slots", slots=-self.extra_slots, least=voice.game.rules.min_slots
            )
        return voice.phrase("extra-slots", slots=self.extra_slots, most=voice.game.rules.max_slots)

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_not_zero(self.extra_slots)
        if abs(self.extra_slots) > use.game.rules.max_slots - use.game.rules.min_slots:
            yield use.bad_slots(f"changes the row's length by {self.extra_slots}")
