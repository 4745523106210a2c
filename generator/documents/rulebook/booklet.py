"""Pages in the order that lets a stack of sheets be folded into a book."""

from dataclasses import replace
from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ContentStream, NameObject

from generator.model.paper import Margins, Page, Paper


def half_of(page: Page) -> Page:
    """The sheet lies on its side, so any of the printer's margins may fall on any edge."""
    short, long = sorted(page.paper)
    return replace(page, paper=Paper(long / 2, short), margins=Margins(*[max(page.margins)] * 4))


def spreads(pages: int) -> list[tuple[int | None, int | None]]:
    """The left and the right page of each side, from 0. The last page stays on the back."""
    order: list[int | None] = [*range(pages - 1), *[None] * (-pages % 4), pages - 1]
    pairs = [(order[-1 - side], order[side]) for side in range(len(order) // 2)]
    return [(b, a) if side % 2 else (a, b) for side, (a, b) in enumerate(pairs)]


def impose(pdf: bytes) -> bytes:
    reader, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    width, height = float(reader.pages[0].mediabox.width), float(reader.pages[0].mediabox.height)
    for pair in spreads(len(reader.pages)):
        side: Any = writer.add_blank_page(2 * width, height)
        drawn = b""
        for place, number in enumerate(pair):
            if number is not None:
                page: Any = reader.pages[number]
                # WeasyPrint's pages all share one set of resources.
                side[NameObject("/Resources")] = page.raw_get("/Resources").clone(writer)
                drawn += b"q 1 0 0 1 %.4f 0 cm\n%b\nQ\n" % (
                    place * width,
                    page["/Contents"].get_data(),
                )
        content = ContentStream(None, writer)
        content.set_data(drawn)
        side.replace_contents(content)
        side.compress_content_streams()
    preferences: Any = writer.create_viewer_preferences()
    preferences.print_scaling, preferences.duplex = (
        NameObject("/None"),
        NameObject("/DuplexFlipShortEdge"),
    )
    writer.metadata = reader.metadata
    writer.pdf_header = reader.pdf_header
    file = BytesIO()
    writer.write(file)
    return file.getvalue()
