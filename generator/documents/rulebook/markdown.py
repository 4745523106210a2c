"""Markdown as the rulebook sets it: CommonMark with tables, where HTML is only text."""

import re
from collections.abc import Callable, Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from generator.documents.rulebook.both_ways import ordered
from generator.text.direction import is_right_to_left

DEEPEST = 8
"""Of lists inside lists. The parser drops what lies much deeper."""

_PICTURE = "a picture, of which only the description is printed", "use an :icon:, or words"
_NESTING = f"lists over {DEEPEST} deep, so some of it may be left out", "indent them less"
_TAGS = {"strong": "b", "em": "i"}
_NUMBER = "counter-increment: list-item 0; counter-set: list-item {}"
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")


def to_html(text: str, words: Callable[[str], Markup]) -> Markup:
    """`words` sets each run of text. Each heading begins a section, and the highest are h3."""
    html, lines, top, ending, rtl = [], _lines(text), "h6", "", False
    lists: dict[int, list[int]] = {}  # the numbers so far, by the level of their items
    for token in _PARSER.parse(text):
        if token.map and not token.level:
            if rtl := is_right_to_left(" ".join(it.strip() for it in lines[slice(*token.map)])):
                token.attrSet("dir", "rtl")
            if token.type == "heading_open":
                html.append(f'{ending}<section class="own">')
                top, ending = min(top, token.tag), "</section>"
        match token.type:
            case "heading_open" | "heading_close":
                token.tag = "h3" if token.tag == top else "h4"
            case "ordered_list_open":
                lists[token.level + 1] = []
            case "list_item_open" if token.info:
                # The text may refer to an item's number, so only a repeated one is counted up.
                typed, numbers = int(token.info), lists[token.level]
                numbers.append(numbers[-1] + 1 if typed in numbers[:1] else typed)
                token.attrSet("style", _NUMBER.format(numbers[-1]))
            case "table_open":
                token.attrSet("class", "typed")
        part = "".join(_html([token], words))
        html.append(ordered(part, rtl) if token.children else part)
    return Markup("".join(html) + ending)


def opening_of(text: str) -> tuple[str, str]:
    """What comes before the first heading, and the rest."""
    lines = _lines(text)
    headings = (it for it in _PARSER.parse(text) if it.type == "heading_open" and not it.level)
    first = next((it.map[0] for it in headings if it.map), len(lines))
    return "".join(lines[:first]).strip(), "".join(lines[first:])


def left_out(text: str) -> Iterator[tuple[tuple[str, str], int]]:
    """What can't be printed and what to do about it, with its line from 0."""
    line = 0
    for token in _PARSER.parse(text):
        line = token.map[0] if token.map else line
        if token.level > 2 * DEEPEST + 1:  # a list and its item each count, and so does a paragraph
            yield _NESTING, line
        if any(child.type == "image" for child in token.children or ()):
            yield _PICTURE, line


def _lines(text: str) -> list[str]:
    """As the parser counts them, each with its end."""
    return re.split("(?<=\n)|(?<=\r)(?!\n)", text)


def _html(tokens: Sequence[Token], words: Callable[[str], Markup]) -> Iterator[str]:
    address = ""
    for token in tokens:
        match token.type:
            case "text":
                yield words(token.content)
            case "text_special" | "code_inline":
                yield escape(token.content)
            case "softbreak":
                yield " "
            case "paragraph_open" | "paragraph_close" if token.hidden:
                yield " " * (token.nesting < 0)
            case "fence":
                kept = re.sub("(?<![^ \n]) ", "\u00a0", token.content.rstrip().expandtabs(4))
                lines = Markup("<br>").join(kept.splitlines())
                yield f"<pre{RendererHTML.renderAttrs(token)}>{lines}</pre>"
            case "inline" | "image":
                yield from _html(token.children or (), words)
            case "link_open":
                address = "" if token.info == "auto" else str(token.attrs["href"])
            case "link_close":  # Paper can't follow a link, so it shows where one leads.
                if address and not address.startswith("#"):
                    yield escape(f" ({_PARSER.normalizeLinkText(address)})")
            case _:
                token.tag = _TAGS.get(token.tag, token.tag)
                yield RendererHTML().renderToken([token], 0, _PARSER.options, {}).rstrip()


def _times(state: StateInline, silent: bool) -> bool:
    """As on a card, 2*3*4 is a sum and not 234."""
    if not _TIMES.match(state.src, state.pos):
        return False
    state.pos += 1
    state.pending += "*" * (not silent)
    return True


_PARSER = MarkdownIt("js-default", {"html": False, "maxNesting": 2 * DEEPEST + 4})
_PARSER.inline.ruler.before("emphasis", "times", _times)
# Indented lines are prose, `[note]: text` is no link, and an escaped star stays apart.
_PARSER.disable(["code", "reference", "text_join"])
