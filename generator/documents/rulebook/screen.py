"""The HTML edition: one file that needs no other, and no connection."""

from generator.documents.rulebook.book import Book
from generator.documents.rulebook.families import families
from generator.documents.rulebook.typesetting import page, style_sheet, typeset
from generator.drawing.svg import SvgWriter


def to_html(book: Book) -> str:
    writer = SvgWriter(share_parts=True)
    body = typeset(book, lambda figure: writer.write(*figure), None)
    fonts = families(book.game, body)
    style = style_sheet(book, fonts, None)
    letters = "".join(set(body + style))
    for found in fonts.values():
        for font in found:
            writer.include(font, letters)
    return page(book, writer.definitions() + body, writer.font_css() + style)
