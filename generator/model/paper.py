"""Paper, and how people write its measures. Lengths are millimetres."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.problems import OptionError, closest

Size = tuple[float, float]
Ink = Literal["color", "low", "mono"]

_UNITS = {"mm": 1, "cm": 10, "in": 25.4}
_LENGTH = re.compile(r"\s*([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))\s*(mm|cm|in)?\s*")

PAPERS: dict[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "any": (210, 279),
}
CARD_SIZES: dict[str, Size] = {
    "poker": (63, 88),
    "poker-us": (63.5, 88.9),
    "bridge": (57, 89),
    "mini-us": (41, 63),
    "mini-euro": (44, 67),
    "tarot": (70, 121),
}


class Paper(NamedTuple):
    width: float = 210
    height: float = 297

    @property
    def name(self) -> str:
        if self == PAPERS["any"]:
            return "A4 or Letter"
        known = (name.capitalize() for name, size in PAPERS.items() if size == self)
        return next(known, f"{self.width:g} x {self.height:g} mm")


class Margins(NamedTuple):
    top: float = 5
    right: float = 5
    bottom: float = 5
    left: float = 5

    def __str__(self) -> str:
        """As `--margin` takes them."""
        return ",".join(f"{side:g}" for side in (self[:1] if len(set(self)) == 1 else self))


@dataclass(frozen=True, slots=True)
class Page:
    """What every printed document is fitted to."""

    paper: Paper = Paper()  # noqa: RUF009
    margins: Margins = Margins()  # noqa: RUF009
    ink: Ink = "color"


def read_paper(text: str) -> Paper:
    return Paper(*_read_size(text, PAPERS, "paper size", 50, 1500))


def read_card_size(text: str) -> Size:
    return _read_size(text, CARD_SIZES, "card size", 30, 300)


def read_margins(text: str) -> Margins:
    sides = _read_lengths(text.split(","), 0, 200)
    if len(sides) not in (1, 4):
        hint = "give one number, or top,right,bottom,left like 5,5,15,5"
        raise OptionError(f"'{text}' is not a margin", hint)
    return Margins(*(sides * 4)[:4])


def read_offset(text: str) -> tuple[float, float]:
    parts = text.split(",")
    if len(parts) != 2:
        raise OptionError(f"'{text}' is not an offset", "give mm right and down, like 0.5,-1")
    right, down = _read_lengths(parts, -20, 20)
    return right, down


def read_fold_gap(text: str) -> float:
    return read_length(text, 0, 50)


def read_length(text: str, least: float, most: float, unit: str = "mm") -> float:
    """In millimetres. `unit` is for a bare number."""
    match = _LENGTH.fullmatch(text.lower().replace("−", "-"))  # the test sheet prints a real minus
    if not match:
        raise OptionError(f"'{text}' is not a length", "write it like 3, 3.5mm, 0.4cm or 0.25in")
    unit = match[2] or unit
    length = round(float(match[1]) * _UNITS[unit], 6)
    if not least <= length <= most:
        hint = f"choose from {least:g} to {most:g} mm"
        raise OptionError(f"{match[1]} {unit} is out of range", hint)
    return length


def _read_lengths(parts: Sequence[str], least: float, most: float) -> list[float]:
    """The last one's unit holds for those that have none, as in 2.5x3.5in."""
    unit = next((unit for unit in _UNITS if parts[-1].lower().strip().endswith(unit)), "mm")
    return [read_length(part, least, most, unit) for part in parts]


def _read_size(text: str, named: Mapping[str, Size], what: str, least: float, most: float) -> Size:
    name = text.strip().lower()
    if name in named:
        return named[name]
    if match := re.fullmatch(r"([0-9.][^x×]*)[x×]([^x×]+)", name):
        width, height = _read_lengths(match.groups(), least, most)
        return width, height
    guess = f"did you mean '{near}'? Or " if (near := closest(name, named)) else ""
    hint = f"{guess}choose from {', '.join(named)}, or give a size like 63x88 or 2.5x3.5in"
    raise OptionError(f"'{text}' is not a {what}", hint)
