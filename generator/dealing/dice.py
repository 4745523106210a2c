"""Many cheap random numbers from one stream, for the searches that lay a map."""

from collections.abc import Iterable
from typing import TypeVar

from generator.chance import Chance

T = TypeVar("T")


class Dice:
    """A linear congruential generator. Setup codes depend on it, so it must never change."""

    def __init__(self, chance: Chance) -> None:
        self._state = chance.number()

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._state >> 32) % limit

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.below(2**32))
