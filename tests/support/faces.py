"""Make one card, or a font, and read back what is printed."""

from io import BytesIO

import pdfplumber
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from generator.drawing.pdf import to_pdf
from generator.drawing.picture import POINT
from generator.faces.pieces import face
from generator.faces.style import Style
from generator.model.game import DECKS
from tests.support.content import built_in


def card_picture(deck="vehicle", game="spaceships", style=None, **keys):
    card = DECKS[deck].model_validate({"name": "Test", **keys})
    return face(built_in(game), card, style or Style())


def letters(*pictures):
    """For each picture, its printed letters: text, size in points, and box in millimetres."""
    with pdfplumber.open(BytesIO(to_pdf(pictures))) as document:
        return [
            [
                {
                    "text": letter["text"],
                    "font": letter["fontname"],
                    "size": round(letter["size"], 2),
                    **{edge: letter[edge] * POINT for edge in ("x0", "x1", "top", "bottom")},
                }
                for letter in page.chars
            ]
            for page in document.pages
        ]


def save_font(path, characters, width=1000, name="Blocks", rights=0):
    """A font whose every letter is a black block. An .otf has PostScript outlines."""
    is_truetype = path.suffix != ".otf"
    pen, blank = (TTGlyphPen(None) if is_truetype else T2CharStringPen(width, None) for _ in "12")
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=is_truetype)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "block"))
    if is_truetype:
        builder.setupGlyf({".notdef": blank.glyph(), "block": pen.glyph()})
    else:
        builder.setupCFF(
            name, {}, {".notdef": blank.getCharString(), "block": pen.getCharString()}, {}
        )
    builder.setupHorizontalMetrics({".notdef": (width, 0), "block": (width, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    path.parent.mkdir(parents=True, exist_ok=True)
    builder.save(path)
    return path
