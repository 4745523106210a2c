from dataclasses import replace

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
    LastingRules,
    lowered_rules,
)
from generator.words import phrases
from generator.words.voice import Phrase, Voice


class FromNowOn(Effect):
    """These rules hold for the rest of the game."""

    from_now_on: LastingRules

    examples = ("{from_now_on: {extra_hand: 1}}",)

    def lower(self) -> Ops:
        return (op.Impose(lowered_rules(self.from_now_on), "game"),)

    def phrase(self, voice: Voice) -> Phrase:
        rules = phrases.rules_phrase(replace(voice, lasts=True), self.from_now_on)
        return phrases.under(voice, "rest-of-game", rules)
