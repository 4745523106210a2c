from itertools import groupby
from typing import Self

from pydantic import model_validator

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import mistake
from generator.model.words import (
    Effect,
    Effects,
    lowered,
)
from generator.words import phrases
from generator.words.voice import Phrase, Voice

_FACES = 6


class Roll(Effect):
    """Roll a die. Its six faces are shared equally among 2, 3 or 6 results, lowest first."""

    roll: tuple[Effects, ...]

    examples = ("{roll: [{damage: 1}, [], {move: 2}]}",)

    @model_validator(mode="after")
    def _fits_a_die(self) -> Self:
        if len(self.roll) not in (2, 3, 6):
            message = f"a die's six faces can't be shared among {len(self.roll)} results"
            raise mistake("bad-value", message, "list 2, 3 or 6; write [] for nothing")
        return self

    def lower(self) -> Ops:
        return (op.Roll(tuple(map(lowered, self.roll))),)

    def phrase(self, voice: Voice) -> Phrase:
        say, outcomes, clauses, high = voice.say, [], [], 0
        for effects, run in groupby(self.roll):
            low, high = high + 1, high + len(list(run)) * _FACES // len(self.roll)
            outcome = (
                phrases.effects_phrase(voice, effects)
                if effects
                else voice.phrase("nothing-happens")
            )
            id = "roll-face" if low == high else "roll-faces"
            clauses.append(say(id, low=low, high=high, do=phrases.closed(voice, outcome)))
            outcomes.append(outcome)
        clause = say("roll", results=say.joined("list-semicolon", clauses))
        return Phrase(clause, phrases.notes_of(outcomes), ending="fork")
