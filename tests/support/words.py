"""Each word's examples, and docs/words.md, which `make words` writes from them."""

import inspect
from functools import cache
from itertools import product
from pathlib import Path
from typing import Literal, get_args, get_origin

from generator.loading.schema import descriptions
from generator.model.words import Condition, Effect, Lasting, vocabulary
from generator.wording import card_text
from tests.support.content import with_modules
from tests.support.wording import card

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "words.md"
WILDLIFE = ROOT / "tests" / "words" / "wildlife"
KINDS = {
    Effect: ("Effects", "vehicle", "do: {}"),
    Lasting: ("Lasting rules", "health", "while: {}"),
    Condition: ("Conditions", "vehicle", "if: {}, do: {{repair: 1}}"),
}
OPENING = """\
# Words

Every word that a card's behaviour can use, with what it prints. The
[content reference](content.md#behaviour) sorts them by job, and explains their
[places, directions and slots](content.md#what-words-name).

The examples are from `sails`, which has the gauges `wind` and `wind-strength`, with a module that
adds a Shark, two Gulls and a Cargo deck. Effects are worded as on a vehicle card, lasting rules as
on a health card, and conditions with `do: {repair: 1}`.

<!-- `make words` writes this page from generator/words. -->
"""


@cache
def example_game():
    loaded = with_modules("sails", WILDLIFE)
    assert loaded.problems == []
    return loaded.game


def examples(kind):
    """Each with its word, its deck and the keys of a card that has it."""
    _, deck, keys = KINDS[kind]
    return [
        (word, word.example_on or deck, example, keys.format(example))
        for word in vocabulary(kind).values()
        for example in word.examples
    ]


def named_values(annotation):
    if get_origin(annotation) is Literal:
        return [value for value in get_args(annotation) if isinstance(value, str)]
    return []


def variations(kind):
    """Each example, and each with every other value that one of its keys can name."""
    for word, _, example, _ in examples(kind):
        yield example
        for name, field in word.model_fields.items():
            head, _, rest = example.partition(f"{field.alias or name}: ")
            tail = rest.lstrip("abcdefghijklmnopqrstuvwxyz-")
            values = named_values(field.annotation) if rest else ()
            yield from (f"{head}{field.alias or name}: {value}{tail}" for value in values)


@cache
def cards_with_every_value(kind):
    forms = {
        Effect: ["do: {}", "do: {{send: gull, do: {}}}", "if: twins, do: [{0}, {0}]"],
        Condition: ["if: {}, do: win", "if: {{all: [twins, {{not: {}}}]}}, do: win"],
    }.get(kind, ["while: {}", "do: {{next_round: {}}}"])
    decks, written = ["vehicle", "action", "health", "time"], sorted(set(variations(kind)))
    return [card(deck, form.format(word)) for deck, form, word in product(decks, forms, written)]


def page():
    lines = [OPENING]
    for kind, (title, _, _) in KINDS.items():
        lines += [f"## {title}", "", "| Word | Means | Example |", "|---|---|---|"]
        for name, word in vocabulary(kind).items():
            shown = [
                f"`{example}`<br>{card_text(example_game(), card(deck, keys))}"
                for other, deck, example, keys in examples(kind)
                if other is word
            ]
            lines.append(f"| `{name}` | {_meaning(word)} | {'<br><br>'.join(shown)} |")
        lines.append("")
    return "\n".join(lines)


def _meaning(word):
    parts, described = [inspect.getdoc(word)], descriptions(word)
    for name, field in word.model_fields.items():
        key, values = field.alias or name, named_values(field.annotation)
        choices = f"{', '.join(f'`{value}`' for value in values)}." if values else ""
        if text := f"{choices} {described.get(key, '')}".strip():
            parts.append(f"`{key}`: {text}")
    return "<br>".join(" ".join(part.split()) for part in parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
