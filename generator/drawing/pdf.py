"""Pictures as the pages of a PDF. reportlab keeps the file's structure and embeds the fonts."""

import zlib
from collections.abc import Iterable
from io import BytesIO
from typing import Any, Literal

import PIL.Image
from reportlab.pdfbase import pdfdoc

from generator.drawing.pdf_stream import Stream
from generator.drawing.picture import (
    POINT,
    Bitmap,
    Picture,
    Shared,
)
from generator.text.fonts import Font

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
_FORM_BOX = "[-9000 -9000 9000 9000]"


class Document:
    """Pages are compressed as they are added, so a long document takes little memory."""

    def __init__(
        self, title: str = "", duplex: Literal["long-edge", "short-edge"] | None = None
    ) -> None:
        file: Any = pdfdoc.PDFDocument(compression=1, invariant=1, pdfVersion=(1, 7))
        self._file = file
        info = self._file.info
        info.title, info.author, info.subject, info.creator = title, "", "", "naivigation"
        preferences = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
        if duplex:
            preferences["Duplex"] = _DUPLEX[duplex]
        self._file.Catalog.ViewerPreferences = pdfdoc.PDFDictionary(preferences)
        self._objects: dict[object, tuple[str, Any]] = {}
        self._destinations: dict[str, Any] = {}
        self._first_subsets: dict[Font, str] = {}

    def bookmark(self, title: str, level: int = 0) -> None:
        """Mark the page that is added next. Level 1 goes under the last of level 0."""
        name = str(len(self._destinations))
        self._destinations[name] = pdfdoc.PDFArray([self._file.thisPageRef(), "/Fit"])
        self._file.outline.addOutlineEntry(name, level, title)
        self._file.Catalog.showOutline()

    def add_page(self, picture: Picture) -> None:
        """A page of the picture's size, bleed included."""
        page: Any = pdfdoc.PDFPage()
        bleed = picture.bleed / POINT
        width, height = picture.width / POINT + 2 * bleed, picture.height / POINT + 2 * bleed
        page.MediaBox = f"[0 0 {width:.4f} {height:.4f}]"
        stream = Stream(self)
        stream.code.append(
            f"{1 / POINT:.7f} 0 0 {-1 / POINT:.7f} {bleed:.4f} {height - bleed:.4f} cm"
        )
        stream.draw(picture.marks)
        page.Contents, page.Resources = _deflated(stream.content()), stream.resources()
        self._file.addPage(page)

    def finish(self) -> bytes:
        return bytes(self._file.GetPDFData(self))

    def _bookmarkReference(self, name: str) -> Any:
        """What reportlab asks of a canvas when it writes the bookmarks."""
        return self._destinations[name]

    def stored(self, thing: Shared | Bitmap) -> tuple[str, Any]:
        """The name and the reference of a part or an image, which is written on its first use."""
        if thing.key not in self._objects:
            stream = self._form(thing) if isinstance(thing, Shared) else self._image(thing)
            self._objects[thing.key] = f"X{len(self._objects)}", self._file.Reference(stream)
        return self._objects[thing.key]

    def encoded(self, text: str, font: Font) -> list[tuple[str, str]]:
        """The text as PDF strings, each with the name of the font subset that it is in."""
        embedded = font.embeddable
        # A font's first subset keeps each ASCII letter at its own code.
        if text.isascii() and text.isprintable() and font in self._first_subsets:
            escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
            return [(self._first_subsets[font], f"({escaped})")]
        parts = embedded.splitString(text, self._file)
        self._first_subsets[font] = embedded.getSubsetInternalName(0, self._file)
        return [
            (embedded.getSubsetInternalName(subset, self._file), f"<{codes.hex()}>")
            for subset, codes in parts
        ]

    def _form(self, shared: Shared) -> Any:
        stream = Stream(self)
        stream.draw(shared.marks)
        return _deflated(
            stream.content(),
            Type="/XObject",
            Subtype="/Form",
            BBox=_FORM_BOX,
            Resources=stream.resources(),
        )

    def _image(self, bitmap: Bitmap) -> Any:
        image = PIL.Image.open(BytesIO(bitmap.data))
        width, height = bitmap.pixels
        entries: dict[str, Any] = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
        entries |= {"Width": width, "Height": height, "Interpolate": "true"}
        if "A" in image.mode:
            mask = _deflated(image.getchannel("A").tobytes(), ColorSpace="/DeviceGray", **entries)
            entries["SMask"] = self._file.Reference(mask)
        entries["ColorSpace"] = "/DeviceGray" if image.mode[0] == "L" else "/DeviceRGB"
        if bitmap.format == "jpeg":
            entries["Filter"] = "/DCTDecode"
            return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), bitmap.data)
        return _deflated(image.convert(image.mode.removesuffix("A")).tobytes(), **entries)


def to_pdf(pictures: Iterable[Picture], title: str = "") -> bytes:
    document = Document(title)
    for picture in pictures:
        document.add_page(picture)
    return document.finish()


def _deflated(content: bytes, **entries: Any) -> Any:
    dictionary = pdfdoc.PDFDictionary({**entries, "Filter": "/FlateDecode"})
    return pdfdoc.PDFStream(dictionary, zlib.compress(content))
