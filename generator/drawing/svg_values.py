"""The little languages in SVG attributes: numbers, colours, transforms and styles."""

import re
from collections.abc import Iterable, Iterator, Mapping
from math import radians
from typing import TypeAlias
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform
from PIL import ImageColor

from generator.drawing.picture import Matrix

Properties: TypeAlias = Mapping[str, str]

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_UNITS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16, "em": 16}
_LARGEST = 1e7


def numbers(text: str) -> list[float]:
    found = [float(number) for number in _NUMBER.findall(text)]
    check_range(found)
    return found


def check_range(found: Iterable[float]) -> None:
    if not all(abs(number) <= _LARGEST for number in found):
        raise ValueError("a number in it is too large")


def length(text: str, whole: float = 1) -> float:
    """In user units. A percentage is of `whole`."""
    if not (found := numbers(text)):
        raise ValueError(f"'{text[:40]}' is not a number")
    text = text.strip()
    return found[0] * (whole / 100 if text.endswith("%") else _UNITS.get(text[-2:], 1))


def share(text: str) -> float:
    """From 0 to 1."""
    return min(1, max(0, length(text)))


def matrix(transform: Transform) -> Matrix:
    a, b, c, d, x, y = transform
    return a, b, c, d, x, y


def color(text: str) -> tuple[str, float]:
    """As `#rrggbb` and an opacity."""
    text = text.strip().lower()
    if (
        text.startswith("rgb")
        and len(levels := text.replace("/", ",").replace(",", " ").split()) > 2
    ):
        levels = [level for level in levels if _NUMBER.search(level)]
        channels = bytes(min(255, max(0, round(length(level, 255)))) for level in levels[:3])
        return f"#{channels.hex()}", length(levels[3]) if len(levels) > 3 else 1
    try:
        red, green, blue, *alpha = ImageColor.getrgb(text)
    except ValueError:
        raise ValueError(f"'{text[:40]}' is not a colour") from None
    return f"#{red:02x}{green:02x}{blue:02x}", alpha[0] / 255 if alpha else 1


def transform(text: str) -> Transform:
    result = Transform()
    for name, arguments in re.findall(r"(\w{1,9})\s*\(([^()]*)\)", text):
        match name, numbers(arguments):
            case "matrix", [_, _, _, _, _, _] as six:
                result = result.transform(six)
            case "translate", [x, *y]:
                result = result.translate(x, y[0] if y else 0)
            case "scale", [x, *y]:
                result = result.scale(x, y[0] if y else x)
            case "rotate", [angle]:
                result = result.rotate(radians(angle))
            case "rotate", [angle, x, y]:
                result = result.translate(x, y).rotate(radians(angle)).translate(-x, -y)
            case "skewX", [angle]:
                result = result.skew(radians(angle), 0)
            case "skewY", [angle]:
                result = result.skew(0, radians(angle))
            case _:
                raise ValueError(f"'{name}({arguments[:40]})' is not a transform")
    check_range(result)
    return result


class Styles:
    """An element's properties, from its attributes, the file's style sheets and its `style`."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, dict[str, str]] = {}
        self.is_complete = True
        """False if a selector is more than a tag, a class or an id."""
        for sheet in root.iter("style"):
            for rule in re.sub(r"/\*.*?(?:\*/|$)", "", sheet.text or "", flags=re.S).split("}"):
                selectors, _, body = rule.partition("{")
                for selector in filter(None, map(str.strip, selectors.split(","))):
                    self.is_complete &= bool(re.fullmatch(r"[.#]?[\w-]+|\*", selector))
                    self._rules.setdefault(selector, {}).update(_declarations(body))

    def of(self, element: Element) -> dict[str, str]:
        found = dict(element.attrib)
        if self._rules:
            classes = (f".{name}" for name in found.get("class", "").split())
            for selector in ("*", element.tag, *classes, f"#{found.get('id')}"):
                found |= self._rules.get(selector, {})
        if "style" in found:
            found.update(_declarations(found["style"]))
        return found


def _declarations(text: str) -> Iterator[tuple[str, str]]:
    for declaration in text.split(";"):
        name, colon, value = declaration.partition(":")
        if colon:
            yield name.strip(), value.replace("!important", "").strip()
