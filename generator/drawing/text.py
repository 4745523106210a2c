"""Labels and paragraphs as marks. Sizes are in points, and everything else in millimetres."""

import re
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from generator.drawing.art import Art
from generator.drawing.colors import INK
from generator.drawing.icons import icon, is_icon
from generator.drawing.picture import POINT, Box, Group, Mark, Text
from generator.text import fonts
from generator.text.fonts import Typeface, Weight
from generator.text.lines import (
    Line,
    Measured,
    balanced,
    break_lines,
    measure,
    phrased,
    runs_of,
    runs_of_plain,
)
from generator.text.shaping import Font

Align: TypeAlias = Literal["left", "center", "right"]

LEADING = 1.22
CAP_HEIGHT = 0.69
"""In ems. A label is centred on y when its baseline is half of this below."""

_SHARE = {"left": 0, "center": 0.5, "right": 1, "top": 0, "middle": 0.5}
_BASELINE = (LEADING + CAP_HEIGHT) / 2 - 0.04
_SHORT_TEXT = 4  # lines
_JOINED = re.compile("[\u0600-\u0dff\u1800-\u18af]")  # Arabic to Sinhala, and Mongolian


class _Spaced(NamedTuple):
    text: str
    font: Font
    rtl: bool
    ems: float
    letters: int


class Block(NamedTuple):
    """Lines that are broken, and ready to be put anywhere."""

    lines: list[Line]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * POINT * LEADING

    @property
    def width(self) -> float:
        ems = (
            sum([it.advance for it in line[:-1]]) + line[-1].width for line in self.lines if line
        )
        return max(ems, default=0) * self.size * POINT

    def within(
        self,
        box: Box,
        color: str = INK,
        align: Align = "center",
        valign: Literal["top", "middle"] = "middle",
        icons: Mapping[str, Art] = MappingProxyType({}),
    ) -> Group:
        """A paragraph that reads from the right begins there, when others begin at the left."""
        size, em = self.size, self.size * POINT
        y = box.y + (box.height - self.height) * _SHARE[valign] + _BASELINE * em
        marks: list[Mark] = []
        for line in self.lines:
            runs = runs_of(line)
            share = 1 if align == "left" and line and line[0].from_right else _SHARE[align]
            x = box.x + (box.width - sum([run.width for run in runs]) * em) * share
            for text, font, width, rtl in runs:
                if font:
                    marks.append(Text(x, y, text, font, size, color, 0, rtl))
                elif text in icons or is_icon(text):
                    middle = x + width * em / 2, y - 0.34 * em
                    marks.append(icon(icons.get(text, text), *middle, 1.15 * em, color))
                x += width * em
            y += em * LEADING
        return Group(tuple(marks))


def fit(
    measured: Measured,
    width: float,
    height: float,
    size: float,
    smallest: float | None = None,
    compact: bool = False,
) -> Block | None:
    """The largest block, from `size` down to `smallest`, that fits the room.

    A compact one never spends a line on reading better.
    """
    smallest = size if smallest is None else smallest
    least_length = sum([it.width for atoms in measured for it in atoms if it.width <= it.advance])
    while True:
        ems, most_lines = width / (size * POINT), int(height / (size * POINT * LEADING) + 1e-6)
        lines = break_lines(measured, ems) if least_length <= ems * most_lines else None
        if lines and len(lines) <= most_lines:
            return Block(
                _polished(measured, lines, ems, len(lines) if compact else most_lines), size
            )
        if size <= smallest:
            return None
        size = max(smallest, size - 0.5)


def _polished(measured: Measured, lines: list[Line], ems: float, most_lines: int) -> list[Line]:
    """A short text reads better in whole phrases and even lines. A long one is left as prose."""
    if len(lines) == 1:
        return lines
    if len(lines) > _SHORT_TEXT:
        is_stranded = len(lines) == _SHORT_TEXT + 1 and sum(it.ends_word for it in lines[-1]) == 0
        return balanced(measured, lines, ems) if is_stranded else lines
    phrases = phrased(measured)
    if (tried := break_lines(phrases, ems)) and len(tried) <= min(most_lines, _SHORT_TEXT):
        measured, lines = phrases, tried
    return balanced(measured, lines, ems)


def paragraph(
    markup: str,
    box: Box,
    size: float,
    smallest: float | None = None,
    color: str = INK,
    align: Align = "center",
    valign: Literal["top", "middle"] = "middle",
    weight: Weight = "regular",
    typeface: Typeface | None = None,
) -> Group | None:
    """Marked-up text in a box, or None if it doesn't fit even at the smallest size."""
    measured = measure(markup, typeface or fonts.typeface(), weight)
    block = fit(measured, box.width, box.height, size, smallest)
    return block.within(box, color, align, valign) if block else None


def width_of(
    text: str,
    size: float,
    weight: Weight = "regular",
    spacing: float = 0,
    typeface: Typeface | None = None,
) -> float:
    runs, spacing = _spaced(text, typeface or fonts.typeface(), weight, spacing)
    return _width(runs, size, spacing)


def label(
    text: str,
    x: float,
    y: float,
    size: float,
    color: str = INK,
    weight: Weight = "regular",
    align: Align = "left",
    spacing: float = 0,
    max_width: float | None = None,
    typeface: Typeface | None = None,
) -> Group:
    """One line of plain text on the baseline `y`. It shrinks to stay within `max_width`."""
    runs, spacing = _spaced(text, typeface or fonts.typeface(), weight, spacing)
    width = _width(runs, size, spacing)
    if max_width is not None and width > max_width > 0:
        size, spacing, width = size * max_width / width, spacing * max_width / width, max_width
    x -= width * _SHARE[align]
    marks = []
    for run, font, rtl, ems, letters in runs:
        marks.append(Text(x, y, run, font, size, color, spacing, rtl))
        x += ems * size * POINT + spacing * letters
    return Group(tuple(marks))


def centered(
    text: str,
    x: float,
    y: float,
    size: float,
    color: str = INK,
    weight: Weight = "black",
    max_width: float | None = None,
    typeface: Typeface | None = None,
) -> Group:
    """A label whose capitals and digits are centred on (x, y)."""
    if max_width is not None:
        size *= min(1, max_width / (width_of(text, size, weight, typeface=typeface) or 1))
    baseline = y + size * POINT * CAP_HEIGHT / 2
    return label(text, x, baseline, size, color, weight, "center", typeface=typeface)


@lru_cache(maxsize=4096)
def _spaced(
    text: str, typeface: Typeface, weight: Weight, spacing: float
) -> tuple[list[_Spaced], float]:
    """A label's runs from left to right, and the spacing that its script allows."""
    spacing = 0 if spacing and _JOINED.search(text) else spacing
    runs = []
    for run, font, rtl in runs_of_plain(text, typeface, weight):
        clusters = font.shape(run, rtl, ligatures=not spacing)
        ems = sum([advance for _, _, advance in clusters]) / font.units
        runs.append(_Spaced(run, font, rtl, ems, len(clusters)))
    return runs, spacing


def _width(runs: list[_Spaced], size: float, spacing: float) -> float:
    gaps = max(sum([run.letters for run in runs]) - 1, 0)
    return sum([run.ems for run in runs]) * size * POINT + spacing * gaps
