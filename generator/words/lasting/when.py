from collections.abc import Iterator

from pydantic import Field

from generator.core.rules import On, Rules
from generator.model.findings import Finding
from generator.model.words import (
    AnyCondition,
    Effects,
    Lasting,
    Trigger,
    lowered,
    provided,
)
from generator.words import phrases
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Whenever(Lasting):
    """Each time that this happens, and the condition holds, do these."""

    when: Trigger
    condition: AnyCondition | None = Field(default=None, alias="if")
    do: Effects

    examples = (
        "{when: instruction, do: {move: 1, toward: east}}",
        "{when: step, if: {standing: edge}, do: {damage: 1}}",
    )

    def lower(self) -> Rules:
        return (On(self.when, provided(self.condition, lowered(self.do))),)

    def phrase(self, voice: Voice) -> Phrase:
        inner = phrases.at_moment(voice, self.when)
        phrase = phrases.provided(inner, self.condition, phrases.effects_phrase(inner, self.do))
        return phrases.whenever(voice, self.when, phrase)

    def check(self, use: Use) -> Iterator[Finding]:
        in_row = use.span == "while" and use.card.deck in ("vehicle", "action")
        too_late = in_row or (use.span == "this_round" and use.moment != "before")
        if self.when == "round-start" and too_late:
            message = "waits for the round's start, but ends with the round"
            yield use.error("never-acts", message, "put the rule under next_round")
