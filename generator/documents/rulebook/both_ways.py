"""Text that runs from right to left, as HTML that WeasyPrint puts in the right order.

It orders the letters within a run of one style, but lays the runs out as their container reads.
So a stretch that reads the other way, and changes style on the way, gets a container of its own.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape, unescape
from itertools import groupby
from typing import NamedTuple

from generator.text.direction import is_right_to_left, levels, turns

_PARTS = re.compile(r'(<span class="icon">.*?</span>)|<(/?)([bis])>|(<br>)|([^<]+)', re.DOTALL)
_BEGINS = "\u200e", "\u200f"  # the marks that set a paragraph's direction


class _Letter(NamedTuple):
    text: str
    html: str
    tags: tuple[str, ...]


def ordered(html: str, rtl: bool = False) -> str:
    """`html` is text with emphasis, icons and line breaks, in a container that may be `rtl`."""
    if not (rtl or turns(html)):
        return html
    letters = list(_letters(html))
    text = "".join(letter.text for letter in letters)
    its_own = rtl or is_right_to_left(text)
    if not (found := levels(_BEGINS[its_own] + text)):
        return html
    inner = _nested([*zip(letters, found[1:], strict=True)], int(its_own))
    return inner if its_own == rtl else _turned(inner, its_own)


def _letters(html: str) -> Iterator[_Letter]:
    tags: list[str] = []
    for icon, closing, tag, line_break, text in _PARTS.findall(html):
        if closing:
            tags.pop()
        elif tag:
            tags.append(tag)
        elif text:
            yield from (_Letter(it, escape(it), tuple(tags)) for it in unescape(text))
        else:
            yield _Letter("\ufffc" if icon else "\u2028", icon or line_break, (*tags, ""))


def _nested(letters: Sequence[tuple[_Letter, int]], level: int) -> str:
    html = ""
    for is_deeper, group in groupby(letters, lambda pair: pair[1] > level):
        stretch = list(group)
        if is_deeper and len({letter.tags for letter, _ in stretch}) > 1:
            html += _turned(_nested(stretch, level + 1), level % 2 == 0)
            continue
        for tags, run in groupby((letter for letter, _ in stretch), lambda letter: letter.tags):
            styled = "".join(letter.html for letter in run)
            for tag in filter(None, reversed(tags)):
                styled = f"<{tag}>{styled}</{tag}>"
            html += styled
    return html


def _turned(html: str, rtl: bool) -> str:
    return f'<span class="turned" dir="{"rtl" if rtl else "ltr"}">{html}</span>'
