"""A colour, an icon and a name for each deck, and the colours that faces share."""

from functools import lru_cache
from typing import NamedTuple

from generator.faces.icons import known_icon
from generator.model.game import Game
from generator.model.layouts import Look
from generator.text.messages import messages

HIGHLIGHT = "#ffd23f"
GOOD = "#7edcae"
BAD = "#b3233a"
MUTED = "#5d6175"


class DeckLook(NamedTuple):
    name: str
    color: str
    icon: str


DECK_LOOKS: dict[str, DeckLook] = {
    "tiles": DeckLook("Map", "#3d4358", "map"),
    "vehicle": DeckLook("Vehicle", "#3b2e9e", "steering"),
    "health": DeckLook("Health", "#b3233a", "heart-broken"),
    "action": DeckLook("Action", "#b45309", "flash"),
    "gps": DeckLook("GPS", "#0b6e75", "crosshairs-gps"),
    "time": DeckLook("Time", "#1d5fa8", "timer-sand"),
}
AIDS = "aids"
_AID_LOOK = DeckLook("Player aid", DECK_LOOKS["tiles"].color, "book-open-variant")
_NO_LOOK = Look()


def look_of(game: Game, deck: str) -> Look:
    """What the game's `looks` say of a deck."""
    return game.outline.looks.get(deck, _NO_LOOK)


@lru_cache(maxsize=256)
def deck_look(game: Game, deck: str) -> DeckLook:
    """With what the game's `looks` change. A deck that isn't one of ours has the game's colour."""
    usual = _AID_LOOK if deck == AIDS else DECK_LOOKS.get(deck)
    usual = usual and usual._replace(name=messages(game, shared=True)(f"deck-{deck}"))
    for kind in game.outline.decks:
        if kind.id == deck:
            icon = kind.icon if known_icon(game, kind.icon) else "cards"
            usual = DeckLook(kind.name, kind.color or game.outline.color, icon)
    usual = usual or DeckLook(deck.replace("-", " ").capitalize(), game.outline.color, "cards")
    if (own := look_of(game, deck)) is _NO_LOOK:
        return usual
    icon = own.icon if own.icon and known_icon(game, own.icon) else usual.icon
    return DeckLook(usual.name, own.color or usual.color, icon)


def deck_looks(game: Game) -> dict[str, DeckLook]:
    """Ours, and then the game's own."""
    return {deck: deck_look(game, deck) for deck in game.deck_names}
