"""Markdown as the rulebook sets it: CommonMark with tables, where HTML is only text."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from generator.documents.rulebook.both_ways import ordered
from generator.text.direction import is_right_to_left

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

DEEPEST = 8
"""Of lists inside lists. The parser drops what lies much deeper."""

_TAGS = {"strong": "b", "em": "i"}
_ITEM = '<li style="counter-increment: list-item 0; counter-set: list-item {}">'
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")


def to_html(text: str, words: Callable[[str], Markup]) -> Markup:
    """`words` sets each run of text. Each heading begins a section, and the highest are h3."""
    tokens = _parser().parse(text)
    html, top, ending = [], "h6", ""
    firsts: list[int] = []
    counts: list[int] = []
    lines, rtl = _lines(text), False
    for token in tokens:
        way = ""
        if token.map and not token.level:
            rtl = is_right_to_left(" ".join(it.strip() for it in lines[slice(*token.map)]))
            way = ' dir="rtl"' * rtl
        match token.type:
            case "heading_open":
                if not token.level:
                    html.append(f'{ending}<section class="own">')
                    top, ending = min(top, token.tag), "</section>"
                html.append(f"<h3{way}>" if token.tag == top else f"<h4{way}>")
            case "heading_close":
                html.append("</h3>" if token.tag == top else "</h4>")
            case "ordered_list_open":
                firsts.append(int(token.attrs.get("start", 1)))
                counts.append(firsts[-1] - 1)
                html.append(f'<ol start="{firsts[-1]}"{way}>')
            case "ordered_list_close":
                del firsts[-1], counts[-1]
                html.append("</ol>")
            case "list_item_open" if token.info:
                # The text may refer to an item's number, so only a repeated one is counted up.
                typed = int(token.info)
                counts[-1] = counts[-1] + 1 if typed == firsts[-1] else typed
                html.append(_ITEM.format(counts[-1]))
            case "table_open":
                html.append(f'<table class="typed"{way}>')
            case "fence":
                kept = re.sub("(?<![^ \n]) ", "\u00a0", token.content.rstrip().expandtabs(4))
                html.append(f"<pre{way}>{Markup('<br>').join(kept.splitlines())}</pre>")
            case "inline":
                html.append(ordered("".join(_inline(token.children or (), words)), rtl))
            case _:
                html.append(_tag(token, way))
    return Markup("".join(html) + ending)


def opening_of(text: str) -> tuple[str, str]:
    """What comes before the first heading, and the rest."""
    lines = _lines(text)
    headings = (it for it in _parser().parse(text) if it.type == "heading_open" and not it.level)
    first = next((it.map[0] for it in headings if it.map), len(lines))
    return "".join(lines[:first]).strip(), "".join(lines[first:])


def left_out(text: str) -> Iterator[tuple[str, int]]:
    """Each `picture`, and each place where the `nesting` is too deep, with its line from 0."""
    line = 0
    for token in _parser().parse(text):
        line = token.map[0] if token.map else line
        if token.level > 2 * DEEPEST + 1:  # a list and its item each count, and so does a paragraph
            yield "nesting", line
        if any(child.type == "image" for child in token.children or ()):
            yield "picture", line


def _lines(text: str) -> list[str]:
    """As the parser counts them, each with its end."""
    return re.split("(?<=\n)|(?<=\r)(?!\n)", text)


def _inline(tokens: Sequence["Token"], words: Callable[[str], Markup]) -> Iterator[str]:
    address = ""
    for token in tokens:
        match token.type:
            case "text":
                yield words(token.content)
            case "text_special" | "code_inline":
                yield escape(token.content)
            case "softbreak":
                yield " "
            case "image":
                yield from _inline(token.children or (), words)
            case "link_open":
                address = "" if token.info == "auto" else str(token.attrs["href"])
            case "link_close":  # Paper can't follow a link, so it shows where one leads.
                if address and not address.startswith("#"):
                    yield escape(f" ({_parser().normalizeLinkText(address)})")
            case _:
                yield _tag(token)


def _tag(token: "Token", way: str = "") -> str:
    if token.hidden:
        return " " * (token.nesting < 0)
    style = f' style="{escape(token.attrs["style"])}"' if "style" in token.attrs else ""
    return f"<{'/' * (token.nesting < 0)}{_TAGS.get(token.tag, token.tag)}{style}{way}>"


def _times(state: "StateInline", silent: bool) -> bool:
    """As on a card, 2*3*4 is a sum and not 234."""
    if not _TIMES.match(state.src, state.pos):
        return False
    state.pos += 1
    state.pending += "*" * (not silent)
    return True


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and a lone deck has no rulebook

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 2 * DEEPEST + 4})
    parser.inline.ruler.before("emphasis", "times", _times)
    # Indented lines are prose, `[note]: text` is no link, and an escaped star stays apart.
    return parser.enable(["table", "strikethrough"]).disable(["code", "reference", "text_join"])
