"""Cards and games from a few lines of YAML, for tests of wording and checks."""

import yaml

from generator.model.game import DECKS
from generator.wording import card_text
from tests.support.content import built_in


def card(deck, keys):
    """A card from its keys as they would be typed, such as "do: {move: 1}"."""
    return DECKS[deck].model_validate({"name": "Test", **yaml.load(f"{{{keys}}}", yaml.BaseLoader)})


def worded(deck, keys, game="sails"):
    return card_text(built_in(game), card(deck, keys))
