"""Marks as PDF drawing operators."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import Protocol

from generator.drawing.colors import channels
from generator.drawing.pdf_font import PdfFont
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
    Shape,
    Shared,
    Text,
    decimals,
)
from generator.text.shaping import Font

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": "0 j 4 M", "round": "1 j", "bevel": "2 j"}  # 4 is SVG's limit for a mitre


class Store(Protocol):
    """The file, which keeps what its pages have in common."""

    fonts: bytes

    def stored(self, thing: Shared | Bitmap) -> tuple[str, bytes]: ...

    def font(self, font: Font) -> tuple[str, PdfFont]: ...


class Stream:
    """The operators of one page or one shared part, and the resources that they name."""

    def __init__(self, document: Store) -> None:
        self._document = document
        self.code: list[str] = []
        self._objects: dict[str, str] = {}
        self._opacities: dict[str, str] = {}
        self._shadings: dict[str, str] = {}
        self._clips: dict[Outline, str] = {}

    def content(self) -> bytes:
        return "\n".join(self.code).encode("ascii") + b"\n"

    def resources(self) -> str:
        named = {"XObject": self._objects, "ExtGState": self._opacities, "Shading": self._shadings}
        entries = {kind: _dictionary(it) for kind, it in named.items() if it}
        return _dictionary({**entries, "Font": self._document.fonts.decode()})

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
        name, reference = self._document.stored(thing)
        self._objects[name] = reference.decode()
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
            if not (code := self._clips.get(clip)):  # The cards of a page have the same edge.
                code = self._clips[clip] = f"{_path(clip) or '0 0 0 0 re'} W n"
            self.code.append(code)
        self.draw(marks)
        return self.code.append("Q")

    def _text(self, run: Text) -> None:
        x, y, text, font, size, color, spacing, rtl = run
        name, embedded = self._document.font(font)
        shown = f"/{name} {_millimetres(size)} Tf{embedded.shown(text, rtl, not spacing)}TJ"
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
            state.append(f"[{decimals(shape.dash)}] 0 d")
        code = ["q", *state] if state else []
        if isinstance(shape.fill, Gradient):
            name = f"S{len(self._shadings)}"
            self._shadings[name] = _shading(shape.fill)
            code.append(f"q {path} W{rule} n /{name} sh Q")
        elif shape.fill:
            code.append(f"{_color(shape.fill)} rg")
        filled = isinstance(shape.fill, str)
        if shape.stroke:
            pen = f"{shape.width:.3f} w {_CAPS[shape.cap]} J {_JOINS[shape.join]}"
            code.append(f"{_color(shape.stroke)} RG {pen} {path} {'B' + rule if filled else 'S'}")
        elif filled:
            code.append(f"{path} f{rule}")
        self.code.append(" ".join(code) + (" Q" if state else ""))


def _dictionary(entries: dict[str, str]) -> str:
    return f"<<{''.join([f'/{key} {value}' for key, value in entries.items()])}>>"


def _matrix(matrix: Matrix) -> str:
    a, b, c, d, x, y = matrix
    if (a, b, c, d) == (1, 0, 0, 1):
        return f"1 0 0 1 {x:.3f} {y:.3f} cm"
    return f"{a:.6f} {b:.6f} {c:.6f} {d:.6f} {x:.3f} {y:.3f} cm"


def _path(outline: Outline) -> str:
    parts = []
    for start, segments, closed in outline:
        parts.append(f"{decimals(start)} m")
        parts += [
            f"{decimals(segment)} {'l' if len(segment) == 2 else 'c'}" for segment in segments
        ]
        if closed:
            parts.append("h")
    return " ".join(parts)


@lru_cache(maxsize=1024)
def _millimetres(points: float) -> str:
    return f"{points * POINT:.4f}"


@lru_cache(maxsize=1024)
def _color(color: str) -> str:
    return decimals(level / 255 for level in channels(color))


def _shading(gradient: Gradient) -> str:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    steps = [(low, high) for low, high in pairwise(stops) if high[0] > low[0]]
    blends = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{_color(low[1])}]/C1[{_color(high[1])}]>>"
        for low, high in steps
    )
    function = (
        f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]"
        f"/Bounds[{decimals(low[0] for low, _ in steps[1:])}]/Encode[{'0 1 ' * len(steps)}]>>"
    )
    if gradient.radius is None:
        kind, where = 2, decimals((*gradient.start, *gradient.end))
    else:
        kind, where = 3, decimals((*gradient.start, 0, *gradient.end, gradient.radius))
    return (
        f"<</ShadingType {kind}/ColorSpace/DeviceRGB/Coords[{where}]"
        f"/Extend[true true]/Function{function}>>"
    )
