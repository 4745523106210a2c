"""Breaking marked-up text into lines. Widths are in ems, so one measuring serves every size."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
_BARE_WORDS = re.compile(r"(?:[A-Za-z0-9]++[.,:;!?]?+(?: (?!\Z)|\Z))++")
_LONG_WORD = 16
_ICON = "@"  # stands in for one: like a letter it stays in its word, but it has no direction


@dataclass(frozen=True, slots=True)
class Atom:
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
    if not line:
        return []
    runs, turns, text, before, width = [], [], "", 0.0, 0.0
    font, level = line[0].font, line[0].level
    for atom in line:
        if text and (atom.font is not font or atom.level != level or not font):
            runs.append(Run(_visible(text), font, width, level % 2 == 1))
            turns.append(level)
            text, width, font, level = "", 0, atom.font, atom.level
        text += atom.text
        before, width = width, width + atom.advance
    text = text[:-1] + "-" if text.endswith(SOFT_HYPHEN) else text.rstrip(" ")
    runs.append(Run(_visible(text), font, before + line[-1].width, level % 2 == 1))
    if level or any(turns):
        return left_to_right([*zip([*turns, level], runs, strict=True)])
    return runs


def runs_of_plain(text: str, typeface: Typeface, weight: Weight) -> list[tuple[str, Font, bool]]:
    """One line of plain text from left to right: each part, its font, and whether it is `rtl`."""
    text = _visible(printable(text)).replace("\n", " ")
    if (turns := levels(text)) is None:
        return [(run, font, False) for run, font in typeface.runs(text, weight)]
    parts = [
        (level, (run, font, level % 2 == 1))
        for part, level in _by_level(text, turns)
        for run, font in typeface.runs(part, weight)
    ]
    return left_to_right(parts)


def break_lines(measured: Measured, width: float) -> list[Line] | None:
    """Lines as full as they can be, or None if one word alone is too wide."""
    lines: list[Line] = []
    for atoms in measured:
        first = word = 0
        used = before_word = 0.0
        for index, atom in enumerate(atoms):
            if (own := atom.width) and used + own > width:
                if used - before_word + own > width:
                    return None
                lines.append(atoms[first:word])
                first, used, before_word = word, used - before_word, 0
            used += atom.advance
            if atom.ends_word:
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
            sentences[-1].append(replace(atom, ends_word=False) if counts else atom)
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
        if "\n" in span.text:
            span, *rest = [span._replace(text=text) for text in span.text.split("\n")]
            paragraphs[-1].append(span)
            paragraphs += [[span] for span in rest]
        else:
            paragraphs[-1].append(span)
    return [_paragraph(spans, typeface, weight) for spans in paragraphs]


def _paragraph(spans: Sequence[Span], typeface: Typeface, weight: Weight) -> list[Atom]:
    """Breaks and directions are found in the whole of it, as they pay no heed to emphasis."""
    text = "".join([_ICON if span.icon else span.text for span in spans])
    breaks, turns = _breaks(text)[:-1], levels(text)
    from_right = turns is not None and is_right_to_left(text)
    atoms: list[Atom] = []
    start = 0
    for span in spans:
        end, its_weight = start + (1 if span.icon else len(span.text)), weight_of(span, weight)
        stops = breaks[bisect(breaks, start) : bisect(breaks, end)]
        if span.icon:
            turn = turns[start] if turns else 0
            atoms.append(Atom(span.text, None, ICON_WIDTH, ICON_WIDTH, bool(stops), turn))
        else:
            for stop in stops:
                its_turns = tuple(turns[start:stop]) if turns else None
                atoms += _atoms(text[start:stop], its_turns, True, typeface, its_weight)
                start = stop
            if start < end:
                its_turns = tuple(turns[start:end]) if turns else None
                atoms += _atoms(text[start:end], its_turns, False, typeface, its_weight)
        start = end
    return [replace(atom, from_right=True) for atom in atoms] if from_right else atoms


def _breaks(text: str) -> list[int]:
    """Where a line may end (UAX 14), except at the hyphens, dashes and slashes of a short word."""
    if _BARE_WORDS.fullmatch(text):  # ICU would say the same, and takes three times as long.
        return [*accumulate([len(word) + 1 for word in text.split(" ")[:-1]]), len(text)]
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
    runs = [(*it, n) for part, n in _by_level(chunk, turns) for it in typeface.runs(part, weight)]
    for number, (text, font, level) in enumerate(runs, 1):
        shown, rtl = _visible(text), level % 2 == 1
        last = shown + "-" if text.endswith(SOFT_HYPHEN) else shown.rstrip(" ")
        advance = font.width(shown, rtl)
        width = advance if last == shown else font.width(last, rtl)
        atoms.append(Atom(text, font, width, advance, ends_word and number == len(runs), level))
    return tuple(atoms)


def _by_level(text: str, turns: Sequence[int] | None) -> Iterator[tuple[str, int]]:
    if turns is None:
        yield text, 0
        return
    for level, pairs in groupby(zip(text, turns, strict=True), lambda pair: pair[1]):
        yield "".join(letter for letter, _ in pairs), level


def _visible(text: str) -> str:
    """Without the characters that only say where a line may break."""
    return text if text.isascii() else re.sub("[\u00ad\u200b\u2060]", "", text)
