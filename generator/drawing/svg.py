"""Pictures as SVG, for a browser or for WeasyPrint."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from zlib import crc32

from generator.drawing.picture import (
    IDENTITY,
    POINT,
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
    decimals,
)
from generator.text.shaping import Font, with_plain_hyphens

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_EM = 100  # text is set large and scaled down, as renderers round the widths of tiny type


class SvgWriter:
    """Writes the pictures of one HTML page, which share their fonts and may share their parts."""

    def __init__(self, share_parts: bool = False) -> None:
        """With `share_parts`, the page must hold `definitions()`. Only browsers can use that."""
        self._share_parts = share_parts
        self._definitions: dict[str, str] = {}
        self._letters: dict[Font, set[str]] = {}

    def write(self, picture: Picture, alt: str = "") -> str:
        """The picture at its true size, without its bleed."""
        if not self._share_parts:
            self._definitions = {}
        body = self._marks(picture.marks)
        width, height = decimals([picture.width]), decimals([picture.height])
        name = f'role="img" aria-label="{_escape(alt)}"' if alt else 'aria-hidden="true"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
            f'viewBox="0 0 {width} {height}" {name} text-rendering="geometricPrecision" '
            f'direction="ltr" stroke-linecap="round" stroke-linejoin="round">'
            f"{'' if self._share_parts else self._defs()}{body}</svg>"
        )

    def definitions(self) -> str:
        """An invisible SVG with the parts of all that was written."""
        style = "position:absolute;width:0;height:0"
        return f'<svg style="{style}" aria-hidden="true">{self._defs()}</svg>'

    def include(self, font: Font, text: str) -> None:
        """Have `font_css()` cover text that the page sets itself."""
        self._letters.setdefault(font, set()).update(text)

    def font_css(self) -> str:
        """@font-face rules with the letters of all that was written."""
        used = self._letters.items()
        return "".join(_font_face(font, frozenset(letters)) for font, letters in used)

    def _defs(self) -> str:
        return f"<defs>{''.join(self._definitions.values())}</defs>" if self._definitions else ""

    def _define(self, tag: str, rest: str) -> str:
        name = f"d{crc32(rest.encode()):08x}{len(rest):x}"
        self._definitions[name] = f'<{tag} id="{name}"{rest}</{tag}>'
        return name

    def _marks(self, marks: Iterable[Mark]) -> str:
        return "".join(self._mark(mark) for mark in marks)

    def _mark(self, mark: Mark) -> str:
        match mark:
            case Shape():
                return self._shape(mark)
            case Text():
                return self._text(mark)
            case Group():
                return self._group(mark)
            case Image():
                return self._image(mark)
            case Shared():
                name = f"p{mark.key}"
                if name not in self._definitions:
                    self._definitions[name] = f'<g id="{name}">{self._marks(mark.marks)}</g>'
                return f'<use href="#{name}"/>'

    def _group(self, group: Group) -> str:
        body = self._marks(group.marks)
        if group.clip is not None:
            clip = self._define("clipPath", f'><path d="{_path(group.clip)}"/>')
            body = f'<g clip-path="url(#{clip})">{body}</g>'
        if group.matrix != IDENTITY:
            body = f'<g transform="{_matrix(group.matrix)}">{body}</g>'
        return body

    def _image(self, image: Image) -> str:
        bitmap, (x, y, width, height) = image
        name = f"i{bitmap.key}"
        across, down = bitmap.pixels
        if name not in self._definitions:
            source = f"data:image/{bitmap.format};base64,{b64encode(bitmap.data).decode()}"
            size = f'width="{across}" height="{down}"'
            self._definitions[name] = f'<g id="{name}"><image {size} href="{source}"/></g>'
        matrix = _matrix((width / across, 0, 0, height / down, x, y))
        return f'<g transform="{matrix}"><use href="#{name}"/></g>'

    def _text(self, run: Text) -> str:
        # Renderers drop spaces that lead, trail or repeat, but never these.
        text = re.sub("^ | (?= |$)", "\u00a0", with_plain_hyphens(run.text))
        self.include(run.font, text)
        scale = run.size * POINT / _EM
        spacing = f' letter-spacing="{run.spacing / scale:.2f}"' if run.spacing else ""
        style = f"font-family:{run.font.key};font-size:{_EM}px;font-weight:400;font-style:normal"
        if run.rtl:
            style += ";direction:rtl;unicode-bidi:bidi-override;text-anchor:end"
        return (
            f'<text transform="{_matrix((scale, 0, 0, scale, run.x, run.y))}" fill="{run.color}" '
            f'style="{style}"{spacing}>{_escape(text)}</text>'
        )

    def _shape(self, shape: Shape) -> str:
        fill = self._gradient(shape.fill) if isinstance(shape.fill, Gradient) else shape.fill
        paint = f'fill="{fill or "none"}"' + ' fill-rule="evenodd"' * shape.even_odd
        if shape.opacity < 1:
            paint += f' fill-opacity="{shape.opacity:.2f}" stroke-opacity="{shape.opacity:.2f}"'
        if shape.stroke:
            paint += f' stroke="{shape.stroke}" stroke-width="{decimals([shape.width])}"'
            paint += f' stroke-linecap="{shape.cap}" stroke-linejoin="{shape.join}"'
            if shape.dash:
                paint += f' stroke-dasharray="{decimals(shape.dash)}"'
        return f'<path d="{_path(shape.outline)}" {paint}/>'

    def _gradient(self, gradient: Gradient) -> str:
        (x1, y1), (x2, y2) = gradient.start, gradient.end
        if gradient.radius is None:
            tag, where = "linearGradient", {"x1": x1, "y1": y1, "x2": x2, "y2": y2}
        else:
            tag, where = "radialGradient", {"fx": x1, "fy": y1, "cx": x2, "cy": y2}
            where["r"] = gradient.radius
        rest = "".join(f' {key}="{decimals([value])}"' for key, value in where.items())
        rest += ' gradientUnits="userSpaceOnUse">'
        rest += "".join(f'<stop offset="{at:.3f}" stop-color="{c}"/>' for at, c in gradient.stops)
        return f"url(#{self._define(tag, rest)})"


def _font_face(font: Font, letters: frozenset[str]) -> str:
    # As all of ASCII is put in, most pages ask for the same subset, which is then made only once.
    data = _subset(font, letters.difference(map(chr, range(128))))
    return f"@font-face{{font-family:{font.key};src:url(data:font/woff;base64,{data})}}"


@lru_cache(maxsize=32)
def _subset(font: Font, letters: frozenset[str]) -> str:
    from generator.text.font_files import subset  # slow to import, and only fonts need it

    return b64encode(subset(font, letters, "woff")).decode()


def _escape(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text))


def _matrix(matrix: Matrix) -> str:
    return f"matrix({' '.join(f'{round(number, 9):.6g}' for number in matrix)})"


def _path(outline: Outline) -> str:
    return "".join(
        f"M{decimals(start)}"
        + "".join(("L" if len(segment) == 2 else "C") + decimals(segment) for segment in segments)
        + "Z" * closed
        for start, segments, closed in outline
    )
