from generator.core import operations as op
from generator.core.operations import Ops, Target
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Replace(Effect):
    """The chooser discards a waiting card, puts a hand card in its place, and draws."""

    replace: Target

    examples = ("{replace: any}",)

    def lower(self) -> Ops:
        return (op.Mark("replace", self.replace),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.by_chooser("replace", card=voice.say.noun(f"waiting-{self.replace}"))
