"""A font as a PDF embeds it.

Each cluster that is printed becomes one glyph, with a code of its own and the text that it stands
for. So a syllable whose vowel is drawn first, or a ligature, is still found and copied as typed.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from hashlib import sha256
from typing import Any

import pydyf

from generator.problems import NaivigationError
from generator.text.shaping import Cluster, Font, Placed, words

_MOST_CODES = 0xFFFE
_SYMBOLIC = 4
_EFFORT = 4
"""Of zlib. Its usual 6 takes a third longer, to save a tenth."""


class PdfFont:
    def __init__(self, font: Font) -> None:
        self._font = font
        self._codes: dict[tuple[str, tuple[Placed, ...]], int] = {}
        self._advances: list[int] = []
        self._words = cache(lambda rtl, ligatures: cache(partial(self._word, rtl, ligatures)))
        self._shown = cache(self._cluster)

    def shown(self, text: str, rtl: bool, ligatures: bool) -> str:
        """The operand of TJ."""
        codes = "".join(map(self._words(rtl, ligatures), words(text, rtl)))
        return f"[<{codes}>]".replace("<>", "")

    def _word(self, rtl: bool, ligatures: bool, word: str) -> str:
        return "".join([self._shown(it, rtl) for it in self._font.shape(word, rtl, ligatures)])

    def _cluster(self, cluster: Cluster, rtl: bool) -> str:
        text, glyphs, advance = cluster
        # Readers turn a right-to-left line round character by character.
        key = text[::-1] if rtl else text, glyphs
        if key not in self._codes:
            self._codes[key] = len(self._codes) + 1
            alone = self._font.shaper.get_glyph_h_advance(glyphs[0][0])
            self._advances.append(alone if len(glyphs) == 1 else advance)
        code = self._codes[key]
        kerning = self._advances[code - 1] - advance
        return f"{code:04x}>{self._thousandths(kerning):g}<" if kerning else f"{code:04x}"

    def embed(self, add: Callable[[Any], bytes]) -> Any:
        """Its dictionary. `add` stores an object, and gives its reference."""
        font = self._font
        if len(self._codes) > _MOST_CODES:
            message = f"one file can't hold over {_MOST_CODES:,} different letters of {font.name}"
            raise NaivigationError(message, "print fewer cards at a time")
        file, numbers = self._file()
        tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(file).digest()[:6])
        name = f"/{tag}+{font.name}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": "[-1000 -500 2000 1200]",
            "ItalicAngle": 0,
            "Ascent": 800,
            "Descent": -200,
            "CapHeight": 690,
            "StemV": 80,
            "FontFile2": add(deflated(file, Length1=len(file))),
        }
        widths = " ".join(f"{self._thousandths(advance):g}" for advance in self._advances)
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            "CIDToGIDMap": add(deflated(b"".join(n.to_bytes(2) for n in [0, *numbers]))),
            "FontDescriptor": add(pydyf.Dictionary(descriptor)),
            "W": f"[1[{widths}]]",
        }
        return {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": pydyf.Array([add(pydyf.Dictionary(glyphs))]),
            "ToUnicode": add(deflated(_to_unicode([text for text, _ in self._codes]))),
        }

    def _file(self) -> tuple[bytes, Iterable[int]]:
        """With the number in it of each code's glyph."""
        font, clusters = self._font, [glyphs for _, glyphs in self._codes]
        numbers = [glyphs[0][0] for glyphs in clusters]
        if font.is_ours and clusters == [((number, 0, 0),) for number in numbers]:
            return font.cut_to(numbers)
        from generator.text.font_files import built, outline  # fontTools is slow to import

        drawn = [*zip([outline(font, it) for it in clusters], self._advances, strict=True)]
        return built(font.name, font.units, drawn, {}), range(1, len(drawn) + 1)

    def _thousandths(self, units: int) -> float:
        return round(1000 * units / self._font.units, 1)


def deflated(content: bytes, **entries: Any) -> Any:
    return pydyf.Stream([zlib.compress(content, _EFFORT)], {**entries, "Filter": "/FlateDecode"})


def _to_unicode(texts: Sequence[str]) -> bytes:
    """A CMap allows 100 entries to a block, and 512 bytes to an entry."""
    entries = [
        f"<{code:04x}> <{text[:128].encode('utf-16-be').hex()}>\n"
        for code, text in enumerate(texts, 1)
    ]
    blocks = (entries[start : start + 100] for start in range(0, len(entries), 100))
    return (
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n"
        "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange\n"
        + "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"
    ).encode()
