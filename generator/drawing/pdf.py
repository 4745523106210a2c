"""Pictures as the pages of a PDF.

reportlab keeps the file's structure and embeds the fonts. The drawing operators are written here,
as its canvas is several times slower, and loses transparency and gradients inside forms.
"""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from typing import Any, Literal

import PIL.Image
from reportlab.pdfbase import pdfdoc

from generator.drawing.colors import channels
from generator.drawing.fonts import Font
from generator.drawing.picture import (
    IDENTITY,
    POINT,
    Bitmap,
    Gradient,
    Group,
    Image,
    Mark,
    Matrix,
    Outline,
    Picture,
    Shape,
    Shared,
    Text,
)

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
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
        stream = _Stream(self)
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
        stream = _Stream(self)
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


class _Stream:
    """The operators of one page or one shared part, and the resources that they name."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.code: list[str] = []
        self._objects: dict[str, Any] = {}
        self._opacities: dict[str, str] = {}
        self._shadings: dict[str, str] = {}

    def content(self) -> bytes:
        return "\n".join(self.code).encode("ascii") + b"\n"

    def resources(self) -> Any:
        named = {"XObject": self._objects, "ExtGState": self._opacities, "Shading": self._shadings}
        entries: dict[str, Any] = {
            kind: pdfdoc.PDFDictionary(it) for kind, it in named.items() if it
        }
        return pdfdoc.PDFDictionary(entries | {"Font": pdfdoc.PDFObjectReference("BasicFonts")})

    def draw(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, Text):
                self._text(mark)
            elif isinstance(mark, Group):
                self._group(mark)
            elif isinstance(mark, Shared):
                self._use(mark)
            elif isinstance(mark, Shape):
                self._shape(mark)
            else:
                self._image(mark)

    def _use(self, thing: Shared | Bitmap) -> None:
        name, self._objects[name] = self._document.stored(thing)
        self.code.append(f"/{name} Do")

    def _image(self, image: Image) -> None:
        x, y, width, height = image.box
        self.code.append(f"q {_matrix((width, 0, 0, -height, x, y + height))}")
        self._use(image.bitmap)
        self.code.append("Q")

    def _group(self, group: Group) -> None:
        marks, matrix, clip, _ = group
        if matrix == IDENTITY and clip is None:
            return self.draw(marks)
        self.code.append("q" if matrix == IDENTITY else f"q {_matrix(matrix)}")
        if clip is not None:
            self.code.append(f"{_path(clip) or '0 0 0 0 re'} W n")
        self.draw(marks)
        return self.code.append("Q")

    def _text(self, run: Text) -> None:
        x, y, text, font, size, color, spacing = run
        shown = ""
        for subset, string in self._document.encoded(text, font):
            shown += f"{subset} {size * POINT:.4f} Tf{string}Tj"
        if spacing:
            shown = f" {spacing:.3f} Tc{shown} 0 Tc"
        self.code.append(f"BT {_color(color)} rg 1 0 0 -1 {x:.2f} {y:.2f} Tm{shown} ET")

    def _shape(self, shape: Shape) -> None:
        if not shape.outline or not (shape.fill or shape.stroke):
            return
        path, rule, state = _path(shape.outline), "*" * shape.even_odd, []
        if shape.opacity < 1:
            name = f"A{round(shape.opacity * 100)}"
            self._opacities[name] = f"<</ca {shape.opacity:.2f}/CA {shape.opacity:.2f}>>"
            state.append(f"/{name} gs")
        if shape.dash:
            state.append(f"[{_numbers(shape.dash)}] 0 d")
        code = ["q", *state] if state else []
        if isinstance(shape.fill, Gradient):
            name = f"S{len(self._shadings)}"
            self._shadings[name] = _shading(shape.fill)
            code.append(f"q {path} W{rule} n {_matrix(shape.fill.matrix)} /{name} sh Q")
        elif shape.fill:
            code.append(f"{_color(shape.fill)} rg")
        filled = isinstance(shape.fill, str)
        if shape.stroke:
            pen = f"{shape.width:.3f} w {_CAPS[shape.cap]} J {_JOINS[shape.join]} j"
            code.append(f"{_color(shape.stroke)} RG {pen} {path} {'B' + rule if filled else 'S'}")
        elif filled:
            code.append(f"{path} f{rule}")
        self.code.append(" ".join(code) + (" Q" if state else ""))


def to_pdf(pictures: Iterable[Picture], title: str = "") -> bytes:
    document = Document(title)
    for picture in pictures:
        document.add_page(picture)
    return document.finish()


def _deflated(content: bytes, **entries: Any) -> Any:
    dictionary = pdfdoc.PDFDictionary({**entries, "Filter": "/FlateDecode"})
    return pdfdoc.PDFStream(dictionary, zlib.compress(content))


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join([f"{number:.3f}".rstrip("0").rstrip(".") for number in numbers])


def _matrix(matrix: Matrix) -> str:
    a, b, c, d, x, y = matrix
    if (a, b, c, d) == (1, 0, 0, 1):
        return f"1 0 0 1 {x:.3f} {y:.3f} cm"
    return f"{a:.6f} {b:.6f} {c:.6f} {d:.6f} {x:.3f} {y:.3f} cm"


def _path(outline: Outline) -> str:
    parts = []
    for start, segments, closed in outline:
        parts.append(f"{_numbers(start)} m")
        parts += [
            f"{_numbers(segment)} {'l' if len(segment) == 2 else 'c'}" for segment in segments
        ]
        if closed:
            parts.append("h")
    return " ".join(parts)


@lru_cache(maxsize=1024)
def _color(color: str) -> str:
    return _numbers(level / 255 for level in channels(color))


def _shading(gradient: Gradient) -> str:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    steps = [(low, high) for low, high in pairwise(stops) if high[0] > low[0]]
    blends = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{_color(low[1])}]/C1[{_color(high[1])}]>>"
        for low, high in steps
    )
    function = (
        f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]"
        f"/Bounds[{_numbers(low[0] for low, _ in steps[1:])}]/Encode[{'0 1 ' * len(steps)}]>>"
    )
    if gradient.radius is None:
        kind, where = 2, _numbers((*gradient.start, *gradient.end))
    else:
        kind, where = 3, _numbers((*gradient.start, 0, *gradient.end, gradient.radius))
    return (
        f"<</ShadingType {kind}/ColorSpace/DeviceRGB/Coords[{where}]"
        f"/Extend[true true]/Function{function}>>"
    )
