"""A marked pseudo-language, and `make translations`, which updates the languages that we ship."""

import re
import sys
from string import ascii_letters

from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.visitor import Visitor

from generator.bundle import CONTENT
from generator.jobs.translate import survey, translate, with_each_module
from generator.loading import built_in_games, languages_of
from generator.text.catalogues import entry, read_entries

PSEUDO = "qa"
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


if __name__ == "__main__":
    for code in sys.argv[1:] or languages_of()[1:]:
        done = shipped(code)
        for file, text in done.files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
        print(f"{code}: {len(done.missing)} missing, {len(done.stale)} stale", *done.stale)
