"""A problem before it is placed in its file."""

from typing import NamedTuple

from generator.bundle import CONTENT
from generator.model.base import KeyPath, Origin
from generator.model.cards import Card
from generator.model.game import Game
from generator.problems import Problem, Severity


class Finding(NamedTuple):
    code: str
    path: KeyPath
    message: str
    hint: str
    severity: Severity = "error"

    def at(self, origin: Origin) -> Problem:
        return Problem(self.code, self.message, origin.at(*self.path), self.hint, self.severity)

    def about(self, card: Card) -> Problem:
        message, position = f"'{card.name}' {self.message}", card.origin.at(*self.path)
        return Problem(self.code, message, position, self.hint, self.severity, (card.deck, card.id))


def is_borrowed(game: Game, card: Card) -> bool:
    """Whether a designer's game has the card from our own files, which they can't edit."""
    return not game.built_in and not game.lone and card.origin.root.is_relative_to(CONTENT)


def warning(code: str, path: KeyPath, message: str, hint: str) -> Finding:
    return Finding(code, path, message, hint, "warning")
