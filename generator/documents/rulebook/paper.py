"""The PDF edition. WeasyPrint sets the pages, with our fonts and our drawings."""

import io
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import cache
from html import escape, unescape
from types import ModuleType
from typing import Any, NamedTuple

from generator.documents.rulebook.book import Book
from generator.documents.rulebook.copying import keep_text
from generator.documents.rulebook.families import families, within_fonts
from generator.documents.rulebook.figures import PIXELS_PER_MM, Figures
from generator.documents.rulebook.kit import Figure
from generator.documents.rulebook.typesetting import Leaf, page, style_sheet, typeset
from generator.model.paper import PAPERS, Page
from generator.problems import OptionError
from generator.text.font_files import subset

_FOOTER = 9
_SMALLEST = 105, 139
_LONGEST_LINE = 190
_SPARE = 3.5  # WeasyPrint wants room for the bottom padding of the contents twice
_END = '<div id="end"></div><style>nav a::after { content: none !important }</style>'


class Printed(NamedTuple):
    pdf: bytes
    pages: int


@cache
def weasyprint() -> ModuleType | None:
    """None without Pango, whose absence WeasyPrint would announce with a banner."""
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            import weasyprint as module
    except OSError:
        return None
    found: ModuleType = module
    return found


class Typesetter:
    """Sets any template of a book. Its figures are drawn once, however many tries it takes."""

    def __init__(self, library: ModuleType, book: Book) -> None:
        self._library, self._book, self._figures = library, book, Figures()

    def pages(self, leaf: Leaf, part: str = "book", then: str = "", **more: Any) -> Any:
        book, library = self._book, self._library
        body = _without_trailing_spaces(typeset(book, self._show, leaf, part, **more)) + then
        body = within_fonts(book.game, body)
        fonts, text = families(book.game, body), unescape(body)
        letters = frozenset(text + text.upper())  # The style sheet sets some words in capitals.
        files, faces = {}, ""
        for font in dict.fromkeys(font for found in fonts.values() for font in found):
            files[f"font:{font.key}"] = subset(font, letters), "font/ttf"
            faces += f'@font-face{{font-family:{font.name};src:url("font:{font.key}")}}'
        title = "start-document" if part == "start" else "book-title"
        html = page(book, body, faces + style_sheet(book, fonts, leaf), title)
        source = library.HTML(string=html, url_fetcher=fetcher(library, files))
        return source.render(cache=self._figures.cache)

    def write(self, document: Any, zoom: float) -> Printed:
        keep_text(document)
        with _fixed_date():
            pdf = document.write_pdf(
                zoom=zoom, finisher=self._figures.finish, pdf_tags=True, pdf_version="1.7"
            )
        return Printed(pdf, len(document.pages))

    def _show(self, figure: Figure) -> str:
        source, width = self._figures.source(figure.picture), figure.picture.width
        return f'<img src="{source}" style="width:{width:.2f}mm" alt="{escape(figure.alt)}">'


def to_pdf(library: ModuleType, book: Book, fitted: Page) -> Printed:
    setter, zoom = Typesetter(library, book), _zoom(fitted)
    leaf = leaf_for(fitted, zoom)
    leaf = replace(leaf, art=_room_on_cover(setter.pages(leaf, "cover", _END), leaf))
    document = setter.pages(leaf)
    if leaf.paged and not _has_a_page_a_chapter(document):
        document = setter.pages(replace(leaf, paged=False))
    return setter.write(document, zoom)


def _without_trailing_spaces(html: str) -> str:
    """Where a run of text fits its line but for a last space, WeasyPrint breaks after one word."""
    html = re.sub("[ \n]+", " ", html).replace(' <span class="icon">', '&nbsp;<span class="icon">')
    return re.sub(" (<[bi]>)", r"\1 ", re.sub(" (</(?:p|li|td)>|<br>)", r"\1", html))


def _room_on_cover(without_art: Any, leaf: Leaf) -> float:
    """What the name and the contents leave, however many lines they take."""
    anchors = without_art.pages[0].anchors
    # On small paper the contents have the next page.
    end = anchors.get("end") or anchors.get("header-end")
    room = leaf.top + leaf.text_height - end[1] / PIXELS_PER_MM - _SPARE if end else 0
    return min(max(int(room), 20), leaf.text_width * 0.85)


def _has_a_page_a_chapter(document: Any) -> bool:
    """One that runs over would leave a page nearly empty, and then it is better that all run on."""
    return "cards" in document.pages[4].anchors


def _zoom(fitted: Page) -> float:
    """Large paper gets a large book, not long lines, and tiny paper gets a tiny one."""
    width, height = fitted.paper
    zoom = max(1, min(width / PAPERS["letter"][0], height / PAPERS["a4"][1]))
    return min(zoom, width / _SMALLEST[0], height / _SMALLEST[1])


def leaf_for(fitted: Page, zoom: float) -> Leaf:
    (width, height), margins = (side / zoom for side in fitted.paper), fitted.margins
    usual = min(15, min(width, height) / 14)
    side = max(usual, (width - _LONGEST_LINE) / 2, max(margins.left, margins.right) / zoom + 1)
    top = max(usual - (2 if height > 290 else 4), margins.top / zoom + 1)
    leaf = Leaf(width, height, top, side, max(usual - 8, margins.bottom / zoom) + _FOOTER)
    if min(leaf.text_width, leaf.text_height) < 60:
        message = f"margins of {margins} mm leave no room for a rulebook on {fitted.paper.name}"
        raise OptionError(message, "choose larger paper, or a printer with smaller margins")
    return replace(leaf, paged=leaf.text_width > 175 and 248 < leaf.text_height < 285)


def fetcher(library: ModuleType, files: Mapping[str, tuple[bytes, str]]) -> Any:
    """It serves these files, and reads nothing from the disk or the network."""
    urls = library.urls

    def fetch(_: object, url: str, headers: object = None) -> Any:
        if url not in files:
            raise ValueError("the rulebook has no such file")
        data, kind = files[url]
        return urls.URLFetcherResponse(url, data, {"Content-Type": kind})

    return type("OwnFiles", (urls.URLFetcher,), {"fetch": fetch})()


@contextmanager
def _fixed_date() -> Iterator[None]:
    """fontTools stamps each font that it cuts down with the time, unless this is set."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        del os.environ["SOURCE_DATE_EPOCH"]
        if before is not None:
            os.environ["SOURCE_DATE_EPOCH"] = before
