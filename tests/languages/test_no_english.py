"""In a pseudo-language of Cyrillic letters, any Latin word on a page was never translated."""

import re
from html import unescape

import pypdf
import pypdfium2
import pytest

from generator.documents.rulebook import paper
from generator.faces.cards import footer
from generator.loading import built_in_games, modules_on_offer
from tests.support.cli import run
from tests.support.content import built_in, save
from tests.support.languages import PSEUDO, marked, pseudo_game, without_english

_UNIVERSAL = r"Naivigation|\bmm\b|\b[0-9A-Z]{4}(-\s*[0-9A-Z]{1,4})+|[\w-]+\.(pdf|html)|--?[a-z-]+"
_SIGNS = r"\b(shield off outline|shield|plus thick|circle|arrow (up|down) bold|pause)\b"
"""Icons that gauges show. Like any icon in a text, they are read aloud by their English names."""
BUILDS = {
    "spaceships": "--with actions-mixed --backs long-edge",
    "cars": "--with gps,time,actions-public --players 6 --tuck-box",
    "sails": "--with discuss,holes,hidden-health --backs fold",
    "flights": "--players 2",
    "trains": "--without wildcard,speedup",
}


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    made = {}

    def folder(name):
        made[name] = made.get(name) or pseudo_game(name, tmp_path_factory.mktemp(name))
        return made[name]

    return folder


@pytest.fixture(autouse=True)
def without_ids(monkeypatch):
    """A card's id, at its foot, is the same in every language."""
    usual = footer.label

    def label(text, *at, **how):
        return usual(marked(text) if text.islower() else text, *at, **how)

    monkeypatch.setattr(footer, "label", label)


def english_in(*texts):
    text = re.sub(_UNIVERSAL, " ", "\n".join(texts))
    return sorted(set(re.findall(r"[A-Za-z]{2,}(?: [A-Za-z]+)*", text)))


def read(file):
    """Its language, and all that a reader or a screen reader is shown."""
    if file.suffix == ".html":
        html = re.sub(r"<(style|script).*?</\1>", "", file.read_text("utf-8"), flags=re.S)
        html = re.sub(r'<span class="icon">.*?</span>', "", html, flags=re.S)  # read out by name
        told = re.findall(r'\b(?:alt|title|aria-label|"description" content)="(.*?)"', html)
        told = [re.sub(_SIGNS, " ", text) for text in told]
        language = re.search('<html lang="(.*?)"', html)[1]
        return language, [*map(unescape, [*told, re.sub("<.*?>", " ", html, flags=re.S)])]
    pdf, reader = pypdfium2.PdfDocument(file), pypdf.PdfReader(file)
    texts = [page.get_textpage().get_text_bounded() for page in pdf]
    texts += [mark.get_title() for mark in pdf.get_toc()]
    return reader.root_object["/Lang"], [*texts, reader.metadata.title]


def stacks(name):
    """All of a game's modules, in as few stacks as their clashes allow."""
    found = []
    for module in modules_on_offer(built_in(name)):
        for stack in found:
            if not any(it.id in module.not_with or module.id in it.not_with for it in stack):
                stack.append(module)
                break
        else:
            found.append([module])
    return [",".join(it.id for it in stack) for stack in found]


@pytest.mark.parametrize(
    ("name", "modules"), [(name, stack) for name in built_in_games() for stack in stacks(name)]
)
def test_no_english_is_left_on_any_page(name, modules, pseudo, tmp_path, monkeypatch):
    if name != "cars":  # The rulebook's PDFs are slow, and have the words of its web page.
        monkeypatch.setattr(paper, "weasyprint", lambda: None)
    asked = [pseudo(name), "--language", PSEUDO, "--seed", 1, "--out", tmp_path]
    with without_english():
        built = run("build", *asked, "--with", modules, *BUILDS[name].split())
    assert "no current translation" not in built.stderr
    files = {it.name: read(it) for it in tmp_path.glob("*/*") if it.suffix in (".pdf", ".html")}
    assert {"sheets.pdf", "setup.pdf", "rulebook.html"} <= files.keys()
    assert ("start-here.pdf" in files) == bool(paper.weasyprint())
    assert {language for language, _ in files.values()} == {PSEUDO}
    left = {file: english_in(*texts) for file, (_, texts) in files.items()}
    assert not any(left.values()), str(left)


def test_english_that_is_left_would_be_found(pseudo, tmp_path):
    deck = save(tmp_path / "vehicle.yaml", "- {name: Left Over, do: {move: 1}}")
    asked = ["--add", deck, "--only", "vehicle/left-over", "--language", PSEUDO, "--out", tmp_path]
    run("sheets", pseudo("cars"), *asked)
    [file] = tmp_path.glob("*/*.pdf")
    assert english_in(*read(file)[1]) == ["Left Over"]
