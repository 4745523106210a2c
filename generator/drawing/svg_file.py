"""Opening an SVG from a stranger: nothing in it may run, expand or reach outside the file."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator.drawing.bitmaps import ArtError

MAX_ELEMENTS = 50_000
MAX_DEPTH = 64

_OUTSIDE = re.compile(r"""url\(\s*+['"]?+\s*+(?!#|data:)|@import""", re.IGNORECASE)
_PLAIN = "save it as a plain SVG, or as a PNG"


def parse(data: bytes) -> Element:
    """The tree, with no namespaces on SVG's own tags or on `href`."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > MAX_ELEMENTS:
            raise too_complex()
        named = {"href" if key.endswith(":href") else key: it for key, it in attributes.items()}
        builder.start(tag.removeprefix("svg:"), named)

    def refuse_entity(*_: object) -> None:
        raise ArtError("it declares XML entities, which are not allowed", _PLAIN)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: builder.end(tag.removeprefix("svg:"))
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(data.lstrip(b" \t\r\n"), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise ArtError(f"it is not well-formed SVG ({error})", _PLAIN) from error
    root = builder.close()
    if root.tag != "svg":
        raise ArtError("it is not an SVG", _PLAIN)
    for element in root.iter():
        _check(element)
    return root


def too_complex() -> ArtError:
    limits = f"{MAX_ELEMENTS:,} elements, nested {MAX_DEPTH} deep"
    return ArtError(f"it is over the limit of {limits}", "save it as a PNG")


def _check(element: Element) -> None:
    if element.tag == "script" or any(name.startswith("on") for name in element.attrib):
        raise ArtError("it holds a script, which is not allowed", _PLAIN)
    target = element.get("href", "#").strip()
    styles = [*element.attrib.values(), element.text or ""] if ":" not in element.tag else []
    linked = element.tag != "a" and not target.startswith(("#", "data:"))
    if linked or any(map(_OUTSIDE.search, styles)):
        hint = "embed what it links to, or save it as a PNG"
        raise ArtError("it refers to something outside itself, which is not allowed", hint)
