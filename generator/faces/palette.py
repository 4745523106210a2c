"""A colour, an icon and a name for each deck, and the colours that faces share."""

from typing import NamedTuple

from generator.model.cards import DeckName

HIGHLIGHT = "#ffd23f"
GOOD = "#7edcae"
BAD = "#b3233a"
MUTED = "#5d6175"


class DeckLook(NamedTuple):
    name: str
    color: str
    icon: str


DECK_LOOKS: dict[DeckName, DeckLook] = {
    "tiles": DeckLook("Map", "#3d4358", "map"),
    "vehicle": DeckLook("Vehicle", "#3b2e9e", "steering"),
    "health": DeckLook("Health", "#b3233a", "heart-broken"),
    "action": DeckLook("Action", "#b45309", "flash"),
    "gps": DeckLook("GPS", "#0b6e75", "crosshairs-gps"),
    "time": DeckLook("Time", "#1d5fa8", "timer-sand"),
}
