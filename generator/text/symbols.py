"""The icon font, and the symbols that it prints when no other font has them."""

from functools import cache

from generator.bundle import FONTS
from generator.text.shaping import Font

ICON_UNITS, ICON_MIDDLE = 512, 192
"""The icon font's grid, and the height of its centre."""

SYMBOLS = {
    "♥": "heart", "❤": "heart", "♡": "heart-outline", "♠": "cards-spade", "♣": "cards-club",
    "♦": "cards-diamond", "★": "star", "⭐": "star", "☆": "star-outline", "✓": "check",
    "✔": "check-bold", "✗": "close", "✘": "close-thick", "☐": "checkbox-blank-outline",
    "☑": "checkbox-marked-outline", "●": "checkbox-blank-circle", "■": "square",
    "○": "checkbox-blank-circle-outline", "□": "square-outline", "▲": "triangle",
    "▼": "triangle-down", "▶": "play", "◆": "rhombus", "◇": "rhombus-outline",
    "↺": "rotate-left", "↻": "rotate-right", "⚠": "alert", "⚡": "flash", "⚓": "anchor",
    "⚙": "cog", "⚔": "sword-cross", "☠": "skull-crossbones", "⚑": "flag", "✈": "airplane",
    "⚀": "dice-1", "⚁": "dice-2", "⚂": "dice-3", "⚃": "dice-4", "⚄": "dice-5", "⚅": "dice-6",
}  # fmt: skip
"""Each with the name of its icon."""

_DROP = 18  # puts an icon's centre level with that of a capital


@cache
def icon_font() -> Font:
    return Font((FONTS / "MaterialDesignIcons.ttf").read_bytes())


@cache
def symbol_font() -> Font:
    from generator.text.font_files import built, outline  # slow to import

    icons = icon_font()
    numbers = [icons.shaper.get_glyph_from_name(name) for name in SYMBOLS.values()]
    glyphs = [(outline(icons, [(number, 0, -_DROP)]), ICON_UNITS) for number in numbers]
    letters = {symbol: number for number, symbol in enumerate(SYMBOLS, 1)}
    return Font(built("Symbols", ICON_UNITS, glyphs, letters))
