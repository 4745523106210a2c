from pydantic import Field

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    AnyCondition,
    Effect,
    Effects,
    lowered,
)
from generator.words import phrases
from generator.words.conditions.slot import InSlot
from generator.words.voice import Phrase, Voice


class If(Effect):
    """One list of effects if the condition holds, and another if not. `else` can be left out."""

    condition: AnyCondition = Field(alias="if")
    then: Effects
    otherwise: Effects = Field(default=(), alias="else")

    examples = (
        "{if: {slot: odd}, then: {turn: left}, else: {turn: right}}",
        "{if: {near: collectible}, then: {repair: 1}}",
    )

    def lower(self) -> Ops:
        return (op.If(self.condition.lower(), lowered(self.then), lowered(self.otherwise)),)

    def phrase(self, voice: Voice) -> Phrase:
        then, condition = phrases.effects_phrase(voice, self.then), self.condition
        slots = condition.slot if isinstance(condition, InSlot) else None
        if self.otherwise:
            then = then._replace(clause=phrases.closed(voice, then), ending="closed")
        if slots:
            first = phrases.conditional(voice, "if-slot", then, slots=voice.slots(slots, "one"))
        else:
            first = phrases.provided(voice, condition, then)
        if not self.otherwise:
            return first
        other = phrases.effects_phrase(voice, self.otherwise)
        id = f"otherwise-{slots}" if slots in ("odd", "even") else "otherwise"
        clause = voice.say(id, first=first.clause, do=other.clause, mood=other.mood)
        return Phrase(clause, phrases.notes_of([first, other]), False, "fork")
