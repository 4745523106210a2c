"""Reading sheets back, as a printer and a pair of scissors would see them. Lengths are mm."""

import json
from functools import cached_property
from io import BytesIO
from pathlib import Path

import pdfplumber
import pypdf
import pypdfium2
from PIL import ImageChops, ImageStat

from generator.documents.sheets.copies import copies_of
from generator.documents.sheets.document import Part, print_sheets
from generator.documents.sheets.press import Press
from generator.drawing.picture import Picture
from generator.drawing.shapes import rect
from generator.faces.piece import Piece
from tests.support.content import built_in

MM = 72 / 25.4
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


class Pdf:
    def __init__(self, source):
        self.data = source if isinstance(source, bytes) else Path(source).read_bytes()
        self._document = pypdfium2.PdfDocument(self.data)
        self.pages = list(self._document)
        self._text = {}

    def __len__(self):
        return len(self.pages)

    @cached_property
    def reader(self):
        return pypdf.PdfReader(BytesIO(self.data))

    @property
    def preferences(self):
        return self.reader.root_object["/ViewerPreferences"]

    def size(self, page):
        return tuple(side / MM for side in self.pages[page - 1].get_size())

    def text(self, page, box=None):
        """With no white space, since turned text comes back broken up."""
        if page not in self._text:
            self._text[page] = self.pages[page - 1].get_textpage()
        x, y, width, height = box or (0, 0, *self.size(page))
        top = self.size(page)[1] - y
        edges = (side * MM for side in (x, top - height, x + width, top))
        return "".join(self._text[page].get_text_bounded(*edges).split())

    def legible(self, page, least):
        """The upright letters of at least so many points, without drawing out every path."""
        letters, raw = self.pages[page - 1].get_textpage(), pypdfium2.raw
        found, matrix = "", raw.FS_MATRIX()
        for index in range(letters.count_chars()):
            raw.FPDFText_GetMatrix(letters, index, matrix)
            if raw.FPDFText_GetFontSize(letters, index) * matrix.d >= least:
                found += letters.get_text_range(index, 1)
        return found

    def image(self, page, per_mm=4):
        """Exactly `per_mm` pixels to the millimetre, if the paper is a whole number of them."""
        width, height = (round(side * per_mm) for side in self.size(page))
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        render = pypdfium2.raw.FPDF_RenderPageBitmap
        render(bitmap, self.pages[page - 1], 0, 0, width, height, 0, 0)
        return bitmap.to_pil().convert("RGB")

    def lines(self, page):
        """Each straight stroke as (left, top, right, bottom), and its width and colour."""
        with pdfplumber.open(BytesIO(self.data), pages=[page]) as document:
            return [
                (
                    tuple(line[edge] / MM for edge in ("x0", "top", "x1", "bottom")),
                    line["linewidth"] / MM,
                    tuple(line["stroking_color"]),
                )
                for line in document.pages[0].lines
            ]

    def darkness(self):
        """Summed over the pages, where a black page is 1. Coarser pixels would thicken lines."""
        pages = (self.image(page).convert("L") for page in range(1, len(self) + 1))
        return sum(1 - ImageStat.Stat(page).mean[0] / 255 for page in pages)


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text("utf-8"))


def cut_out(image, box, per_mm=4):
    x, y, width, height = box
    return image.crop([round(side * per_mm) for side in (x, y, x + width, y + height)])


def inked_box(image, per_mm=4):
    """Left, top, right and bottom of everything that isn't white."""
    return tuple(side / per_mm for side in ImageChops.invert(image).getbbox())


def overlap(one, other, forgiven=1e-4):
    return all(
        min(one[n] + one[n + 2], other[n] + other[n + 2]) - max(one[n], other[n]) > forgiven
        for n in (0, 1)
    )


def swatch(id, size=(63, 88), kind="card", count=1, bleed=0, color="#0000ff"):
    """A piece whose front and back each have a red corner at their top left, and green at right."""
    edge = 3 if kind == "card" else 1 if kind == "token" and not bleed else -bleed
    marks = (
        rect(edge, edge, size[0] - 2 * edge, size[1] - 2 * edge, fill=color),
        rect(3, 3, 4, 4, fill="#ff0000"),
        rect(size[0] - 7, 3, 4, 4, fill="#00ff00"),
    )
    picture = Picture(*size, marks, bleed)
    return Piece(id, kind, id, kind, size, lambda copy: picture, lambda: picture, count)


def printed(pieces, bleed=0, **press):
    """The PDF, and where each copy is said to be."""
    parts = [Part("Base game", "Base game", copies_of(pieces))]
    result = print_sheets(parts, built_in("cars"), "Swatches", Press(**press), bleed)
    return Pdf(result.pdf), result


def write_deck(folder, *cards, name="vehicle.yaml"):
    """Each card is the inside of a YAML mapping, like `name: Nitro, count: 2`."""
    path = folder / name
    path.write_text("".join(f"- {{{card}}}\n" for card in cards), "utf-8")
    return path


def snapshot(folder):
    return {
        path.relative_to(folder): path.is_dir() or path.read_bytes() for path in folder.rglob("*")
    }
