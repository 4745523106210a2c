"""No word asks for a message that isn't there, whoever does it and whatever its value."""

from itertools import product

import pytest

from generator.model.words import Condition, Effect, vocabulary
from generator.wording import card_text
from tests.support.wording import card
from tests.support.words import KINDS, example_game, examples, named_values


def variations(kind):
    """Each example, and each with every other value that one of its keys can name."""
    for word, _, example, _ in examples(kind):
        yield example
        for name, field in word.model_fields.items():
            head, _, rest = example.partition(f"{field.alias or name}: ")
            tail = rest.lstrip("abcdefghijklmnopqrstuvwxyz-")
            values = named_values(field.annotation) if rest else ()
            yield from (f"{head}{field.alias or name}: {value}{tail}" for value in values)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_every_value_prints_whole_sentences_in_every_deck(kind):
    forms = {
        Effect: ["do: {}", "do: {{send: gull, do: {}}}", "if: twins, do: [{0}, {0}]"],
        Condition: ["if: {}, do: win", "if: {{all: [twins, {{not: {}}}]}}, do: win"],
    }.get(kind, ["while: {}", "do: {{next_round: {}}}"])
    written = set(variations(kind))
    assert len(written) > len(vocabulary(kind))
    for deck, form, word in product(["vehicle", "action", "health", "time"], forms, written):
        text = card_text(example_game(), card(deck, form.format(word)))
        assert text.lstrip("*")[0].isupper(), text
        assert text.endswith(".")
        assert text.count("**") % 2 == 0, text
        assert not {"{", "}", "$"} & set(text), text
