from pydantic import field_validator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import Amount, mistake
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Draw(Effect):
    """Everyone draws so many cards, past the hand limit."""

    draw: Amount

    examples = ("{draw: 1}",)
    claims = ("draws? #",)

    @field_validator("draw", mode="before")
    @classmethod
    def _names_no_deck(cls, value: object) -> object:
        if isinstance(value, str) and value[:1].isalpha():
            message = f"'draw' should be a whole number, not '{value[:60]}'"
            flip = f"{{flip: {value[:60]}}}"
            hint = f"write it in digits, like 2. To turn up a card of your own deck, write {flip}"
            raise mistake("bad-value", message, hint)
        return value

    def lower(self) -> Ops:
        return op.Each((op.Draw(self.draw),)), op.Note("draw", amount=self.draw)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase("draw", cards=self.draw)
