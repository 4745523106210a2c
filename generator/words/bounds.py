"""What the conditions with `at_least` and `at_most` have in common."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Self

from pydantic import model_validator

from generator.core.selectors import Reading, Test, Within
from generator.model.base import mistake
from generator.model.findings import Finding
from generator.model.words import Condition
from generator.text.messages import Value
from generator.words.use import Use
from generator.words.voice import Voice


class Bounded(Condition):
    """A number lies within bounds, ends included."""

    needs_a_bound: ClassVar[bool] = False
    """If not, no bounds mean at least 1."""

    at_least: int | None = None
    at_most: int | None = None

    @model_validator(mode="after")
    def _is_bounded(self) -> Self:
        if self.needs_a_bound and self.at_least is None and self.at_most is None:
            raise mistake("missing-key", "this condition has no bound", "add at_least or at_most")
        return self

    @property
    @abstractmethod
    def reading(self) -> Reading: ...

    @property
    def bounds(self) -> tuple[int | None, int | None]:
        return (1, None) if self.at_least is self.at_most is None else (self.at_least, self.at_most)

    def lower(self) -> Test:
        return Within(self.reading, *self.bounds)

    def holds_for(self, value: int) -> bool:
        return not Within(self.reading, *self.bounds).shortfall(value)

    def denial(self, voice: Voice) -> str:
        match self.bounds:
            case int(low), None if low > 0:
                other = {"at_least": None, "at_most": low - 1}
            case None, int(high):
                other = {"at_least": high + 1, "at_most": None}
            case _:
                return super().denial(voice)
        return self.model_copy(update=other).clause(voice)

    def counting(self, voice: Voice, id: str, /, **values: Value) -> str:
        """The message `id-none`, `id-some`, or else `id` with an $amount that ends in $count."""
        low, high = max(self.bounds[0] or 0, 0), self.bounds[1]
        if high == low == 0 or (low, high) == (1, None):
            return voice.say(f"{id}-{'some' if low else 'none'}", **values)
        span = "between" if low else "at-most"
        span = "at-least" if high is None else "exactly" if low == high else span
        count = low if high is None else high
        amount = voice.say(f"amount-{span}", low=low, count=count)
        return voice.say(id, amount=amount, count=count, span=span, **values)

    def check(self, use: Use) -> Iterator[Finding]:
        low, high = self.bounds
        if high is not None and max(low or 0, 0) > high:
            message = "waits for a count that can't come about"
            yield use.error("never-true", message, "raise at_most")
