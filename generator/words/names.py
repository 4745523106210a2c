"""Finding the tile, figure, deck or card that a word names."""

from functools import lru_cache

from generator.model.cards import Card
from generator.model.game import Game
from generator.model.standing import Figure, OwnDeck
from generator.model.tiles import Tile

KINDS = ("moving", "turning", "gauge", "talking")
"""What cards can be called by, besides their names."""


class Names:
    def __init__(self, game: Game) -> None:
        self.tiles: dict[str, Tile] = {tile.id: tile for tile in game.tiles}
        self.figures: dict[str, Figure] = {figure.id: figure for figure in game.outline.figures}
        self.decks: dict[str, OwnDeck] = {deck.id: deck for deck in game.outline.decks}
        self.has_arrows = any(tile.heading is not None for tile in game.tiles)
        self.kinds = frozenset(kind for card in game.deck("vehicle") for kind in card.kinds)
        in_row = (*game.deck("action"), *game.deck("vehicle"))
        self.cards: dict[str, Card] = {label: card for card in in_row for label in card.labels}
        """A card that can lie in the row, for each id, name and kind that there is."""


@lru_cache(maxsize=8)
def names_in(game: Game) -> Names:
    return Names(game)
