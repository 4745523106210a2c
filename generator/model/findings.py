"""A problem before it is placed in its file."""

from typing import TYPE_CHECKING, NamedTuple

from generator.model.base import KeyPath, Origin
from generator.problems import Problem, Severity

if TYPE_CHECKING:
    from generator.model.cards import Card


class Finding(NamedTuple):
    code: str
    path: KeyPath
    message: str
    hint: str
    severity: Severity = "error"

    def at(self, origin: Origin) -> Problem:
        return Problem(self.code, self.message, origin.at(*self.path), self.hint, self.severity)

    def about(self, card: "Card") -> Problem:
        message, position = f"'{card.name}' {self.message}", card.origin.at(*self.path)
        return Problem(self.code, message, position, self.hint, self.severity, (card.deck, card.id))


def warning(code: str, path: KeyPath, message: str, hint: str) -> Finding:
    return Finding(code, path, message, hint, "warning")
