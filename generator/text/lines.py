"""Breaking marked-up text into lines. Widths are in ems, so one measuring serves every size."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from generator.text.fonts import Font, Typeface, Weight, printable
from generator.text.markup import Span, parse

ICON_WIDTH = 1.2

# Chinese, Japanese, Thai and Lao have no spaces, and may break between letters.
_UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENERS = "（「『【〈《〔［“\u0e40-\u0e44\u0ec0-\u0ec4"
_CLOSERS = (
    "、。，．：；！？）」』】〉》〕］”…ー・々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
    "\u0e30-\u0e3a\u0e45-\u0e4e\u0eb0-\u0ebc\u0ec8-\u0ecd"
)
_CHUNK = re.compile(
    rf"\n|[{_OPENERS}]*(?:[{_UNSPACED}][.,!?)]*|[^ \n\u200b{_UNSPACED}]+)[{_CLOSERS}]*[ \u200b]*"
    r"|[ \u200b]+"
)
_SPACED_CHUNK = re.compile(r"[^ \n]+ *|\n| +")
_ENDS_UNSPACED = re.compile(rf"[{_UNSPACED}][.,!?)”…]*$")
_STARTS_CLOSED = re.compile(rf"[{_CLOSERS}]")
_SENTENCE_END = re.compile(r"(?:[^\s.]{4,})?[.!?] +")  # too long to be "Mr." or "e.g."
_LONG_WORD = 16
_JOINT = re.compile(r"(?<=\w[-/])(?=\w)")


class Atom(NamedTuple):
    """The least that is ever placed: a word, the part of one that is in one font, or an icon."""

    text: str
    font: Font | None
    """None for an icon, whose name is the text."""
    width: float
    advance: float
    """The width with the spaces that follow."""
    ends_word: bool


Line: TypeAlias = Sequence[Atom]
Measured: TypeAlias = list[list[Atom]]
"""The atoms of each line that the author ended."""


def measure(markup: str, typeface: Typeface, weight: Weight = "regular") -> Measured:
    paragraphs: Measured = [[]]
    for span in parse(printable(markup).strip()):
        if span.icon:
            paragraphs[-1].append(Atom(span.text, None, ICON_WIDTH, ICON_WIDTH, False))
            continue
        if paragraphs[-1] and _STARTS_CLOSED.match(span.text):
            paragraphs[-1][-1] = paragraphs[-1][-1]._replace(ends_word=False)
        _extend(paragraphs, span.text, typeface, weight_of(span, weight))
    return paragraphs


def weight_of(span: Span, weight: Weight = "regular") -> Weight:
    weight = "bold" if span.bold else weight
    if span.italic:
        return "italic" if weight == "regular" else "bold_italic"
    return weight


def measure_plain(text: str, typeface: Typeface, weight: Weight) -> Measured:
    """For names, in which a star or a colon is only that."""
    paragraphs: Measured = [[]]
    _extend(paragraphs, printable(text).strip(), typeface, weight)
    return paragraphs


def break_lines(measured: Measured, width: float) -> list[Line] | None:
    """Lines as full as they can be, or None if one word alone is too wide."""
    lines: list[Line] = []
    for atoms in measured:
        first = word = 0
        used = before_word = 0.0
        for index, (_, _, own, advance, ends_word) in enumerate(atoms):
            if own and used + own > width:
                if used - before_word + own > width:
                    return None
                lines.append(atoms[first:word])
                first, used, before_word = word, used - before_word, 0
            used += advance
            if ends_word:
                word, before_word = index + 1, used
        lines.append(atoms[first:])
    return lines


def phrased(measured: Measured) -> Measured:
    """With a fresh line for each sentence, and each number kept with the word that it counts."""
    sentences: Measured = []
    for atoms in measured:
        sentences.append([])
        for atom, following in zip_longest(atoms, atoms[1:]):
            opening = following.text[:1] if following and following.font else ""
            counts = atom.text.rstrip().isdigit() and opening.isalpha()
            sentences[-1].append(atom._replace(ends_word=False) if counts else atom)
            if _SENTENCE_END.fullmatch(atom.text) and opening.isupper():
                sentences.append([])
    return sentences


def balanced(measured: Measured, lines: list[Line], width: float) -> list[Line]:
    """The same number of lines, but of more even length, so that no word is left alone."""
    if len(lines) == len(measured):
        return lines
    narrow, wide = width / 2, width
    for _ in range(5):
        middle = (narrow + wide) / 2
        tried = break_lines(measured, middle)
        if tried and len(tried) == len(lines):
            lines, wide = tried, middle
        else:
            narrow = middle
    return lines


def _extend(paragraphs: Measured, text: str, typeface: Typeface, weight: Weight) -> None:
    atoms = paragraphs[-1]
    for chunk in (_SPACED_CHUNK if text.isascii() else _CHUNK).findall(text):
        if chunk == "\n":
            paragraphs.append(atoms := [])
        else:
            atoms += _atoms(chunk, typeface, weight)


@lru_cache(maxsize=8192)
def _atoms(chunk: str, typeface: Typeface, weight: Weight) -> tuple[Atom, ...]:
    ends_word = chunk[-1] in " \u200b" or bool(_ENDS_UNSPACED.search(chunk[-4:]))
    chunk = chunk.replace("\u200b", "")
    parts = _JOINT.split(chunk) if len(chunk) > _LONG_WORD else [chunk]
    atoms = []
    for number, part in enumerate(parts, 1):
        for text, font in typeface.runs(part, weight):
            atoms.append(Atom(text, font, font.width(text.rstrip(" ")), font.width(text), False))
        if atoms:
            atoms[-1] = atoms[-1]._replace(ends_word=ends_word or number < len(parts))
    return tuple(atoms)
