"""The fills and strokes of SVG art: colours, opacities and gradients."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, cast
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from generator.drawing import svg_values as values
from generator.drawing.colors import lighten
from generator.drawing.paths import bounds
from generator.drawing.picture import Box, Gradient, Outline, Shape
from generator.drawing.svg_values import Properties


@dataclass(frozen=True)
class Paints:
    view: Box
    styles: values.Styles
    by_id: Mapping[str, Element]
    dropped: set[str]
    """What can't be drawn is named in here."""

    def target(self, reference: str) -> Element | None:
        return self.by_id.get(reference.partition("(")[2].partition(")")[0].strip("'\" "))

    def painted(self, outline: Outline, paint: Properties) -> Iterator[Shape]:
        fill, fill_opacity = self._paint("fill", "black", outline, paint)
        stroke, stroke_opacity = self._paint("stroke", "none", outline, paint)
        if isinstance(stroke, Gradient):
            stroke = stroke.stops[len(stroke.stops) // 2][1]
            self.dropped.add("gradients on lines")
        width = values.length(paint.get("stroke-width", "1"), self.view.width)
        dash = tuple(map(abs, values.numbers(paint.get("stroke-dasharray", ""))))
        cap, join = paint.get("stroke-linecap"), paint.get("stroke-linejoin")
        shape = Shape(
            outline,
            fill,
            stroke if width > 0 else None,
            width,
            dash if any(dash) else (),
            fill_opacity if fill else stroke_opacity,
            cast(Any, cap if cap in ("round", "square") else "butt"),
            cast(Any, join if join in ("round", "bevel") else "miter"),
            paint.get("fill-rule") == "evenodd",
        )
        if fill and shape.stroke and fill_opacity != stroke_opacity:
            yield shape._replace(stroke=None)
            yield shape._replace(fill=None, opacity=stroke_opacity)
        elif fill or shape.stroke:
            yield shape

    def _paint(
        self, name: str, default: str, outline: Outline, paint: Properties
    ) -> tuple[str | Gradient | None, float]:
        value = paint.get(name, default).strip()
        opacity = float(paint.get("opacity", 1)) * values.share(paint.get(f"{name}-opacity", "1"))
        if value in ("none", "transparent", "") or not opacity:
            return None, 1
        if value.startswith("url"):
            return self._gradient(self.target(value), outline), opacity
        color, alpha = values.color(
            paint.get("color", "black") if value == "currentColor" else value
        )
        return color, opacity * values.share(str(alpha))

    def _gradient(self, element: Element | None, outline: Outline) -> str | Gradient | None:
        if element is None or not element.tag.endswith("Gradient"):
            self.dropped.add("patterns")
            return None
        template = self.by_id.get(element.get("href", ""), element)
        own = template.attrib | element.attrib
        stops = self._stops(element if len(element) else template)
        if len(stops) < 2:
            return stops[0][1] if stops else None
        frame, whole = Transform(), self.view
        if own.get("gradientUnits") != "userSpaceOnUse":
            x, y, width, height = bounds(outline)
            frame, whole = Transform(width or 1, 0, 0, height or 1, x, y), Box(0, 0, 1, 1)
        matrix = values.matrix(frame.transform(values.transform(own.get("gradientTransform", ""))))

        def at(name: str, default: str) -> float:
            return values.length(
                own.get(name, default), whole.height if "y" in name else whole.width
            )

        if element.tag == "linearGradient":
            start, end = (at("x1", "0"), at("y1", "0")), (at("x2", "100%"), at("y2", "0"))
            return Gradient(stops, start, end, None, matrix)
        center = at("cx", "50%"), at("cy", "50%")
        focus = at("fx", str(center[0])), at("fy", str(center[1]))
        return Gradient(stops, focus, center, abs(at("r", "50%")), matrix)

    def _stops(self, gradient: Element) -> tuple[tuple[float, str], ...]:
        stops, offset = [], 0.0
        for stop in map(self.styles.of, gradient[:64]):
            color, alpha = values.color(stop.get("stop-color", "black"))
            alpha *= values.share(stop.get("stop-opacity", "1"))
            if alpha < 1:
                self.dropped.add("see-through gradients")
            offset = max(offset, values.share(stop.get("offset", "0")))
            stops.append((offset, lighten(color, 1 - values.share(str(alpha)))))
        return tuple(stops)
