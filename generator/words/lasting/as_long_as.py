from generator.core.rules import Rules
from generator.model.words import (
    AnyCondition,
    Lasting,
    LastingRules,
    limited,
    lowered_rules,
)
from generator.words import phrases
from generator.words.voice import Phrase, Voice


class AsLongAs(Lasting):
    """These rules hold only while the condition does."""

    as_long_as: AnyCondition
    then: LastingRules

    examples = ("{as_long_as: {holding: cargo}, then: {extra_hand: -1}}",)

    def lower(self) -> Rules:
        return limited(self.as_long_as, lowered_rules(self.then))

    def phrase(self, voice: Voice) -> Phrase:
        rules = phrases.rules_phrase(voice, self.then)
        return phrases.under(voice, "as-long-as", rules, condition=self.as_long_as.clause(voice))
