"""SVG art as marks, so that it stays sharp and the ink modes can redraw it."""

from base64 import b64decode
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.drawing import svg_values as values
from generator.drawing.bitmaps import ArtError, read_bitmap
from generator.drawing.paths import bounds, path, transformed
from generator.drawing.picture import (
    Box,
    Group,
    Image,
    Mark,
    Matrix,
    Outline,
    Role,
)
from generator.drawing.shapes import ellipse, line, polygon, rect
from generator.drawing.svg_file import MAX_DEPTH, MAX_ELEMENTS, parse, too_complex
from generator.drawing.svg_paint import Paints
from generator.drawing.svg_values import Properties

_SMALLEST = 0.001
_MAX_SEGMENTS = 300_000
_INHERITED = (
    "fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity", "stroke-width", "color",
    "stroke-linecap", "stroke-linejoin", "stroke-dasharray", "visibility",
)  # fmt: skip
_DROPPED_TAGS = {"text": "text", "flowRoot": "text", "foreignObject": "embedded HTML"}
_DROPPED_PROPERTIES = {
    "filter": "filters", "mask": "masks", "marker-start": "markers", "marker-mid": "markers",
    "marker-end": "markers", "mix-blend-mode": "blend modes",
}  # fmt: skip


def read_svg(data: bytes) -> tuple[float, float, tuple[Mark, ...], tuple[str, ...]]:
    """Its width, height and marks, scaled to a longer side of 100, and what had to be left out."""
    root = parse(data)
    try:
        reader = _Reader(root)
        x, y, width, height = reader.view
        own = reader.styles.of(root)
        marks = tuple(reader.children(root, _inherit({}, own), depth=0))
    except (ValueError, IndexError, ArithmeticError) as error:
        raise ArtError(f"the SVG is damaged: {error}", "save it again, or as a PNG") from error
    scale = 100 / max(width, height)
    view = Group(marks, (scale, 0, 0, scale, -x * scale, -y * scale), rect(*reader.view).outline)
    return width * scale, height * scale, (view,), tuple(sorted(reader.dropped))


class _Reader:
    def __init__(self, root: Element) -> None:
        self.view = _view_box(root) or Box(
            0, 0, *(values.length(root.get(side, "100%"), 100) for side in ("width", "height"))
        )
        if min(self.view.width, self.view.height) < _SMALLEST:
            raise ValueError("it has no size")
        self.styles = values.Styles(root)
        self.dropped = set() if self.styles.is_complete else {"complex CSS selectors"}
        self._by_id = {f"#{element.get('id')}": element for element in root.iter()}
        self._paints = Paints(self.view, self.styles, self._by_id, self.dropped)
        self._elements = self._segments = 0

    def children(self, parent: Element, inherited: Properties, depth: int) -> Iterator[Mark]:
        for child in parent:
            if child.tag != "symbol":
                yield from self._element(child, inherited, depth + 1)

    def _element(self, element: Element, inherited: Properties, depth: int) -> Iterator[Mark]:
        self._elements += 1
        if depth > MAX_DEPTH or self._elements > MAX_ELEMENTS:
            raise too_complex()
        own = self.styles.of(element)
        if own.get("display") == "none":
            return
        marks = tuple(self._content(element, own, _inherit(inherited, own), depth))
        if not marks:
            return
        for name, what in _DROPPED_PROPERTIES.items():
            if own.get(name, "none") not in ("none", "normal"):
                self.dropped.add(what)
        classes = own.get("class", "").split()
        role: Role = "decor" if "decor" in classes else "solid" if "solid" in classes else "art"
        clip = self._clip(own.get("clip-path", ""))
        if "transform" in own or clip is not None or role != "art":
            yield Group(
                marks, values.matrix(values.transform(own.get("transform", ""))), clip, role
            )
        else:
            yield from marks

    def _content(
        self, element: Element, own: Properties, paint: Properties, depth: int
    ) -> Iterator[Mark]:
        if element.tag in ("g", "a", "switch", "symbol"):
            yield from self.children(element, paint, depth)
        elif element.tag == "svg":
            inner = tuple(self.children(element, paint, depth))
            yield Group(inner, self._viewport(own, _view_box(element)))
        elif element.tag == "use" and (used := self._by_id.get(own.get("href", ""))) is not None:
            inner = tuple(self._element(used, paint, depth + 1))
            yield Group(
                inner, self._viewport(own, _view_box(used) if used.tag == "symbol" else None)
            )
        elif element.tag == "image":
            yield self._image(own)
        elif element.tag in _DROPPED_TAGS:
            self.dropped.add(_DROPPED_TAGS[element.tag])
        elif paint.get("visibility") != "hidden" and (outline := self._outline(element.tag, own)):
            yield from self._paints.painted(outline, paint)

    def _lengths(self, own: Properties, *names: str, default: str = "0") -> list[float]:
        """Across and down, by turns."""
        wholes = (self.view.width, self.view.height)
        return [
            values.length(own.get(name, default), wholes[n % 2]) for n, name in enumerate(names)
        ]

    def _viewport(self, own: Properties, view: Box | None) -> Matrix:
        x, y = self._lengths(own, "x", "y")
        if view is None:
            return 1, 0, 0, 1, x, y
        width, height = self._lengths(own, "width", "height", default="100%")
        scale = min(width / view.width, height / view.height)
        middle, center = view.center, Box(x, y, width, height).center
        return scale, 0, 0, scale, center[0] - middle[0] * scale, center[1] - middle[1] * scale

    def _image(self, own: Properties) -> Mark:
        bitmap = read_bitmap(b64decode(own.get("href", "").partition(",")[2]))
        whole = Box(0, 0, *bitmap.pixels)
        sized = {"width": str(whole.width), "height": str(whole.height), **own}
        if own.get("preserveAspectRatio") == "none":
            return Image(bitmap, Box(*self._lengths(sized, "x", "y", "width", "height")))
        return Group((Image(bitmap, whole),), self._viewport(sized, whole))

    def _outline(self, tag: str, own: Properties) -> Outline:
        outline: Outline = ()
        if tag == "path":
            if len(own.get("d", "")) > 20 * _MAX_SEGMENTS:
                raise too_complex()
            outline = path(own.get("d", "")).outline
            values.check_range(bounds(outline) if outline else ())
        elif tag == "rect":
            x, y, width, height = self._lengths(own, "x", "y", "width", "height")
            outline = rect(x, y, width, height, max(self._lengths(own, "rx", "ry"))).outline
        elif tag in ("circle", "ellipse"):
            radii = ("r", "r") if tag == "circle" else ("rx", "ry")
            outline = ellipse(*self._lengths(own, "cx", "cy", *radii)).outline
        elif tag == "line":
            x1, y1, x2, y2 = self._lengths(own, "x1", "y1", "x2", "y2")
            outline = line([(x1, y1), (x2, y2)]).outline
        elif (
            tag in ("polygon", "polyline")
            and len(flat := values.numbers(own.get("points", ""))) > 3
        ):
            points = zip(flat[::2], flat[1::2], strict=False)
            outline = (polygon if tag == "polygon" else line)(points).outline
        self._segments += sum(len(subpath.segments) for subpath in outline)
        if self._segments > _MAX_SEGMENTS:
            raise ArtError(f"it is over the limit of {_MAX_SEGMENTS:,} curves", "save it as a PNG")
        return outline

    def _clip(self, reference: str) -> Outline | None:
        if (clip := self._paints.target(reference)) is None:
            return None
        if clip.get("clipPathUnits") == "objectBoundingBox":
            self.dropped.add("relative clipping paths")
            return None
        outline: Outline = ()
        for child in clip:
            matrix = values.transform(f"{clip.get('transform', '')} {child.get('transform', '')}")
            if child.tag == "use":
                matrix = matrix.translate(*self._lengths(child.attrib, "x", "y"))
                child = self._by_id.get(child.get("href", ""), child)
                matrix = matrix.transform(values.transform(child.get("transform", "")))
            outline += transformed(self._outline(child.tag, child.attrib), values.matrix(matrix))
        return outline


def _inherit(inherited: Properties, own: Properties) -> Properties:
    paint = {**inherited, **{k: own[k] for k in _INHERITED if own.get(k, "inherit") != "inherit"}}
    if "opacity" in own:
        paint["opacity"] = str(float(inherited.get("opacity", 1)) * values.share(own["opacity"]))
    return paint


def _view_box(element: Element) -> Box | None:
    found = values.numbers(element.get("viewBox", ""))
    return Box(*found) if len(found) == 4 and min(found[2:]) >= _SMALLEST else None
