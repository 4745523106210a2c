"""Putting our own drawing of each figure where WeasyPrint left a blank image.

A blank's colour is its figure's number. The page still paints the same object, inside
the same tag, so the figure keeps its place in the reading order and its alt text.
"""

import zlib
from collections.abc import Sequence
from io import BytesIO
from typing import Any

import PIL.Image
import pydyf
from pypdf import PdfReader
from pypdf.generic import ArrayObject, DictionaryObject, IndirectObject, StreamObject

from generator.drawing.pdf import to_pdf
from generator.drawing.picture import Picture

_SHORT_SIDE = 120  # pixels: enough for a blank to have its figure's shape to within a hair


def blank(number: int, picture: Picture) -> bytes:
    scale, file = _SHORT_SIDE / min(picture.width, picture.height), BytesIO()
    size = round(picture.width * scale), round(picture.height * scale)
    PIL.Image.new("RGB", size, tuple(number.to_bytes(3))).save(file, "png", compress_level=1)
    return file.getvalue()


def _number_of(image: Any) -> int:
    """Whichever filter its first byte names, a PNG's first pixel is stored as it is."""
    _, _, deflated = image.data.partition(b"\nstream\n")
    return int.from_bytes(zlib.decompressobj().decompress(deflated, 4)[1:])


def graft(pdf: Any, pictures: Sequence[Picture]) -> None:
    pages = PdfReader(BytesIO(to_pdf(pictures))).pages
    copier = _Copier(pdf)
    for stream in [thing for thing in pdf.objects if isinstance(thing, pydyf.Stream)]:
        if stream.extra.get("Subtype") == "/Image":
            page: Any = pages[_number_of(stream)]
            width, height = float(page.mediabox.width), float(page.mediabox.height)
            stream.stream, stream.compress = [page["/Contents"].get_data()], True
            stream.extra = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": f"[0 0 {width} {height}]",
                # An image is painted into the unit square.
                "Matrix": f"[{1 / width:.10f} 0 0 {1 / height:.10f} 0 0]",
                "Resources": copier.copy(page.raw_get("/Resources")),
            }


class _Copier:
    """Copies objects from pypdf to pydyf, each once."""

    def __init__(self, pdf: Any) -> None:
        self._pdf = pdf
        self._references: dict[int, bytes] = {}

    def copy(self, thing: Any) -> Any:
        match thing:
            case IndirectObject():
                if thing.idnum not in self._references:
                    copied = self.copy(thing.get_object())
                    self._pdf.add_object(copied)
                    self._references[thing.idnum] = copied.reference
                return self._references[thing.idnum]
            case StreamObject():
                entries = {k[1:]: self.copy(v) for k, v in thing.items() if k != "/Length"}
                if "/DCTDecode" in str(thing.get("/Filter")):
                    return pydyf.Stream([thing.get_data()], entries)
                entries.pop("Filter", None)
                return pydyf.Stream([thing.get_data()], entries, compress=True)
            case DictionaryObject():
                return pydyf.Dictionary({key[1:]: self.copy(value) for key, value in thing.items()})
            case ArrayObject():
                return pydyf.Array(map(self.copy, thing))
        written = BytesIO()
        thing.write_to_stream(written)
        return written.getvalue()
