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


class AllOf(Condition):
    """Each of these holds."""

    all: Annotated[tuple[AnyCondition, ...], Field(min_length=2, max_length=8)]

    examples = ("{all: [{standing: edge}, {facing: north}]}",)

    def lower(self) -> Test:
        return selectors.AllOf(tuple(condition.lower() for condition in self.all))

    def clause(self, voice: Voice) -> str:
        return phrases.conditions_clause(voice, self.all, "and")
