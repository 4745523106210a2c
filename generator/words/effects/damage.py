from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Amount
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Damage(Effect):
    """Take damage."""

    damage: Amount

    examples = ("{damage: 1}",)
    claims = ("(?<!repair )(?<!repairs )(?<!heal )# (?:damage|health)",)

    def lower(self) -> Ops:
        return (op.Hurt(self.damage),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("damage", amount=self.damage)
