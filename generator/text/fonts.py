"""TrueType fonts: which letters they have, how wide those are, and what stands in for the rest."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, TypeAlias, get_args
from zlib import crc32

from generator.bundle import FONTS
from generator.model.base import composed
from generator.problems import NaivigationError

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
_INVISIBLE = re.compile("[\u00ad\u200c-\u200f\u2060\ufe00-\ufe0f\ufeff\r]")
# From Devanagari to Sinhala, then Tibetan, Myanmar and Khmer.
_SHAPED = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")


class FontError(NaivigationError):
    """A font file that can't be used."""


class Font:
    def __init__(self, data: bytes) -> None:
        from reportlab.pdfbase.ttfonts import TTFont  # slow to import, and only text needs it

        self.data = data
        # Named after its bytes, since reportlab mixes up two files with one PostScript name.
        self.key = f"f{crc32(data):08x}"
        self.embeddable: Any = TTFont(self.key, BytesIO(data), asciiReadable=True)
        face: Any = self.embeddable.face
        face.name += b"-" + self.key.encode()
        face.filename = self.key
        self.widths: dict[str, float] = {
            chr(code): width / 1000
            for code, width in face.charWidths.items()
            if face.charToGlyph.get(code) and code >= 32
        }
        self.is_variable = "fvar" in face.table
        # reportlab reads these rights too, but then embeds the font whatever they say.
        rights = int.from_bytes(face.get_table("OS/2")[8:10]) if "OS/2" in face.table else 0
        self.may_be_embedded = rights & 0xF != _RESTRICTED and not rights & _WHOLE_OR_BITMAPS_ONLY

    def width(self, text: str) -> float:
        """In ems."""
        return sum([self.widths.get(letter, 0.6) for letter in text])

    def __repr__(self) -> str:
        return f"Font({self.key})"


class Typeface:
    """For each weight, fonts in order of preference. Ours come last, and load only if needed."""

    def __init__(self, own: Mapping[Weight, Font]) -> None:
        self._own = own
        self._fonts: dict[Weight, tuple[Font, ...]] = {}

    def fonts(self, weight: Weight) -> tuple[Font, ...]:
        if weight not in self._fonts:
            own = (self._own[each] for each in (weight, *_NEXT_BEST[weight]) if each in self._own)
            self._fonts[weight] = (*own, read_font(FONTS / _OURS[weight]))
        return self._fonts[weight]

    def runs(self, text: str, weight: Weight) -> list[tuple[str, Font]]:
        """The text, cut wherever another font has to take over."""
        fonts = self.fonts(weight)
        if len(fonts) == 1:
            return [(text, fonts[0])]

        def font_for(letter: str) -> Font:
            return next((font for font in fonts if letter in font.widths), fonts[-1])

        return [("".join(letters), font) for font, letters in groupby(text, font_for)]

    def missing(self, text: str, weight: Weight) -> list[str]:
        """The letters that would print as boxes."""
        letters = set(printable(text)).difference("\n\u200b")
        for font in self.fonts(weight):
            letters = {letter for letter in letters if letter not in font.widths}
        return sorted(letters)


def typeface(
    regular: Path | None = None,
    bold: Path | None = None,
    italic: Path | None = None,
    bold_italic: Path | None = None,
    title: Path | None = None,
) -> Typeface:
    """Fira Sans, behind whichever of a game's own fonts are given."""
    paths = (regular, bold, italic, bold_italic, title)
    return _typeface(tuple(path and read_font(path) for path in paths))


@lru_cache(maxsize=16)
def _typeface(fonts: tuple[Font | None, ...]) -> Typeface:
    weights = zip(get_args(Weight), fonts, strict=True)
    return Typeface({weight: font for weight, font in weights if font})


def read_font(path: Path) -> Font:
    try:
        status = path.stat()
        if status.st_size > MAX_FONT_BYTES:
            limit = f"{MAX_FONT_BYTES // 1_000_000} MB"
            raise FontError(f"{path.name} is over the limit of {limit}", "use a smaller font")
        return _read_font(path, status.st_mtime_ns)
    except OSError as error:
        raise FontError(f"{path.name} can't be read", error.strerror or "") from error


@lru_cache(maxsize=32)
def _read_font(path: Path, _changed: int) -> Font:
    data = path.read_bytes()
    hint = "use the font's static TrueType (.ttf) file"
    if data[:4] == b"OTTO":
        raise FontError(f"{path.name} has PostScript outlines, which can't be embedded", hint)
    try:
        font = Font(data)
        font.embeddable.face.makeSubset([32, 65])
    except Exception as error:  # a broken file makes reportlab raise almost anything
        raise FontError(f"{path.name} is not a TrueType font, or is damaged", hint) from error
    if not font.may_be_embedded:
        raise FontError(f"the licence of {path.name} forbids embedding it", "use another font")
    return font


def printable(text: str) -> str:
    """With accents joined to their letters, and without the characters that are never drawn."""
    if not text.isascii() or "\r" in text:
        text = composed(_INVISIBLE.sub("", text))
    return text.replace("\t", " ")


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def needs_shaping(text: str) -> bool:
    """Whether its letters should join or change places, which ours never do."""
    return bool(_SHAPED.search(text))
