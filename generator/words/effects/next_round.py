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


class NextRound(Effect):
    """These rules hold all through the next round."""

    next_round: LastingRules

    examples = ("{next_round: [{hand_limit: 2}]}",)

    def lower(self) -> Ops:
        return (op.Impose(lowered_rules(self.next_round), "next-round"),)

    def phrase(self, voice: Voice) -> Phrase:
        rules = phrases.rules_phrase(replace(voice, lasts=False), self.next_round)
        # After a moment or a condition, a second opening would make a third comma.
        if voice.led and len(self.next_round) == 1 and rules.ending == "closed":
            phrase = phrases.under(voice, "next-round-after", rules, "closed")
        else:
            phrase = phrases.under(voice, "next-round", rules)
        return phrase._replace(later=True)
