"""Filling the templates. An edition says how figures and fonts get into the page."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment
from markupsafe import Markup, escape

from generator import wording
from generator.documents.rulebook.book import Book
from generator.documents.rulebook.both_ways import ordered
from generator.documents.rulebook.chapter import numbers_of, with_numbers
from generator.documents.rulebook.kit import Figure
from generator.documents.rulebook.markdown import to_html
from generator.drawing.colors import lighten
from generator.faces.lettering import lettering
from generator.faces.palette import deck_looks
from generator.model.game import Game
from generator.templating import environment
from generator.text import hyphens
from generator.text.fonts import Weight, printable
from generator.text.markup import parse
from generator.text.messages import Value, messages
from generator.text.shaping import Font
from generator.words.voice import gauge_noun

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_AS_TYPED = str.maketrans("*:", "\ufdd0\ufdd1")
"""Hides a name's stars and colons from the markup of its sentence, as two non-characters."""
_AS_TYPED_BACK = {hidden: shown for shown, hidden in _AS_TYPED.items()}
_BINDING = re.compile(
    r"(?<=\d) (?=[^\W\d]|×)|(?<=(?<![^\s(])[A-Za-z×\u0400-\u04ff]) | (?=(?:\d+\)?|[A-Z])\.)"
)
"""Spaces where a line break would strand a number, its times sign or a word of one letter."""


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
    art: float = 0
    """The height of the cover's picture."""

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.bottom


def typeset(
    book: Book,
    show: Callable[[Figure], str],
    leaf: Leaf | None,
    part: str = "book",
    played: Game | None = None,
    **more: object,
) -> str:
    """The body, or one part of it. With no leaf, it is for a screen.

    Its numbers are those of the game without modules, or of the one that is `played`.
    """
    game, played = book.game, played or book.game
    of_modules = numbers_of(book.whole.game)
    numbers = of_modules | numbers_of(played)

    say, counts = messages(game), played.rules.model_dump()
    counts["needed"] = counts.pop("collectibles")  # In a message, that is what they are called.

    def shown(figure: Figure) -> Markup:
        return Markup(show(figure._replace(alt=_clean(figure.alt))))

    def text(markup: str) -> Markup:
        return Markup(ordered(_text(book, shown, markup)))

    def sentence(id: str, **values: Value) -> Markup:
        return Markup(str(text(say(id, **(counts | values)))).translate(_AS_TYPED_BACK))

    def markdown(text: str, of_a_module: bool = False) -> Markup:
        known = of_modules if of_a_module else numbers
        html = to_html(text, lambda words: _text(book, shown, with_numbers(words, known)))
        return Markup(_clean(html))

    context = {
        "book": book,
        "game": game,
        "rules": game.rules,
        "driving": game.driving,
        "options": book.options,
        "leaf": leaf,
        "looks": deck_looks(game),
        "show": shown,
        "say": say,
        "t": sentence,
        "text": text,
        "markdown": markdown,
    }
    return _templates().get_template(f"{part}.html").render(context | more)


def style_sheet(book: Book, fonts: Mapping[Weight, Sequence[Font]], leaf: Leaf | None) -> str:
    families = {
        weight: ",".join(font.name if leaf else font.key for font in found)
        for weight, found in fonts.items()
    }
    template = _templates().get_template("book.css")
    language = lettering(book.game).language
    return template.render(
        book=book,
        say=messages(book.game),
        leaf=leaf,
        looks=deck_looks(book.game),
        families=families,
        hyphens=language and hyphens,
    )


def page(book: Book, body: str, style: str, title: str = "book-title") -> str:
    return (
        _templates()
        .get_template("page.html")
        .render(
            game=book.game,
            say=messages(book.game),
            title=title,
            language=lettering(book.game).language,
            body=Markup(body),
            style=Markup(style),
        )
    )


def _css_string(text: str) -> Markup:
    escaped = re.sub(r"[^\w ]", lambda sign: f"\\{ord(sign[0]):x} ", _clean(text))
    return Markup(f'"{escaped}"')


def _text(book: Book, shown: Callable[[Figure], Markup], markup: str) -> Markup:
    parts = []
    for span in parse(_clean(markup)):
        if span.icon and (icon := book.icon(span.text)):
            parts.append(Markup('<span class="icon">{}</span>').format(shown(icon)))
            continue
        html = escape(f":{span.text}:" if span.icon else span.text).replace("\n", Markup("<br>"))
        html = Markup(_BINDING.sub("&nbsp;", html))
        html = Markup("<i>{}</i>").format(html) if span.italic else html
        parts.append(Markup("<b>{}</b>").format(html) if span.bold else html)
    return Markup("").join(parts)


def _clean(text: str) -> str:
    return _CONTROLS.sub("", printable(text))


@cache
def _templates() -> Environment:
    templates = environment("rulebook", trim_blocks=False)
    templates.finalize = lambda value: _clean(value) if type(value) is str else value
    templates.globals |= {"wording": wording}
    templates.filters |= {
        "as_typed": lambda name: name.translate(_AS_TYPED),
        "bound": lambda text: _BINDING.sub("\u00a0", text),
        "lighten": lighten,
        "noun": gauge_noun,
        "quoted": _css_string,
    }
    return templates
