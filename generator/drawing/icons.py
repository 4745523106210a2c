"""Material Design Icons, drawn as outlines so that the text of a page stays clean."""

import logging
from collections.abc import Collection
from functools import cache, lru_cache
from typing import Any, TypeAlias

from generator.bundle import FONTS
from generator.drawing.art import Art
from generator.drawing.colors import INK
from generator.drawing.picture import Group, Outline, Shape, Shared, place
from generator.drawing.recoloring import tinted

Icon: TypeAlias = str | Art
"""The name of one of ours, or a picture."""

_EM, _MIDDLE = 512, 192  # the font's grid, and the height of its centre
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


@cache
def icon_names() -> Collection[str]:
    return dict.fromkeys([*_font().getGlyphOrder()[1:], *_TWINS])


def icon(name: Icon, x: float, y: float, size: float, color: str = INK) -> Group:
    """The icon in a square of this size, centred on (x, y). An unknown name is a KeyError."""
    if isinstance(name, Art):
        scale = size / max(name.width, name.height)
        corner = x - name.width * scale / 2, y - name.height * scale / 2
        return place([tinted(name, color)], *corner, scale)
    scale = size / _EM
    matrix = (scale, 0, 0, -scale, x - size / 2, y + _MIDDLE * scale)
    return Group((_painted(name, color),), matrix)


def outlined_icon(name: Icon, x: float, y: float, size: float, color: str, width: float) -> Group:
    """As line art, for an icon so large that filling it would waste ink."""
    if isinstance(name, Art):
        return icon(name, x, y, size, color)
    edge = Shape(_outline(name), stroke=color, width=width * _EM / size)
    return icon(name, x, y, size)._replace(marks=(edge,))


@lru_cache(maxsize=2048)
def _painted(name: str, color: str) -> Shared:
    return Shared([Shape(_outline(name), fill=color, role="solid")])


@lru_cache(maxsize=1024)
def _outline(name: str) -> Outline:
    from fontTools.ttLib.tables._g_l_y_f import Glyph  # fontTools is slow to import

    from generator.drawing.paths import OutlinePen

    # Asking the font for one glyph would make it set up all seven thousand.
    number, starts = _font().getGlyphID(_TWINS.get(name, name)), _font()["loca"]
    pen, glyph = OutlinePen(), Glyph(_glyph_data()[starts[number] : starts[number + 1]])
    glyph.draw(pen, None)
    return pen.outline()


@cache
def _glyph_data() -> bytes:
    return bytes(_font().reader["glyf"])


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    # This font has harmless oddities, such as a creation date of 1904, that fontTools would log.
    for table in ("_p_o_s_t", "_h_e_a_d"):
        logging.getLogger(f"fontTools.ttLib.tables.{table}").setLevel(logging.ERROR)
    return TTFont(FONTS / "MaterialDesignIcons.ttf", lazy=True)
