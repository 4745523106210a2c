"""Filling the templates. An edition says how figures and fonts get into the page."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import get_args

from jinja2 import Environment
from markupsafe import Markup, escape

from generator import wording
from generator.documents.rulebook.book import Book
from generator.documents.rulebook.chapter import numbers_of, with_numbers
from generator.documents.rulebook.kit import Figure
from generator.documents.rulebook.markdown import to_html
from generator.drawing.colors import lighten
from generator.faces.lettering import lettering
from generator.faces.palette import DECK_LOOKS
from generator.model.game import Game
from generator.templating import environment
from generator.text.fonts import Weight, printable
from generator.text.markup import parse
from generator.text.shaping import Font
from generator.wording import gauges, grammar

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BY_A_NUMBER = re.compile(r"(?<=\d) (?=damage|at most)| (?=\d+\)?\.)")
"""Spaces where a line break would strand a number."""


@dataclass(frozen=True, slots=True)
class Leaf:
    """The size of a printed page, and the margins round its text."""

    width: float
    height: float
    top: float
    side: float
    bottom: float
    paged: bool = False
    """Whether each chapter of the base game begins a page."""

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.bottom


def fonts(game: Game) -> dict[Weight, list[Font]]:
    """Ours set the rules, and a game's own fill in other scripts. In titles, theirs lead."""
    typeface = lettering(game)
    found = {weight: list(dict.fromkeys(typeface.fonts(weight))) for weight in get_args(Weight)}
    return {w: own if w == "black" else [own[-1], *own[:-1]] for w, own in found.items()}


def typeset(book: Book, show: Callable[[Figure], str], leaf: Leaf | None) -> tuple[str, str]:
    """The body and the style sheet. With no leaf, they are for a screen."""
    game, numbers = book.game, numbers_of(book.game)

    def shown(figure: Figure) -> Markup:
        return Markup(show(figure._replace(alt=_clean(figure.alt))))

    def markdown(text: str) -> Markup:
        html = to_html(text, lambda words: _text(book, shown, with_numbers(words, numbers)))
        return Markup(_clean(html))

    context = {
        "book": book,
        "game": game,
        "rules": game.rules,
        "driving": game.driving,
        "terms": game.outline.terms,
        "options": book.options,
        "leaf": leaf,
        "show": shown,
        "text": partial(_text, book, shown),
        "markdown": markdown,
        "families": {
            weight: ",".join(font.name if leaf else font.key for font in found)
            for weight, found in fonts(game).items()
        },
    }
    body, style = (_templates().get_template(name) for name in ("book.html", "book.css"))
    return body.render(context), style.render(context)


def page(book: Book, body: str, style: str) -> str:
    return (
        _templates()
        .get_template("page.html")
        .render(game=book.game, body=Markup(body), style=Markup(style))
    )


def _text(book: Book, shown: Callable[[Figure], Markup], markup: str) -> Markup:
    parts = []
    for span in parse(_clean(markup)):
        if span.icon and (icon := book.icon(span.text)):
            parts.append(Markup('<span class="icon">{}</span>').format(shown(icon)))
            continue
        html = escape(f":{span.text}:" if span.icon else span.text).replace("\n", Markup("<br>"))
        html = Markup(_BY_A_NUMBER.sub("&nbsp;", html))
        html = Markup("<i>{}</i>").format(html) if span.italic else html
        parts.append(Markup("<b>{}</b>").format(html) if span.bold else html)
    return Markup("").join(parts)


def _clean(text: str) -> str:
    return _CONTROLS.sub("", printable(text))


@cache
def _templates() -> Environment:
    templates = environment("rulebook", trim_blocks=False)
    templates.finalize = lambda value: _clean(value) if type(value) is str else value
    templates.globals |= {"wording": wording, "looks": DECK_LOOKS}
    templates.filters |= {
        "a": grammar.a,
        "counted": grammar.counted,
        "listed": grammar.listed,
        "ordinal": grammar.ordinal,
        "lighten": lighten,
        "gauge_name": gauges.gauge_name,
        "gauge_text": gauges.gauge_text,
        "reading": gauges.reading,
    }
    return templates
