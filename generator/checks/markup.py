"""Markup that is meant for another program, and would print as it was typed."""

import re
from collections.abc import Iterator

from generator.model.cards import Card
from generator.model.findings import Finding, warning

_LINE_BREAK = "start a new line instead: Alt+Enter in a cell, or \\n between double quotes in YAML"
_OUR_SPELLING = {
    r"</?(?i:b|strong)>|\[/?b]": "write bold as **bold**",
    r"</?(?i:i|em)>|\[/?i]": "write italics as *italics*",
    r"<(?i:br) ?/?>|</?(?i:p)>|\\n|(?<![0-9])%n": _LINE_BREAK,
    r"<(?i:img) [^<>]{0,200}>": "write an icon as :star:, or give a picture under 'art'",
    r"</(?i:u|span|font|div|sup|sub|small|center)>": "we have **bold**, *italics* and :icons:",
}
_FORMS = "|".join(f"({form})" for form in _OUR_SPELLING) + r"|&#?\w{1,10};"
_OPENING = re.compile(r"[<\[\\%&]")
"""Every form has one of these, and they are far quicker to look for."""


def check_markup(card: Card) -> Iterator[Finding]:
    for key, text in (("name", card.name), ("text", card.text or "")):
        hints: dict[str, str] = {}
        for match in re.finditer(_FORMS, text) if _OPENING.search(text) else ():
            from html import unescape  # slow to import

            if match.lastindex:
                hints.setdefault(list(_OUR_SPELLING.values())[match.lastindex - 1], match[0])
            elif (letter := unescape(match[0])) != match[0]:
                hints.setdefault(f"type '{letter}' for {match[0]}", match[0])
        if hints:
            message = f"would print {' and '.join(list(hints.values())[:4])} as typed"
            yield warning("foreign-markup", (key,), message, "; ".join(list(hints)[:4]))
