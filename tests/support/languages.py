"""A marked pseudo-language, and `make translations`, which looks after the languages that we ship.

ARGS=de                   update the files, and list what is missing, stale or broken
ARGS="proof de cars"      print every word's examples beside their English
ARGS="strictly build ..." run a command, and fail where a message would fall back on English
"""

import re
import sys
from contextlib import contextmanager
from string import ascii_letters
from unittest import mock

from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Visitor

from generator.bundle import CONTENT
from generator.cli import main
from generator.cli.console import show_problems
from generator.jobs.translate import survey, translate, with_each_module
from generator.loading import built_in_games, languages_of, load
from generator.loading.modules import Wanted
from generator.loading.reading import choose_reading
from generator.model.languages import ENGLISH
from generator.problems import ContentError
from generator.text.catalogues import entry, read_entries
from generator.text.messages import Messages
from generator.wording import card_text
from tests.support.wording import card
from tests.support.words import KINDS, WILDLIFE, examples

PSEUDO = "qa"
_COUNTED = [
    *(f"do: {{{word}: {n}}}" for word in ("move", "damage", "draw", "time") for n in (1, 2, 5)),
    *(
        f"if: {{count: {what}, {bound}: {n}}}, do: win"
        for what, bound in [("moves", "at_least"), ("collected", "at_most"), ("turns", "at_most")]
        for n in (1, 2, 5, 22)
    ),
]
_CYRILLIC = "абсдефцніјкімпорчгѕтившхуз"
_MARKED = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_KEPT = re.compile(r"(:[a-z0-9-]+:|\{[\w.-]+\}|\]\([^)]*\))")


def marked(text):
    """In Cyrillic letters of about the same widths, but for icons, numbers' names and links."""
    return "".join(
        part if index % 2 else part.translate(_MARKED)
        for index, part in enumerate(_KEPT.split(text))
    )


class _Marker(Visitor):
    def visit_TextElement(self, element):
        element.value = marked(element.value)


def fill_in(folder, code=PSEUDO):
    """Translate all that is missing, as a translator would: from the English in the comments."""
    for file in folder.rglob(f"locales/{code}/*"):
        text = file.read_text("utf-8")
        if file.suffix == ".md":
            stamp, _, rest = text.partition("\n")
            text = f"{stamp}\n{marked(rest)}"
        for blank in [it for it in read_entries(text) if file.suffix == ".ftl" and not it.pattern]:
            tree = FluentParser().parse(entry(blank.id, "\n".join(blank.comment("en"))))
            _Marker().visit(tree)
            text = text.replace(f"\n{blank.id} =\n", "\n" + FluentSerializer().serialize(tree))
        file.write_text(text, "utf-8")


def pseudo_game(name, out):
    """A folder with a built-in game and its modules in the pseudo-language."""
    folder = translate(name, PSEUDO, out=out).folder
    fill_in(folder)
    return folder


def shipped(code):
    """What the files of one of our own languages should hold, each beside what it translates."""
    games = [game for name in built_in_games() for game in with_each_module(name)]
    return survey(games, code, CONTENT, lambda owner: owner)


@contextmanager
def without_english():
    """A translation that fails as it is printed raises an error, where it would print English."""

    def say(messages, id, /, **values):
        return (usual if messages.language == ENGLISH else strictly)(messages, id, **values)

    usual, strictly = Messages.__call__, Messages.strictly
    with mock.patch.object(Messages, "__call__", say):
        yield


def in_language(source, code, *modules):
    return load(source, reading=choose_reading(language=code), modules=Wanted(modules)).game


def proof(code, name):
    """Each word's examples and a few counts, in English and translated, with one game's terms."""
    games = [in_language(name, it, WILDLIFE) for it in (ENGLISH, code)]
    cards = [(deck, keys) for kind in KINDS for _, deck, _, keys in examples(kind)]
    cards += [("vehicle", keys) for keys in _COUNTED]
    return [[card_text(game, card(*it)) for game in games] for it in cards]


def update(code):
    done = shipped(code)
    for file, text in done.files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    show_problems(done.warnings, False)
    print(f"{code}: {len(done.missing)} missing, {len(done.stale)} stale", *done.stale)
    print(*done.missing[:40], "…" * (len(done.missing) > 40))


if __name__ == "__main__":
    try:
        match sys.argv[1:]:
            case ["proof", code, name]:
                print("\n\n".join(map("\n".join, proof(code, name))))
            case ["strictly", *arguments]:
                with without_english():
                    sys.exit(main(arguments))
            case codes:
                for code in codes or languages_of()[1:]:
                    update(code)
    except ContentError as error:
        show_problems(error.problems, False)
        sys.exit(1)
