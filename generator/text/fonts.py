"""The fonts that a text is set in: reading a designer's own, and choosing one for each letter."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import uharfbuzz as hb
from icu4py.breakers import CharacterBreaker

from generator.bundle import FONTS
from generator.model.base import composed
from generator.problems import NaivigationError
from generator.text.shaping import BOLD, NORMAL, Font
from generator.text.symbols import SYMBOLS, symbol_font

Weight: TypeAlias = Literal["regular", "bold", "italic", "bold_italic", "black"]

MAX_FONT_BYTES = 60_000_000
_RESTRICTED, _WHOLE_OR_BITMAPS_ONLY = 0x2, 0x300

_OURS: dict[Weight, str] = {
    "regular": "FiraSans-Regular.ttf",
    "bold": "FiraSans-Bold.ttf",
    "italic": "FiraSans-Italic.ttf",
    "bold_italic": "FiraSans-BoldItalic.ttf",
    "black": "FiraSans-Black.ttf",
}
_NEXT_BEST: dict[Weight, tuple[Weight, ...]] = {
    "regular": (),
    "bold": ("regular",),
    "italic": ("regular",),
    "bold_italic": ("bold", "italic", "regular"),
    "black": ("bold", "regular"),
}
_NEVER_DRAWN = re.compile("[\ufe0e\ufe0f\ufeff\r]")
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")


class FontError(NaivigationError):
    """A font file that can't be used."""


class Typeface:
    """For each weight, fonts in order of preference. Ours come last, and load only if needed."""

    def __init__(self, own: Mapping[Weight, Font], language: str = "") -> None:
        self.language = language
        """The code of the one whose rules hyphenate long words. With none, they stay whole."""
        self._own = own
        self._fonts: dict[Weight, tuple[Font, ...]] = {}

    def fonts(self, weight: Weight) -> tuple[Font, ...]:
        if weight not in self._fonts:
            self._fonts[weight] = (*dict.fromkeys(self._styled(weight)), _ours(weight))
        return self._fonts[weight]

    def _styled(self, weight: Weight) -> Iterator[Font]:
        """What a designer's font lacks, of bold or italic, is made from it."""
        for given in (weight, *_NEXT_BEST[weight]):
            if font := self._own.get(given):
                # One file that is named for two weights is really the plainer of them.
                real = next(each for each, same in self._own.items() if same is font)
                heavy = weight == "black" or "bold" in weight
                thickened = heavy and given != "black" and "bold" not in real
                slanted = "italic" in weight and "italic" not in real
                yield _variant(font, BOLD if heavy else NORMAL, thickened, slanted)

    def runs(self, text: str, weight: Weight) -> list[tuple[str, Font]]:
        """The text, cut wherever another font has to take over."""
        fonts = self.fonts(weight)
        if len(fonts) == 1 and (text.isascii() or SYMBOLS.keys().isdisjoint(text)):
            return [(text, fonts[0])]
        runs: list[tuple[str, Font]] = []
        for letter in _letters(text):
            font = _font_for(letter, fonts) or fonts[-1]
            # What is never seen, such as a soft hyphen, stays with the word that it is in.
            if runs and (font is runs[-1][1] or unicodedata.category(letter[0]) == "Cf"):
                runs[-1] = runs[-1][0] + letter, runs[-1][1]
            else:
                runs.append((letter, font))
        return runs

    def missing(self, text: str, weight: Weight) -> list[str]:
        """The characters that would print as boxes."""
        fonts, lacking = self.fonts(weight), set[str]()
        for letter in set(_letters(printable(text))) - {"\n"}:
            if not _font_for(letter, fonts):
                lacking.update([part for part in letter if not _font_for(part, fonts)] or letter)
        return sorted(lacking)


def _letters(text: str) -> Iterator[str]:
    """Each with its marks, which must come from the same font."""
    return iter(text if text.isascii() else CharacterBreaker(text, "und"))


@lru_cache(maxsize=16384)
def _font_for(letter: str, fonts: tuple[Font, ...]) -> Font | None:
    found = next((font for font in fonts if font.has(letter)), None)
    return found or (symbol_font() if letter in SYMBOLS else None)


@lru_cache(maxsize=5)
def _ours(weight: Weight) -> Font:
    font = Font((FONTS / _OURS[weight]).read_bytes())
    font.is_ours = True
    return font


@lru_cache(maxsize=64)
def _variant(font: Font, weight: int, thickened: bool, slanted: bool) -> Font:
    variant = Font(font.data, weight, thickened, slanted)
    return font if variant.key == font.key else variant


def typeface(
    regular: Font | None = None,
    bold: Font | None = None,
    italic: Font | None = None,
    bold_italic: Font | None = None,
    title: Font | None = None,
    *,
    language: str = "",
) -> Typeface:
    """Fira Sans, behind whichever of a game's own fonts are given."""
    return _typeface((regular, bold, italic, bold_italic, title), language)


@lru_cache(maxsize=16)
def _typeface(fonts: tuple[Font | None, ...], language: str) -> Typeface:
    weights = zip(get_args(Weight), fonts, strict=True)
    return Typeface({weight: font for weight, font in weights if font}, language)


def read_font(path: Path, member: str = "") -> Font:
    """Of a collection, the font whose PostScript name is `member`, or else the first."""
    try:
        status = path.stat()
        _check_size(path, status.st_size)
        return _read_font(path, member, status.st_mtime_ns)
    except OSError as error:
        raise FontError(f"{path.name} can't be read", error.strerror or "") from error


@lru_cache(maxsize=32)
def _read_font(path: Path, member: str, _changed: int) -> Font:
    from generator.text.font_files import subset, unpacked  # slow to import, and ours don't need it

    data = path.read_bytes()
    if data.startswith(b"wOF"):
        _check_size(path, int.from_bytes(data[16:20]))  # what it says it unpacks to
    number = _number_of(member, path, data) if member else 0
    hint = "use a .ttf, .otf, .ttc, .woff or .woff2 file"
    try:
        font = Font(unpacked(data, number))
    except Exception as error:  # a broken file makes fontTools raise almost anything
        raise FontError(f"{path.name} is not a font, or is damaged", hint) from error
    if not font.face.unicodes or not font.face.glyph_count:
        raise FontError(f"{path.name} has no Unicode letters, or is damaged", "use another font")
    if {"glyf", "CFF ", "CFF2"}.isdisjoint(font.face.table_tags):
        hint = "use a font of outlines, such as the one-colour Noto Emoji"
        raise FontError(f"{path.name} has pictures for letters, which can't be printed", hint)
    rights = int.from_bytes(font.face.reference_table("OS/2").data[8:10])
    if rights & 0xF == _RESTRICTED or rights & _WHOLE_OR_BITMAPS_ONLY:
        raise FontError(f"the licence of {path.name} forbids embedding it", "use another font")
    try:
        subset(font, "")  # so that damage is found by the check, and not halfway through a build
    except NaivigationError as error:
        raise FontError(f"{path.name} is damaged", error.hint) from error
    return font


def _check_size(path: Path, size: int) -> None:
    if size > MAX_FONT_BYTES:
        limit = f"{MAX_FONT_BYTES // 1_000_000} MB"
        raise FontError(f"{path.name} is over the limit of {limit}", "use a smaller font")


def _number_of(member: str, path: Path, data: bytes) -> int:
    blob = hb.Blob(data)
    faces = [hb.Face(blob, number) for number in range(min(hb.Face(blob).count, 200))]
    names = [face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "" for face in faces]
    if member not in names:
        hint = f"it has {', '.join(names)}" if names else "it is not a font, or is damaged"
        raise FontError(f"{path.name} has no font named '{member}'", hint)
    return names.index(member)


def printable(text: str) -> str:
    """With accents joined to their letters, and without the characters that mean nothing here."""
    if not text.isascii() or "\r" in text:
        text = composed(_HALF_A_LETTER.sub("\ufffd", _NEVER_DRAWN.sub("", text)))
    return text.replace("\t", " ")
