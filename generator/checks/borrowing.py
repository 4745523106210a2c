"""Whose problem a card's is."""

from generator.bundle import CONTENT
from generator.model.cards import Card
from generator.model.game import Game


def is_borrowed(game: Game, card: Card) -> bool:
    """Whether a designer's game has the card from our own files, which they can't edit."""
    return not game.built_in and not game.lone and card.origin.root.is_relative_to(CONTENT)
