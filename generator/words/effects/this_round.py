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


class ThisRound(Effect):
    """These rules hold for the rest of the round."""

    this_round: LastingRules

    examples = ("{this_round: {immune: all}}",)

    def lower(self) -> Ops:
        return (op.Impose(lowered_rules(self.this_round)),)

    def phrase(self, voice: Voice) -> Phrase:
        rules = phrases.rules_phrase(replace(voice, lasts=False), self.this_round)
        return phrases.under(voice, "rest-of-round", rules)
