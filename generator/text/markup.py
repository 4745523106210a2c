"""Card text: **bold**, *italic*, :icon-name: and line breaks. Everything else is as typed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_ICON = re.compile(r"(?<![A-Za-z]):([a-z][a-z0-9_-]+):")
# Stars must hug their text, and single ones can't sit inside a word: 2 * 3 and 2*3*4 are sums.
# Nothing here backtracks, so a text full of stray stars takes linear time.
_EMPHASIS = re.compile(
    r"\*(?:\*\*(?P<both>[^\s*][^*]*+(?<!\s))\*\*\*"
    r"|(?<![A-Za-z0-9*].)(?P<italic>(?!\s)(?:[^*]++|\*\*[^*]++\*\*)++(?<!\s))\*(?![A-Za-z0-9*])"
    r"|\*(?P<bold>(?=\*?[^\s*])(?:[^*]++|\*(?!\*)|\*(?=\*\*(?!\*)))++(?<!\s))\*\*)"
)


class Span(NamedTuple):
    text: str
    """An icon's name, if it is one. Line breaks stay in the text."""
    bold: bool = False
    italic: bool = False
    icon: bool = False


def parse(markup: str) -> list[Span]:
    return list(_spans(markup, bold=False, italic=False))


def plain(markup: str) -> str:
    """The words alone, with each icon as its name."""
    return "".join(
        span.text.replace("-", " ") if span.icon else span.text for span in parse(markup)
    )


def _spans(markup: str, bold: bool, italic: bool) -> Iterator[Span]:
    done = 0
    for match in _EMPHASIS.finditer(markup) if "*" in markup else ():
        kind = str(match.lastgroup)
        if (kind == "bold" and bold) or (kind == "italic" and italic):
            continue
        yield from _icons(markup[done : match.start()], bold, italic)
        yield from _spans(match[kind], bold or kind != "italic", italic or kind != "bold")
        done = match.end()
    yield from _icons(markup[done:], bold, italic)


def _icons(text: str, bold: bool, italic: bool) -> Iterator[Span]:
    for number, part in enumerate(_ICON.split(text) if ":" in text else [text]):
        if part:
            yield Span(part, bold, italic, icon=number % 2 == 1)
