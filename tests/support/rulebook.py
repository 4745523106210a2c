"""Rulebooks to read back. Setting a PDF takes seconds, so each is made once."""

import html
import logging
import re
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from generator.documents.rulebook import paper
from generator.documents.rulebook.book import Book
from generator.documents.rulebook.examples import find_examples
from generator.documents.rulebook.typesetting import typeset
from generator.jobs.rulebook import make_rulebook
from generator.model.options import choose_options
from generator.model.paper import Margins, Page, read_paper
from tests.support.scenario import built_in
from tests.support.sheets import Pdf
from tests.support.system import require

PAGES = {
    "spaceships": Page(),
    "cars": Page(read_paper("letter"), ink="low"),
    "sails": Page(read_paper("letter")),
    "flights": Page(margins=Margins(5, 18, 20, 5), ink="mono"),
    "trains": Page(),
}
"""Between them, the games try both papers, every ink, and a printer with wide margins."""

examples_of = cache(find_examples)


class Printed(NamedTuple):
    pdf: Pdf
    html: str
    complaints: list[str]


@contextmanager
def complaints():
    """Whatever a library logs as a warning, or worse."""
    found = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = lambda record: found.append(record.getMessage())
    logging.getLogger().addHandler(handler)
    try:
        yield found
    finally:
        logging.getLogger().removeHandler(handler)


@cache
def printed(game_id):
    require(paper.weasyprint(), "Pango")
    game = built_in(game_id)
    with complaints() as found:
        book = make_rulebook(game, choose_options(game), PAGES[game_id])
    files = book.files
    return Printed(
        Pdf(files["rulebook.pdf"]), files["rulebook.html"].decode(), found + book.warnings
    )


def book_of(game, *options, **named):
    return Book(game, choose_options(game, *options, **named), "color", examples_of(game.base))


def chapters(game, *options, **named):
    """The words of each chapter, by its id. The cover comes first."""
    body = typeset(book_of(game, *options, **named), lambda figure: "", None)
    _, *parts = re.split(r'<h2 [^>]*? id="(\w+)"[^>]*>', f'<h2 a id="cover">{body}')
    return {id: words(part) for id, part in zip(parts[::2], parts[1::2], strict=True)}


def words(markup):
    spaced = re.sub(r"</?(?:b|i|span|a)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", spaced)).split())


def thinned(game):
    """With few cards in its long decks, so that its book is quickly set."""
    long = {deck: game.decks[deck][:n] for deck, n in [("action", 1), ("gps", 2), ("time", 1)]}
    return replace(game, decks={**game.decks, **long}, built_in=False)


def fonts_in(pdf):
    """The PostScript name of every font, without the tags that make it unique."""
    things = (pdf.reader.get_object(number) for number in range(1, pdf.reader.trailer["/Size"]))
    fonts = [t for t in things if isinstance(t, dict) and t.get("/Type") == "/Font"]
    return {re.sub(r"^/(\w+\+)?|-f[0-9a-f]{8}.*", "", font["/BaseFont"]) for font in fonts}


def is_ours(font):
    return font.startswith("FiraSans-")
