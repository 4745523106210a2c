"""Breaking marked-up text into lines. Widths are in ems, so one measuring serves every size."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, zip_longest
from typing import NamedTuple, TypeAlias

from icu4py.breakers import LineBreaker

from generator.text.direction import is_right_to_left, left_to_right, levels
from generator.text.fonts import Typeface, Weight, printable
from generator.text.hyphens import SOFT_HYPHEN, hyphenated
from generator.text.markup import Span, parse
from generator.text.shaping import Font

ICON_WIDTH = 1.2

_SENTENCE_END = re.compile(r"(?:[^\s.]{4,})?[.!?] +")  # too long to be "Mr." or "e.g."
_WORD = re.compile("[^ ]+")
_LONG_WORD = 16
_ICON = "@"  # stands in for one: like a letter it stays in its word, but it has no direction


class Atom(NamedTuple):
    """The least that is ever placed: a word, the part of one that is in one font, or an icon."""

    text: str
    font: Font | None
    """None for an icon, whose name is the text."""
    width: float
    """At the end of a line: without its spaces, and with the hyphen that it would gain."""
    advance: float
    """Anywhere else."""
    ends_word: bool
    level: int = 0
    """Odd if it runs from right to left."""
    from_right: bool = False
    """Whether its paragraph does."""


class Run(NamedTuple):
    """As much of a line as is in one font and one direction, or an icon."""

    text: str
    font: Font | None
    width: float
    rtl: bool


Line: TypeAlias = Sequence[Atom]
Measured: TypeAlias = list[list[Atom]]
"""The atoms of each line that the author ended."""


def measure(markup: str, typeface: Typeface, weight: Weight = "regular") -> Measured:
    return _measure(parse(printable(markup).strip()), typeface, weight)


def measure_plain(text: str, typeface: Typeface, weight: Weight) -> Measured:
    """For names, in which a star or a colon is only that."""
    return _measure([Span(printable(text).strip())], typeface, weight)


def weight_of(span: Span, weight: Weight = "regular") -> Weight:
    weight = "bold" if span.bold else weight
    if span.italic:
        return "italic" if weight == "regular" else "bold_italic"
    return weight


def runs_of(line: Line) -> list[Run]:
    """From left to right."""
    runs, turns, text, width, last = [], [], "", 0.0, len(line) - 1
    for index, (part, font, at_end, advance, _, level, _) in enumerate(line):
        text += part
        if index == last:
            text = text[:-1] + "-" if text.endswith(SOFT_HYPHEN) else text.rstrip(" ")
            width += at_end
        else:
            width += advance
            if font and line[index + 1].font is font and line[index + 1].level == level:
                continue
        runs.append(Run(_visible(text), font, width, level % 2 == 1))
        turns.append(level)
        text, width = "", 0
    return left_to_right([*zip(turns, runs, strict=True)]) if any(turns) else runs


def runs_of_plain(text: str, typeface: Typeface, weight: Weight) -> list[tuple[str, Font, bool]]:
    """One line of plain text from left to right: each part, its font, and whether it is `rtl`."""
    text = _visible(printable(text)).replace("\n", " ")
    parts = [
        (level, (run, font, level % 2 == 1))
        for part, level in _by_level(text, levels(text))
        for run, font in typeface.runs(part, weight)
    ]
    return left_to_right(parts)


def break_lines(measured: Measured, width: float) -> list[Line] | None:
    """Lines as full as they can be, or None if one word alone is too wide."""
    lines: list[Line] = []
    for atoms in measured:
        first = word = 0
        used = before_word = 0.0
        for index, (_, _, own, advance, ends_word, _, _) in enumerate(atoms):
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


def _measure(spans: Sequence[Span], typeface: Typeface, weight: Weight) -> Measured:
    paragraphs: list[list[Span]] = [[]]
    for span in spans:
        if typeface.language and not span.icon:
            span = span._replace(text=hyphenated(span.text, typeface.language))
        first, *rest = span.text.split("\n")
        paragraphs[-1].append(span._replace(text=first) if rest else span)
        paragraphs += [[span._replace(text=text)] for text in rest]
    return [_paragraph(spans, typeface, weight) for spans in paragraphs]


def _paragraph(spans: Sequence[Span], typeface: Typeface, weight: Weight) -> list[Atom]:
    """Breaks and directions are found in the whole of it, as they pay no heed to emphasis."""
    text = "".join([_ICON if span.icon else span.text for span in spans])
    breaks, turns = iter(_breaks(text)), levels(text)
    from_right = turns is not None and is_right_to_left(text)
    atoms: list[Atom] = []
    start = next_break = 0
    for span in spans:
        end, its_weight = start + (1 if span.icon else len(span.text)), weight_of(span, weight)
        while start < end:
            if next_break <= start:
                next_break = next(breaks)
            stop = next_break if next_break < end else end
            ends_word = stop == next_break and stop < len(text)
            if span.icon:
                turn = turns[start] if turns else 0
                atoms.append(Atom(span.text, None, ICON_WIDTH, ICON_WIDTH, ends_word, turn))
            else:
                its_turns = tuple(turns[start:stop]) if turns else None
                atoms += _atoms(text[start:stop], its_turns, ends_word, typeface, its_weight)
            start = stop
    return [atom._replace(from_right=True) for atom in atoms] if from_right else atoms


def _breaks(text: str) -> list[int]:
    """Where a line may end (UAX 14), except at the hyphens, dashes and slashes of a short word."""
    breaks = list(accumulate(map(len, LineBreaker(text, "und"))))
    if "-" in text or "/" in text or "–" in text:
        short = (word for word in _WORD.finditer(text) if len(word[0]) < _LONG_WORD)
        joints = {at for word in short for at in range(word.start() + 1, word.end())}
        return [at for at in breaks if at not in joints or text[at - 1] not in "-–/"]
    return breaks


@lru_cache(maxsize=8192)
def _atoms(
    chunk: str, turns: Sequence[int] | None, ends_word: bool, typeface: Typeface, weight: Weight
) -> tuple[Atom, ...]:
    atoms = []
    for part, level in _by_level(chunk, turns):
        for text, font in typeface.runs(part, weight):
            shown, rtl = _visible(text), level % 2 == 1
            last = shown + "-" if text.endswith(SOFT_HYPHEN) else shown.rstrip(" ")
            atoms.append(
                Atom(text, font, font.width(last, rtl), font.width(shown, rtl), False, level)
            )
    return (*atoms[:-1], atoms[-1]._replace(ends_word=ends_word))


def _by_level(text: str, turns: Sequence[int] | None) -> Iterator[tuple[str, int]]:
    if turns is None:
        yield text, 0
        return
    for level, pairs in groupby(zip(text, turns, strict=True), lambda pair: pair[1]):
        yield "".join(letter for letter, _ in pairs), level


def _visible(text: str) -> str:
    """Without the characters that only say where a line may break."""
    return text if text.isascii() else re.sub("[\u00ad\u200b\u2060]", "", text)
