"""Cards and games from a few lines of YAML, for tests of wording and checks."""

from functools import cache

import yaml

from generator.loading import load
from generator.model.game import DECKS
from generator.wording import card_text


@cache
def built_in(game):
    return load(game).game


def card(deck, keys):
    """A card from its keys as they would be typed, such as "do: {move: 1}"."""
    return DECKS[deck].model_validate({"name": "Test", **yaml.load(f"{{{keys}}}", yaml.BaseLoader)})


def worded(deck, keys, game="sails"):
    return card_text(built_in(game), card(deck, keys))
