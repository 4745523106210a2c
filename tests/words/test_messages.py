"""No word asks for a message that isn't there, whoever does it and whatever its value."""

import pytest

from generator.model.words import vocabulary
from generator.wording import card_text
from tests.support.words import KINDS, cards_with_every_value, example_game


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_every_value_prints_whole_sentences_in_every_deck(kind):
    cards = cards_with_every_value(kind)
    assert len(cards) > 8 * len(vocabulary(kind))
    for card in cards:
        text = card_text(example_game(), card)
        assert text.lstrip("*")[0].isupper(), text
        assert text.endswith(".")
        assert text.count("**") % 2 == 0, text
        assert not {"{", "}", "$"} & set(text), text
