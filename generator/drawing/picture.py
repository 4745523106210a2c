"""The display list that every output is written from.

Lengths are millimetres and y runs down. Only type sizes are in points. Colours are `#rrggbb`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256
from math import cos, radians, sin
from typing import Any, Literal, NamedTuple, TypeAlias

from generator.text.shaping import Font

POINT = 25.4 / 72
"""One point, in millimetres."""

_GRAIN = 7317.30917  # not a round number, so that round lengths never fall between two steps

Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[float, ...]
"""A subpath is a run of these: two numbers are a straight line, six a cubic curve."""
Matrix: TypeAlias = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)

Role: TypeAlias = Literal["art", "decor", "solid"]
"""What low ink does with a mark: art is outlined, decor is left out, and solid stays filled."""


class Subpath(NamedTuple):
    start: Point
    segments: tuple[Segment, ...]
    closed: bool = True


Outline: TypeAlias = tuple[Subpath, ...]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Gradient(NamedTuple):
    """Linear from `start` to `end`, or, given a `radius`, radial from `start` to round `end`."""

    stops: tuple[tuple[float, str], ...]
    start: Point
    end: Point
    radius: float | None = None


class Shape(NamedTuple):
    outline: Outline
    fill: str | Gradient | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    opacity: float = 1
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    even_odd: bool = False
    role: Role = "art"


class Text(NamedTuple):
    """One run in one font and one direction, from the left end of its baseline."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    color: str
    spacing: float = 0
    """Extra room after each letter. Spaced letters form no ligatures."""
    rtl: bool = False
    """Whether it runs from right to left. Either way, `text` is in the order that it is read."""


@dataclass(frozen=True)
class Bitmap:
    """An encoded image: upright, and RGB or grey."""

    data: bytes = field(repr=False)
    format: Literal["png", "jpeg"]
    pixels: tuple[int, int]
    key: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", sha256(self.data).hexdigest()[:16])


class Image(NamedTuple):
    bitmap: Bitmap
    box: Box


class Group(NamedTuple):
    """Marks under a transform. The clip is in the marks' own coordinates."""

    marks: tuple["Mark", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    role: Role = "art"


class Shared:
    """Marks that appear many times, and that a writer stores once. Build one once, and reuse it."""

    def __init__(self, marks: Iterable["Mark"]) -> None:
        self.marks = tuple(marks)

    @cached_property
    def key(self) -> str:
        """The same for equal marks, wherever they were built."""
        return digest(self.marks)

    def __repr__(self) -> str:
        return f"Shared({self.key})"


Mark: TypeAlias = Shape | Text | Image | Group | Shared


class Picture(NamedTuple):
    """Marks on a trim box whose top left is (0, 0). They may run `bleed` past it on each side."""

    width: float
    height: float
    marks: tuple[Mark, ...]
    bleed: float = 0


def decimals(numbers: Iterable[float]) -> str:
    """As both writers spell them: to a thousandth, with no trailing zeros."""
    return " ".join([f"{number:.3f}".rstrip("0").rstrip(".") for number in numbers])


def digest(marks: tuple[Mark, ...]) -> str:
    """The same on every machine, although their arithmetic differs in the last digits."""
    return sha256("".join(map(_spelt, marks)).encode()).hexdigest()[:16]


def _spelt(mark: Mark) -> str:
    """Text and groups, which are most of a card, go the short way."""
    if isinstance(mark, Text):
        x, y, text, font, size, color, spacing, rtl = mark
        before, after = _spelt_type(spacing, font.key, size, color, rtl)
        return f"({round(x * _GRAIN)} {round(y * _GRAIN)} {before} {text!a} {after})"
    if isinstance(mark, Shared):
        return mark.key
    if isinstance(mark, Group):
        marks, matrix, clip, role = mark
        edge = clip and _rounded(clip)
        return f"({role} {_spelt_matrix(matrix)} {edge} {''.join(map(_spelt, marks))})"
    return ascii(_rounded(mark))


@lru_cache(maxsize=256)
def _spelt_type(spacing: float, font: str, size: float, color: str, rtl: bool) -> tuple[str, str]:
    return str(round(spacing * _GRAIN)), f"{font} {round(size * _GRAIN)} {color} {rtl}"


@lru_cache(maxsize=256)
def _spelt_matrix(matrix: Matrix) -> str:
    return str(_rounded(matrix))


def _rounded(values: tuple[Any, ...]) -> list[Any]:
    return [
        round(value * _GRAIN)
        if (kind := type(value)) is float or kind is int
        else _rounded(value)
        if isinstance(value, tuple)
        else value
        for value in values
    ]


def place(
    marks: Iterable[Mark], x: float = 0, y: float = 0, scale: float = 1, turn: float = 0
) -> Group:
    """Scale the marks, turn them clockwise about their origin, and move that origin to (x, y)."""
    across, down = scale * cos(radians(turn)), scale * sin(radians(turn))
    return Group(tuple(marks), (across, down, -down, across, x, y))


def clipped(marks: Iterable[Mark], to: Shape) -> Group:
    return Group(tuple(marks), clip=to.outline)


def decor(marks: Iterable[Mark]) -> Group:
    """Marks that carry no information, and that low ink leaves out."""
    return Group(tuple(marks), role="decor")


def solid(marks: Iterable[Mark]) -> Group:
    """Small marks, such as arrows and symbols, that low ink keeps filled."""
    return Group(tuple(marks), role="solid")


def put(picture: Picture, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
    """A whole picture inside another, cut off at its bleed, with its centre at (x, y)."""
    low, right, bottom = (
        -picture.bleed,
        picture.width + picture.bleed,
        picture.height + picture.bleed,
    )
    edge = Subpath((low, low), ((right, low), (right, bottom), (low, bottom)))
    centred = (1, 0, 0, 1, -picture.width / 2, -picture.height / 2)
    return place([Group(picture.marks, centred, (edge,))], x, y, scale, turn)
