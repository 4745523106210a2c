"""Opening the font files that designers own, and making the small ones that documents embed."""

import logging
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from io import BytesIO
from typing import Any

import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from generator.problems import NaivigationError
from generator.text.shaping import Font, Placed

_CURVE_ERROR = 1 / 2000  # of an em
_FARTHEST = 16000  # font units: TrueType can't reach the top of an endless heap of accents
_ADDED = "\u00a0\u2010·•"
_NOT_OUTLINES = ("COLR", "CPAL", "SVG ", "sbix", "CBDT", "CBLC", "EBDT", "EBLC")

# Real fonts have harmless oddities, such as a date in 1904, that would be logged to the terminal.
logging.getLogger("fontTools").setLevel(logging.ERROR)


def unpacked(data: bytes, number: int) -> bytes:
    """One font of a collection, or a web font, as a plain file. Damage raises almost anything."""
    font = TTFont(BytesIO(data), fontNumber=number, recalcBBoxes=False, recalcTimestamp=False)
    font.flavor = None
    return _saved(font)


def outline(font: Font, glyphs: Iterable[Placed]) -> Any:
    """One TrueType glyph that looks like all of these, whatever their font's format."""
    glyph = TTGlyphPen(None)
    # PostScript outlines wind the other way.
    pen = Cu2QuPen(glyph, font.units * _CURVE_ERROR, "glyf" not in font.face.table_tags)
    for number, x, y in glyphs:
        if max(abs(x), abs(y)) < _FARTHEST:
            moved = TransformPen(pen, (1, 0, 0, 1, x, y)) if x or y else pen
            font.shaper.draw_glyph_with_pen(number, moved)
    return glyph.glyph()


def built(
    name: str, units: int, glyphs: Sequence[tuple[Any, int]], letters: Mapping[str, int]
) -> bytes:
    """A TrueType font of these outlines and advances, numbered from 1."""
    builder = FontBuilder(units)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    names = [".notdef", *(f"g{number}" for number in range(1, len(glyphs) + 1))]
    builder.setupGlyphOrder(names)
    _set_glyphs(builder, [(TTGlyphPen(None).glyph(), 0), *glyphs])
    builder.setupHorizontalHeader(ascent=round(0.8 * units), descent=round(-0.2 * units))
    builder.setupCharacterMap({ord(letter): names[number] for letter, number in letters.items()})
    builder.setupPost(keepGlyphNames=False)
    if letters:  # Browsers insist on these tables. A PDF has no use for them, and they are slow.
        builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name}, False)
        builder.setupOS2(fsType=0)
    return _saved(builder.font)


def subset(font: Font, letters: Collection[str], flavor: str | None = None) -> bytes:
    """The font as we print it, for a program that does its own shaping of these letters."""
    wanted = hb.SubsetInput()
    # A shaper may piece a letter together from its parts, and a page adds numbers and bullets.
    text = unicodedata.normalize("NFKD", " ".join(letters)) + "".join(letters)
    wanted.unicode_set.update({*map(ord, text + _ADDED), *range(32, 127)})
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
    wanted.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in _NOT_OUTLINES})
    if font.face.has_var_data:
        wanted.pin_all_axes_to_default(font.face)
    if font.weight:
        wanted.pin_axis_location(font.face, "wght", font.weight)
    try:
        plan = hb.SubsetPlan(font.face, wanted)
        file = TTFont(BytesIO(plan.execute().blob.data), recalcTimestamp=False)
        if font.is_synthetic or "glyf" not in file:
            _redraw(file, font, [old for _, old in sorted(plan.new_to_old_glyph_mapping.items())])
        file.flavor = flavor
        return _saved(file)
    except Exception as error:
        raise NaivigationError(
            f"the font {font.name} is damaged", "download or export it again"
        ) from error


def _redraw(file: Any, font: Font, numbers: Sequence[int]) -> None:
    builder = FontBuilder(font=file)
    file.getGlyphOrder()  # read now, as it may be in a table that is about to go
    for table in {"CFF ", "CFF2", "VORG", "vhea", "vmtx"}.intersection(file.keys()):
        del file[table]
    file.sfntVersion, builder.isTTF = "\0\1\0\0", True
    advance = font.shaper.get_glyph_h_advance
    _set_glyphs(builder, [(outline(font, [(n, 0, 0)]), advance(n)) for n in numbers])
    builder.setupMaxp()


def _set_glyphs(builder: Any, glyphs: Sequence[tuple[Any, int]]) -> None:
    named = dict(zip(builder.font.getGlyphOrder(), glyphs, strict=True))
    builder.setupGlyf({name: glyph for name, (glyph, _) in named.items()})
    builder.setupHorizontalMetrics(
        {name: (min(max(wide, 0), _FARTHEST * 2), it.xMin) for name, (it, wide) in named.items()}
    )


def _saved(font: Any) -> bytes:
    file = BytesIO()
    font.save(file, reorderTables=None)
    return file.getvalue()
