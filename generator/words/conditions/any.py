from typing import Annotated

from pydantic import Field

from generator.core import selectors
from generator.core.selectors import (
    Test,
)
from generator.model.words import (
    AnyCondition,
    Condition,
)
from generator.words import phrases
from generator.words.voice import Voice


class AnyOf(Condition):
    """One of these holds, or more."""

    any: Annotated[tuple[AnyCondition, ...], Field(min_length=2, max_length=8)]

    examples = ("{any: [{near: shark}, {count: damage, at_least: 1}]}",)

    def lower(self) -> Test:
        return selectors.AnyOf(tuple(condition.lower() for condition in self.any))

    def clause(self, voice: Voice) -> str:
        return phrases.conditions_clause(voice, self.any, "or")
