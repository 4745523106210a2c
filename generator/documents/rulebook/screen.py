"""The HTML edition: one file that needs no other, and no connection."""

from functools import partial

from generator.documents.rulebook.book import Book
from generator.documents.rulebook.families import families
from generator.documents.rulebook.kit import Figure
from generator.documents.rulebook.typesetting import page, style_sheet, typeset
from generator.drawing.picture import Picture, Shared, place
from generator.drawing.svg import SvgWriter


def to_html(book: Book) -> str:
    writer = SvgWriter(share_parts=True)
    body = typeset(book, partial(_shown, writer), None)
    fonts = families(book.game, body)
    style = style_sheet(book, fonts, None)
    letters = "".join(set(body + style) | set("".join(set(body)).upper()))
    for found in fonts.values():
        for font in found:
            writer.include(font, letters)
    return page(book, writer.definitions() + body, writer.font_css() + style)


def _shown(writer: SvgWriter, figure: Figure) -> str:
    """One that has parts is there both whole and in those, and the style sheet chooses."""
    picture, alt, parts = figure
    if not parts:
        return writer.write(picture, alt)
    marks = (Shared(picture.marks),)
    cut = [Picture(box.width, box.height, (place(marks, -box.x, -box.y),)) for box in parts]
    apart = writer.write(cut[0], alt) + "".join(map(writer.write, cut[1:]))
    return f'<div class="parts">{apart}</div>{writer.write(picture._replace(marks=marks), alt)}'
