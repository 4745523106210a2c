"""How a card is laid out, as data: named boxes, drawn in order. Lengths are millimetres."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import AfterValidator, BeforeValidator, Field, InstanceOf, PlainValidator
from pydantic.json_schema import SkipJsonSchema

from generator.model.base import Definition, OneOrMore, Origin, mistake, slug
from generator.model.colors import Color, color_names, read_color
from generator.model.paper import CARD_SIZES, Size, read_card_size, read_length
from generator.problems import OptionError, closest

STANDARD = "standard"
"""The layout of a card that names none."""
MAX_BOXES = 60
BUILT_IN_FIELDS = ("name", "text", "id", "count", "deck", "game", "icon", "badge", "art")
"""What a layout can print of any card."""
PLACEHOLDER = re.compile(r"\{([^{}]{1,60})\}")
AXES = (("left", "right", "width"), ("top", "bottom", "height"))
CONTENTS = ("text", "icon", "picture", "show")
"""A box holds one of these at most."""

Fit = Literal["contain", "fill", "stretch"]
Shade = Literal["main", "on-main", "deep", "soft", "tint", "paper", "ink", "muted"]
"""The colours that follow from a card's own, and from the ink that it is printed in."""
SHADES: tuple[Shade, ...] = get_args(Shade)

_LONGEST = 300
_SHARE = re.compile(r"([-+]?[0-9]{1,3}(?:\.[0-9]+)?) ?%")
_PLACES = {"left": (0, 0), "right": (0, 1), "top": (1, 0), "bottom": (1, 1)}
"""For a point of focus: the axis that each word sets, and to what."""


class Length(NamedTuple):
    mm: float = 0
    share: float = 0
    """Of the card's width or height, inside its border."""


def _read_length(value: object) -> Length:
    typed = str(value).strip()
    if match := _SHARE.fullmatch(typed):
        return Length(share=float(match[1]) / 100)
    try:
        return Length(read_length(typed, -_LONGEST, _LONGEST))
    except OptionError as error:
        hint = "write millimetres like 3.5, or a share of the card like 50%"
        raise mistake("bad-value", error.message, hint) from None


def _read_extent(value: object) -> Length:
    length = _read_length(value)
    if min(length) < 0:
        raise mistake("bad-value", f"'{value}' is less than nothing", "leave out the minus")
    return length


def _in_millimetres(value: object) -> object:
    try:
        return read_length(value, -_LONGEST, _LONGEST) if isinstance(value, str) else value
    except OptionError as error:
        raise mistake("bad-value", error.message, error.hint) from None


def _in_points(value: object) -> object:
    return value.lower().removesuffix("pt").strip() if isinstance(value, str) else value


def _read_edge(value: object) -> Length | str:
    return value if isinstance(value, str) and value[:1].isalpha() else _read_length(value)


def _read_size(value: object) -> Size:
    try:
        return read_card_size(str(value))
    except OptionError as error:
        raise mistake("bad-value", error.message, error.hint) from None


def _read_paint(value: object) -> str | None:
    typed = str(value).strip().lower()
    if typed in (*SHADES, "none"):
        return None if typed == "none" else typed
    if (near := closest(typed, SHADES)) and typed not in color_names():
        raise mistake("bad-color", f"'{value}' is not a colour", f"did you mean '{near}'?")
    return read_color(value)


def _read_template(value: object) -> object:
    """Without quotes, YAML reads {cost} as a key with no value."""
    if isinstance(value, dict) and list(value.values()) == [None]:
        return f"{{{next(iter(value))}}}"
    return value


def _read_focus(value: object) -> tuple[float, float]:
    typed = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    parts = re.findall(r"[a-z]+|[0-9.]+ ?%?", typed.lower()[:100])
    shares = [float(match[1]) / 100 for part in parts if (match := _SHARE.fullmatch(part))]
    if len(shares) == len(parts) == 2 and max(shares) <= 1:
        return shares[0], shares[1]
    if parts and set(parts) <= {*_PLACES, "center", "centre"}:
        point = dict(_PLACES[part] for part in parts if part in _PLACES)
        return point.get(0, 0.5), point.get(1, 0.5)
    hint = "write a side or a corner like top-left, or how far across and down like 30% 20%"
    raise mistake("bad-value", f"'{typed}' is not a point of a picture", hint)


def _named_fields(fields: dict[str, str | None]) -> dict[str, str]:
    named = {slug(name): value or "" for name, value in fields.items()}
    if taken := next((name for name in named if name in BUILT_IN_FIELDS), None):
        raise mistake("bad-value", f"every card has a field '{taken}'", "give yours another name")
    return named


Extent = Annotated[Length, PlainValidator(_read_extent, json_schema_input_type=str)]
Edge = Annotated[Length | str, PlainValidator(_read_edge, json_schema_input_type=str)]
Paint = Annotated[str | None, PlainValidator(_read_paint, json_schema_input_type=str)]
Template = Annotated[
    str, BeforeValidator(_read_template, json_schema_input_type=str | dict[str, None])
]
Focus = Annotated[
    tuple[float, float], PlainValidator(_read_focus, json_schema_input_type=str | list[str])
]
Fields = Annotated[dict[str, str | None], Field(max_length=50), AfterValidator(_named_fields)]
_UNITS = BeforeValidator(_in_millimetres, json_schema_input_type=float | str)
Points = Annotated[
    float, Field(ge=6, le=200), BeforeValidator(_in_points, json_schema_input_type=float | str)
]
Millimetres = Annotated[float, Field(ge=0, le=_LONGEST), _UNITS]


class LayoutBox(Definition):
    """A part of a card. It is left out of a card that lacks a field that it names."""

    extends: str | None = None
    """An earlier box, whose keys this one starts from."""
    under: str | None = None
    """An earlier box that this one is drawn below. Otherwise a new box goes on top."""
    needs: Template | None = Field(default=None, alias="if")
    """A field without which it is left out."""

    left: Edge | None = None
    """How far from that edge of the card, or the box that it touches on that side."""
    right: Edge | None = None
    top: Edge | None = None
    bottom: Edge | None = None
    width: Extent | None = None
    height: Extent | None = None
    grow: bool = False
    """Its height grows as far as its text needs, and the boxes that touch it make way."""
    padding: Annotated[tuple[Millimetres, ...], Field(min_length=1, max_length=2), OneOrMore] = (0,)
    """Round what it holds: one length, or across and down."""

    text: Template | None = None
    """Words to print, with each field in braces."""
    icon: Template | None = None
    picture: Template | None = None
    """A file, relative to this one."""
    show: Literal["art", "diagram", "tags", "footer"] | None = None

    shape: Literal["rectangle", "ellipse", "diamond", "hexagon"] = "rectangle"
    radius: Annotated[tuple[Millimetres, ...], Field(min_length=1, max_length=4), OneOrMore] = (0,)
    """Of a rectangle's corners: one for all, or clockwise from the top left."""
    fill: Paint = None
    opacity: Annotated[float, Field(ge=0, le=1)] = 1
    """Of its fill."""
    stroke: Paint = None
    stroke_width: Annotated[float, Field(ge=0.1, le=20), _UNITS] = 0.3

    color: Paint = "ink"
    """Of its text or icon."""
    font: Literal["regular", "bold", "italic", "bold_italic", "title"] = "regular"
    size: Points = 10
    smallest: Points | None = None
    """The size that its text may shrink to."""
    align: Literal["left", "center", "right"] = "center"
    valign: Literal["top", "middle", "bottom"] = "middle"
    fit: Fit = "contain"
    origin: SkipJsonSchema[InstanceOf[Origin]] = Field(default=Origin(), exclude=True, repr=False)

    @property
    def fields(self) -> tuple[str, ...]:
        """The fields that it names."""
        names = PLACEHOLDER.findall(self.text or self.icon or self.picture or "")
        return tuple(dict.fromkeys(map(slug, [*names, *filter(None, [self.needs])])))


class LayoutKeys(Definition):
    """One layout of layouts.yaml."""

    extends: str | None = None
    """A built-in or an earlier layout, whose boxes this one starts from."""
    size: Annotated[Size, PlainValidator(_read_size, json_schema_input_type=str)] | None = None
    """The card that its lengths are for. On a card of another size they are scaled."""
    border: Annotated[float, Field(ge=0, le=10), _UNITS] | None = None
    """Left white round the card, at every size. Boxes are measured from inside it."""
    boxes: dict[str, Any] = Field(default_factory=dict, max_length=MAX_BOXES)
    """By name, bottom first. One with a name that it inherits changes it, or with `none`, goes."""


@dataclass(frozen=True, eq=False)
class Layout:
    """With all that it extends worked in."""

    id: str
    size: Size = CARD_SIZES["poker"]
    border: float = 0
    boxes: Mapping[str, LayoutBox] = field(default_factory=dict)
    is_sound: bool = True
    """If not, a mistake has cost it keys, and its boxes may not lie where they were meant to."""

    @property
    def fields(self) -> set[str]:
        """The designer's own fields that it names."""
        return {name for box in self.boxes.values() for name in box.fields} - {*BUILT_IN_FIELDS}


class Look(Definition):
    """How a whole deck looks in one game, its shared cards included."""

    color: Color | None = None
    icon: str | None = None
    layout: str | None = None
    back: str | None = None
    """A picture, relative to this file."""


@dataclass(frozen=True)
class Styling:
    """The layouts and icons that content brings with it."""

    layouts: Mapping[str, Layout] = field(default_factory=dict)
    icons: Mapping[str, tuple[str, Origin]] = field(default_factory=dict)
    """The file of each, and the folder that its path starts from."""
    folder: str = ""
    inherited: "Styling | None" = None
    """As it was before that folder was read."""
    is_whole: bool = True
    """If not, a file couldn't be read, and a layout that seems unknown may be in it."""

    @property
    def fields(self) -> frozenset[str]:
        return frozenset(name for layout in self.layouts.values() for name in layout.fields)
