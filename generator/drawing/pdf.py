"""Pictures as the pages of a PDF. pydyf keeps the file's structure."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import pairwise
from typing import Any, Literal

import pydyf

from generator.drawing.pdf_font import PdfFont, deflated
from generator.drawing.pdf_stream import Stream
from generator.drawing.picture import POINT, Bitmap, Mark, Picture, Shared
from generator.text.shaping import Font

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
_FORM_BOX = "[-9000 -9000 9000 9000]"


class Store:
    """What the drawings in a file have in common: parts, images and fonts, each written once."""

    def __init__(self, file: Any) -> None:
        """`file` is a `pydyf.PDF`."""
        self._file = file
        self._objects: dict[str, tuple[str, bytes]] = {}
        self._fonts: dict[Font, tuple[str, PdfFont]] = {}
        self._font_names = pydyf.Dictionary()
        self.fonts = self.add(self._font_names)

    def add(self, thing: Any) -> bytes:
        """Write an object, and give its reference."""
        self._file.add_object(thing)
        return bytes(thing.reference)

    def stored(self, thing: Shared | Bitmap) -> tuple[str, bytes]:
        """The name and the reference of a part or an image, which is written on its first use."""
        if thing.key not in self._objects:
            stream = self._form(thing.marks) if isinstance(thing, Shared) else self._image(thing)
            self._objects[thing.key] = f"X{len(self._objects)}", self.add(stream)
        return self._objects[thing.key]

    def form(self, picture: Picture) -> bytes:
        """For another program's page to paint. It is in millimetres, from the top left."""
        return self.add(self._form(picture.marks, f"[0 0 {picture.width} {picture.height}]"))

    def font(self, font: Font) -> tuple[str, PdfFont]:
        """With its name."""
        if font not in self._fonts:
            self._fonts[font] = f"F{len(self._fonts)}", PdfFont(font)
        return self._fonts[font]

    def embed_fonts(self) -> None:
        """Once everything is drawn, and so it is known which letters they need."""
        for name, font in self._fonts.values():
            self._font_names[name] = self.add(pydyf.Dictionary(font.embed(self.add)))

    def _form(self, marks: Iterable[Mark], box: str = _FORM_BOX) -> Any:
        stream = Stream(self)
        stream.draw(marks)
        return deflated(
            stream.content(),
            Type="/XObject",
            Subtype="/Form",
            BBox=box,
            Resources=stream.resources(),
        )

    def _image(self, bitmap: Bitmap) -> Any:
        import PIL.Image  # slow to import

        image = PIL.Image.open(BytesIO(bitmap.data))
        width, height = bitmap.pixels
        entries: dict[str, Any] = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
        entries |= {"Width": width, "Height": height, "Interpolate": "true"}
        if "A" in image.mode:
            mask = deflated(image.getchannel("A").tobytes(), ColorSpace="/DeviceGray", **entries)
            entries["SMask"] = self.add(mask)
        entries["ColorSpace"] = "/DeviceGray" if image.mode[0] == "L" else "/DeviceRGB"
        if bitmap.format == "jpeg":
            return pydyf.Stream([bitmap.data], entries | {"Filter": "/DCTDecode"})
        return deflated(image.convert(image.mode.removesuffix("A")).tobytes(), **entries)


class Document:
    """Pages are compressed as they are added, so a long document takes little memory."""

    def __init__(
        self,
        title: str = "",
        duplex: Literal["long-edge", "short-edge"] | None = None,
        language: str = "en",
    ) -> None:
        self._file = pydyf.PDF()
        self._store = Store(self._file)
        self._file.info.update(Title=_string(title), Creator=_string("naivigation"))
        preferences = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
        if duplex:
            preferences["Duplex"] = _DUPLEX[duplex]
        self._file.catalog["ViewerPreferences"] = pydyf.Dictionary(preferences)
        self._file.catalog["Lang"] = _string(language)
        self._bookmarks: list[tuple[str, int, list[Any]]] = []

    def bookmark(self, title: str, level: int = 0) -> None:
        """Mark the page that is added next. Level 1 goes under the last of level 0."""
        siblings = self._bookmarks[-1][2] if level else self._bookmarks
        siblings.append((title, self._file.pages["Count"], []))

    def add_page(self, picture: Picture) -> None:
        """A page of the picture's size, bleed included."""
        bleed = picture.bleed / POINT
        width, height = picture.width / POINT + 2 * bleed, picture.height / POINT + 2 * bleed
        stream = Stream(self._store)
        stream.code.append(
            f"{1 / POINT:.7f} 0 0 {-1 / POINT:.7f} {bleed:.4f} {height - bleed:.4f} cm"
        )
        stream.draw(picture.marks)
        page = {
            "Type": "/Page",
            "Parent": self._file.pages.reference,
            "MediaBox": f"[0 0 {width:.4f} {height:.4f}]",
            "Contents": self._store.add(deflated(stream.content())),
            "Resources": stream.resources(),
        }
        self._file.add_page(pydyf.Dictionary(page))

    def finish(self) -> bytes:
        self._store.embed_fonts()
        if self._bookmarks:
            outlines = pydyf.Dictionary({"Type": "/Outlines"})
            self._file.catalog.update(Outlines=self._store.add(outlines), PageMode="/UseOutlines")
            self._link(outlines, self._bookmarks, self._file.page_references)
        self._file.write(file := BytesIO(), identifier=True)
        return file.getvalue()

    def _link(self, parent: Any, bookmarks: Sequence[Any], pages: Sequence[bytes]) -> None:
        items = []
        for title, page, children in bookmarks:
            item = pydyf.Dictionary({"Title": _string(title), "Parent": parent.reference})
            item["Dest"] = pydyf.Array([pages[page], "/Fit"])
            self._store.add(item)
            items.append(item)
            if children:
                self._link(item, children, pages)
        for before, after in pairwise(items):
            before["Next"], after["Prev"] = after.reference, before.reference
        count = sum(1 + item.get("Count", 0) for item in items)
        parent.update(First=items[0].reference, Last=items[-1].reference, Count=count)


def to_pdf(pictures: Iterable[Picture], title: str = "", language: str = "en") -> bytes:
    document = Document(title, language=language)
    for picture in pictures:
        document.add_page(picture)
    return document.finish()


def _string(text: str) -> Any:
    return pydyf.String(text.encode(errors="replace").decode())
