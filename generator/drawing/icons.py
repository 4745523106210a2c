"""Material Design Icons, drawn as outlines so that the text of a page stays clean."""

import re
from collections.abc import Collection
from functools import cache, lru_cache
from typing import TypeAlias

from generator.drawing.art import Art
from generator.drawing.colors import INK
from generator.drawing.picture import Group, Outline, Shape, Shared, place
from generator.drawing.recoloring import tinted
from generator.text.symbols import ICON_MIDDLE, ICON_UNITS, icon_font

Icon: TypeAlias = str | Art
"""The name of one of ours, or a picture."""

# Where two icons look the same, the font has one glyph, and only one of their names.
_TWINS = {
    "cards-heart": "heart",
    "cards-heart-outline": "heart-outline",
    "circle": "checkbox-blank-circle",
    "circle-outline": "checkbox-blank-circle-outline",
    "login-variant": "exit-to-app",
    "minus-thick": "window-minimize",
    "music-note-eighth": "music-note",
    "navigation-variant": "near-me",
    "numeric-0": "alpha-o",
    "numeric-0-circle": "alpha-o-circle",
    "numeric-0-circle-outline": "alpha-o-circle-outline",
    "radiobox-blank": "checkbox-blank-circle-outline",
    "roman-numeral-1": "alpha-i",
    "roman-numeral-5": "alpha-v",
    "roman-numeral-10": "alpha-x",
    "size-l": "alpha-l",
    "terrain": "image-filter-hdr",
}


def icon_names() -> Collection[str]:
    """Listing them all is slow. To ask about one, there is `is_icon`."""
    return _glyphs().keys()


def is_icon(name: str) -> bool:
    return _glyph(name) is not None


def icon(name: Icon, x: float, y: float, size: float, color: str = INK) -> Group:
    """The icon in a square of this size, centred on (x, y). An unknown name is a KeyError."""
    if isinstance(name, Art):
        scale = size / max(name.width, name.height)
        corner = x - name.width * scale / 2, y - name.height * scale / 2
        return place([tinted(name, color)], *corner, scale)
    scale = size / ICON_UNITS
    matrix = (scale, 0, 0, -scale, x - size / 2, y + ICON_MIDDLE * scale)
    return Group((_painted(name, color),), matrix)


def outlined_icon(name: Icon, x: float, y: float, size: float, color: str, width: float) -> Group:
    """As line art, for an icon so large that filling it would waste ink."""
    if isinstance(name, Art):
        return icon(name, x, y, size, color)
    edge = Shape(_outline(name), stroke=color, width=width * ICON_UNITS / size)
    return icon(name, x, y, size)._replace(marks=(edge,))


@lru_cache(maxsize=2048)
def _painted(name: str, color: str) -> Shared:
    return Shared([Shape(_outline(name), fill=color, role="solid")])


@lru_cache(maxsize=1024)
def _outline(name: str) -> Outline:
    from generator.drawing.paths import OutlinePen  # fontTools is slow to import

    icon_font().shaper.draw_glyph_with_pen(_glyph(name) or _glyphs()[name], pen := OutlinePen())
    return pen.outline()


@lru_cache(maxsize=1024)
def _glyph(name: str) -> int | None:
    if not re.fullmatch("[a-z0-9-]+", name):
        return None
    return icon_font().shaper.get_glyph_from_name(_TWINS.get(name, name)) or None


@cache
def _glyphs() -> dict[str, int]:
    font = icon_font()
    numbers = {font.shaper.get_glyph_name(n): n for n in range(1, font.face.glyph_count)}
    return numbers | {name: numbers[twin] for name, twin in _TWINS.items()}
