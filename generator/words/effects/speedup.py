from typing import Literal

from pydantic import model_validator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
)
from generator.words.voice import Phrase, Voice


class Speedup(Effect):
    """Add or remove the rightmost instruction token, for the rest of the game."""

    speedup: Literal["either", "add", "remove"]

    examples = ("{speedup: either}",)

    @model_validator(mode="before")
    @classmethod
    def _bare_means_either(cls, data: object) -> object:
        return {"speedup": "either"} if data == {"speedup": True} else data

    def lower(self) -> Ops:
        return (op.Resize({"either": (1, -1), "add": (1,), "remove": (-1,)}[self.speedup]),)

    def phrase(self, voice: Voice) -> Phrase:
        rules = voice.game.rules
        phrase = voice.phrase(
            f"speedup-{self.speedup}", least=rules.min_slots, most=rules.max_slots
        )
        fills = voice.card.deck == "vehicle" and self.speedup != "remove"
        return phrase.noting(voice.say("speedup-note")) if fills else phrase
