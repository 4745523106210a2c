"""What there is to print and play, as plain data."""

from typing import Any

from generator.jobs.check import open_source
from generator.loading import built_in_games, modules_on_offer
from generator.loading.reading import Reading
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import DEFAULTS, OPTIONS
from generator.model.tiles import Tile
from generator.wording import card_text


def list_games(reading: Reading) -> list[dict[str, Any]]:
    games = (open_source(name, reading=reading).game for name in built_in_games())
    return [{"id": game.id, "name": game.name, "tagline": game.outline.tagline} for game in games]


def list_options() -> list[dict[str, Any]]:
    return [
        {"name": name, "default": name in DEFAULTS, "text": text} for name, text in OPTIONS.items()
    ]


def list_modules(game: Game) -> list[dict[str, Any]]:
    """The game's own, then any other that is stacked on it."""
    modules = {module.id: module for module in (*modules_on_offer(game), *game.modules)}
    return [{"id": it.id, "name": it.name, "text": it.text} for it in modules.values()]


def list_cards(game: Game) -> list[dict[str, Any]]:
    """Every card and tile, deck by deck in file order, even those with a count of 0."""
    return [_describe(game, card) for deck in game.deck_names for card in game.decks.get(deck, ())]


def _describe(game: Game, card: Card) -> dict[str, Any]:
    described = {
        "id": card.id,
        "deck": card.deck,
        "name": card.name,
        "count": card.count,
        "text": card_text(game.home_of(card), card),
        "simulated": card.simulated,
        "shared": card.origin.shared,
        "needs": list(card.needs),
    }
    described |= {"module": card.origin.module} if card.origin.module else {}
    return described | ({"role": card.role} if isinstance(card, Tile) else {})
