"""Seeded randomness that gives the same results on every Python, for ever.

Setup codes depend on these exact hashes, so they must never change.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Chance:
    """A named stream. It has no state: the same question always gets the same answer."""

    name: str

    def stream(self, *labels: object) -> "Chance":
        """An independent stream, named after this one and the labels."""
        return Chance("\x1f".join([self.name, *map(str, labels)]))

    def number(self, *labels: object) -> int:
        """A 64-bit number."""
        return int.from_bytes(_digest(self.stream(*labels).name)[:8])

    def below(self, limit: int, *labels: object) -> int:
        return self.number(*labels) % limit

    def between(self, low: float, high: float, *labels: object) -> float:
        return low + (high - low) * self.number(*labels) / 2**64

    def pick(self, items: Sequence[T], *labels: object) -> T:
        return items[self.below(len(items), *labels)]

    def shuffled(self, items: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
        """Sort by the hash of stream, name and copy: one more item leaves the others in order."""
        copies: dict[str, int] = {}

        def rank(item: T) -> bytes:
            label = name(item)
            copy = copies[label] = copies.get(label, 0) + 1
            return _digest(f"{self.name}\x1f{label}\x1f{copy}")

        return sorted(items, key=rank)


def _digest(text: str) -> bytes:
    return sha256(text.encode("utf-8", "surrogatepass")).digest()
