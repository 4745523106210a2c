from pydantic import Field

from generator.core import selectors
from generator.core.selectors import (
    Test,
)
from generator.model.words import (
    AnyCondition,
    Condition,
)
from generator.words.voice import Voice


class Not(Condition):
    """This doesn't hold."""

    condition: AnyCondition = Field(alias="not")

    examples = ("{not: {near: collectible, within: 2}}",)

    def lower(self) -> Test:
        return selectors.Not(self.condition.lower())

    def clause(self, voice: Voice) -> str:
        return self.condition.denial(voice)

    def denial(self, voice: Voice) -> str:
        return self.condition.clause(voice)
