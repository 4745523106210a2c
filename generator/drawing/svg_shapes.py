"""Line art: an SVG of flat shapes alone, which the ink modes can redraw as outlines.

Whatever isn't named in this file is a ValueError or a KeyError, and never passed over.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import radians
from typing import Any, cast
from xml.etree.ElementTree import Element

import tinycss2
from fontTools.misc.transform import Transform
from tinycss2.color3 import RGBA, parse_color

from generator.drawing.paths import path, transformed
from generator.drawing.picture import Group, Mark, Matrix, Outline, Role, Shape
from generator.drawing.shapes import ellipse, rect
from generator.drawing.svg_file import MAX_DEPTH

_INHERITED = {
    "fill": "black", "fill-opacity": "1", "fill-rule": "nonzero", "stroke": "none",
    "stroke-opacity": "1", "stroke-width": "1", "stroke-linecap": "butt",
    "stroke-linejoin": "miter", "stroke-dasharray": "none",
}  # fmt: skip
_IDLE = {"display": "inline", "stroke-miterlimit": "4", "stroke-dashoffset": "0", "opacity": "1"}
_ANYWHERE = {*_INHERITED, "id", "class", "transform", "clip-path"}
_OWN = {
    "svg": {"viewBox", "width", "height", "version", "xml:space"},
    "g": set(),
    "use": {"href", "x", "y"},
    "path": {"opacity", "d"},
    "polygon": {"opacity", "points"},
    "polyline": {"opacity", "points"},
    "line": {"opacity", "x1", "y1", "x2", "y2"},
    "rect": {"opacity", "x", "y", "width", "height", "rx", "ry"},
    "circle": {"opacity", "cx", "cy", "r"},
    "ellipse": {"opacity", "cx", "cy", "rx", "ry"},
}
_UNITS = {"px": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16}
_LARGEST = 1e7
_MOST_WORK = 2_000_000
"""In characters of attributes, with each `use` written out. resvg is quicker at more."""


class Shapes:
    def __init__(self, root: Element) -> None:
        _need(root.find(".//style") is None and root.find(".//svg") is None)
        _need(not root.attrib.keys() & {"transform", "clip-path"})
        self._by_id = {f"#{element.get('id')}": element for element in root.iter()}
        self._work = 0
        self.marks = tuple(self._marks(root, _INHERITED, 0))

    def _marks(self, element: Element, above: Mapping[str, str], depth: int) -> Iterator[Mark]:
        if element.tag in ("defs", "clipPath"):
            return
        _need(depth < MAX_DEPTH)
        own = self._properties(element)
        paint = {name: own.get(name, above[name]) for name in _INHERITED}
        transform = own.get("transform", "")
        if element.tag == "use":
            marks = self._marks(self._by_id[own["href"]], paint, depth + 1)
            transform += f" translate({own.get('x', 0)} {own.get('y', 0)})"
        elif element.tag in ("svg", "g"):
            marks = (mark for child in element for mark in self._marks(child, paint, depth + 1))
        else:
            marks = _painted(_outline(element.tag, own), paint, own.get("opacity", "1"))
        classes = own.get("class", "").split()
        role: Role = "decor" if "decor" in classes else "solid" if "solid" in classes else "art"
        clip = self._clip(own["clip-path"]) if "clip-path" in own else None
        if transform or clip is not None or role != "art":
            yield Group(tuple(marks), _matrix(transform), clip, role)
        else:
            yield from marks

    def _properties(self, element: Element) -> dict[str, str]:
        self._work += 40 + sum(map(len, element.attrib.values()))
        _need(self._work < _MOST_WORK)
        own = dict(element.attrib)
        for rule in tinycss2.parse_blocks_contents(own.pop("style", ""), True, True):
            _need(rule.type == "declaration" and rule.lower_name != "transform")
            own[rule.lower_name] = tinycss2.serialize(rule.value).strip()
        own = dict(own.items() - _IDLE.items())
        _need(own.keys() - _ANYWHERE <= _OWN[element.tag])
        return own

    def _clip(self, reference: str) -> Outline:
        clip = self._by_id[reference.removeprefix("url(").removesuffix(")")]
        [shape] = clip
        own = self._properties(shape)
        _need(clip.tag == "clipPath" and clip.keys() == ["id"] and "clip-path" not in own)
        return transformed(_outline(shape.tag, own), _matrix(own.get("transform", "")))


def _need(condition: object) -> None:
    if not condition:
        raise ValueError("this is more than line art")


def numbers(text: str) -> list[float]:
    found = [float(number) for number in text.replace(",", " ").split()]
    _need(all(abs(number) <= _LARGEST for number in found))
    return found


def length(text: str) -> float:
    """In user units."""
    [number] = numbers(text[:-2] if text[-2:] in _UNITS else text)
    return number * _UNITS.get(text[-2:], 1)


def _outline(tag: str, own: Mapping[str, str]) -> Outline:
    def lengths(*names: str) -> list[float]:
        return [length(own.get(name, "0")) for name in names]

    if tag == "rect":
        x, y, width, height, radius = lengths("x", "y", "width", "height", "rx")
        _need(min(width, height) > 0 <= radius and own.get("ry") in (None, own.get("rx")))
        # Past half of its shorter side, corners are no longer round. A little past, none can tell.
        _need(min(radius, max(width, height) / 2) <= 0.75 * min(width, height))
        return rect(x, y, width, height, radius).outline
    if tag in ("circle", "ellipse"):
        x, y, across, down = lengths("cx", "cy", *(("r", "r") if "r" in own else ("rx", "ry")))
        _need(min(across, down) > 0)
        return ellipse(x, y, across, down).outline
    if tag == "line":
        return path("M{} {} {} {}".format(*lengths("x1", "y1", "x2", "y2"))).outline
    data = own["d"] if "d" in own else f"M{own.get('points', '')}{'z' * (tag == 'polygon')}"
    outline = path(data).outline
    parts = (part for start, segments, _ in outline for part in (start, *segments))
    _need(outline and all(abs(number) <= _LARGEST for part in parts for number in part))
    return outline


def _painted(outline: Outline, paint: Mapping[str, Any], opacity: str) -> Iterator[Shape]:
    width, dash = length(paint["stroke-width"]), paint["stroke-dasharray"]
    fill, stroke = _color(paint["fill"]), _color(paint["stroke"]) if width > 0 else None
    shares = [length(paint[f"{n}-opacity"]) for n, it in (("fill", fill), ("stroke", stroke)) if it]
    dashes = () if dash == "none" else tuple(numbers(dash))
    cap, join, rule = paint["stroke-linecap"], paint["stroke-linejoin"], paint["fill-rule"]
    _need(cap in ("butt", "round", "square") and join in ("miter", "round", "bevel"))
    _need(rule in ("nonzero", "evenodd") and (len(shares) < 2 or shares == [1, 1]))
    _need(not dashes or min(dashes) >= 0 < max(dashes))
    if shares:
        share = length(opacity) * shares[0]
        _need(0 <= share <= 1)
        yield Shape(outline, fill, stroke, width, dashes, share, cap, join, rule == "evenodd")


@lru_cache(maxsize=1024)
def _color(text: str) -> str | None:
    if text == "none":
        return None
    color = parse_color(text)
    _need(isinstance(color, RGBA) and color.alpha == 1)
    return "#" + bytes(round(255 * level) for level in color[:3]).hex()


def _matrix(text: str) -> Matrix:
    result = Transform()
    *steps, rest = text.split(")")
    _need(not rest.strip())
    for name, arguments in (step.split("(") for step in steps):
        match name.strip(", \t\n"), numbers(arguments):
            case "matrix", [_, _, _, _, _, _] as six:
                result = result.transform(six)
            case "translate" | "scale" as method, [_] | [_, _] as by:
                result = getattr(result, method)(*by)
            case "rotate", [angle, *centre]:
                x, y = centre or (0, 0)
                result = result.translate(x, y).rotate(radians(angle)).translate(-x, -y)
            case _:
                _need(False)
    _need(all(abs(number) <= _LARGEST for number in result))
    return cast(Matrix, tuple(result))
