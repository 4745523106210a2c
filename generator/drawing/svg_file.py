"""Opening an SVG from a stranger: nothing in it may run, swell or reach outside the file."""

import re
from itertools import count
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator.drawing.art import ArtError

MAX_BYTES = 20_000_000
MAX_ELEMENTS = 50_000
MAX_DEPTH = 64

_PLAIN = "save it as a plain SVG, or as a PNG"
_UNSEEN = ("metadata", "title", "desc")
_FOREIGN = re.compile("^(?!xml:space$).*:|^xmlns$|^space$")  # resvg takes `space` for `xml:space`
_OUTSIDE = re.compile(r"""url\(\s*+['"]?+\s*+(?!#|data:)|@import""", re.IGNORECASE)
# resvg takes any other link of an image for a path, even one that starts with # or data:
_EMBEDDED = re.compile(r"data:[^,#]*,|#[^/\\]*\Z")


def parse(data: bytes) -> Element:
    """The tree, without namespaces, and without what editors keep in it for themselves."""
    if len(data) > MAX_BYTES:
        raise over_the_limit("20 MB for an SVG")
    builder, parser = TreeBuilder(), expat.ParserCreate()
    elements, ampersands = count(1), data.count(b"&")

    def start(tag: str, attributes: dict[str, str]) -> None:
        if next(elements) > MAX_ELEMENTS:
            raise over_the_limit(f"{MAX_ELEMENTS:,} elements")
        named = {"href" if key.endswith(":href") else key: it for key, it in attributes.items()}
        builder.start(tag, {key: it for key, it in named.items() if not _FOREIGN.search(key)})

    def entity(_name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator declares short ones, for namespaces and styles."""
        if value is None or "&" in value or len(value) * ampersands > MAX_BYTES:
            message = "its XML entities name other files or swell, which is not allowed"
            raise ArtError(message, _PLAIN)

    parser.StartElementHandler, parser.EndElementHandler = start, builder.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, entity
    parser.specified_attributes = True
    try:
        parser.Parse(data.lstrip(b" \t\r\n"), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise ArtError(f"it is not well-formed SVG ({error})", _PLAIN) from error
    root = builder.close()
    if root.tag.rpartition(":")[2] != "svg":
        raise ArtError("it is not an SVG", _PLAIN)
    _clean(root, prefix=root.tag.removesuffix("svg") or "svg:")
    return root


def over_the_limit(limit: str) -> ArtError:
    return ArtError(f"it is over the limit of {limit}", "save it as a PNG")


def _clean(element: Element, prefix: str, depth: int = 1) -> None:
    if depth > MAX_DEPTH:
        raise over_the_limit(f"{MAX_DEPTH} levels of nesting")
    tag = element.tag = element.tag.removeprefix(prefix)
    if tag == "script" or any(name.startswith("on") for name in element.attrib):
        raise ArtError("it holds a script, which is not allowed", _PLAIN)
    target = element.get("href", "#").strip()
    inside = _EMBEDDED.match(target) if "image" in tag.lower() else target[:1] in "#" or tag == "a"
    styles = [*element.attrib.values(), element.text or "" if tag == "style" else ""]
    if not inside or any(map(_OUTSIDE.search, styles)):
        hint = "embed what it links to, or save it as a PNG"
        raise ArtError("it refers to something outside itself, which is not allowed", hint)
    tags = ((child, child.tag.removeprefix(prefix)) for child in element if tag != "foreignObject")
    element[:] = [child for child, name in tags if ":" not in name and name not in _UNSEEN]
    for child in element:
        _clean(child, prefix, depth + 1)
