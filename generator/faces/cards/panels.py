"""The shape of each box of a layout, and its colours in each ink."""

from functools import lru_cache

from generator.drawing.colors import BLACK, INK, WHITE, contrast, deepened, lighten
from generator.drawing.picture import Box, Mark, Shape, Subpath
from generator.drawing.shapes import arc, ellipse, merged, polygon, rect
from generator.faces.cards.arranging import SLACK, Part
from generator.faces.tone import Tone

_THIN = 0.25  # the widest stroke in low ink


@lru_cache(maxsize=1024)
def shade(paint: str, tone: Tone) -> str:
    if paint.startswith("#"):
        return paint
    shades = {"main": tone.strong, "on-main": tone.on_strong, "deep": tone.line, "soft": tone.soft}
    shades |= {"tint": tone.ground, "paper": tone.paper, "ink": tone.text, "muted": tone.muted}
    return shades[paint]


def fill_of(part: Part, tone: Tone) -> str | None:
    """Low ink and mono leave every fill white, but for the few that a tone keeps."""
    if not part.box.fill:
        return None
    kept = tone.ink == "color" or part.box.fill in ("main", "soft")
    return shade(part.box.fill, tone) if kept else WHITE


def opacity_of(part: Part, tone: Tone) -> float:
    return part.box.opacity if tone.ink == "color" else 1


def pen(paint: str, tone: Tone, ground: str = WHITE) -> str:
    """The colour of a line or of words."""
    color = shade(paint, tone)
    if tone.ink == "color":
        return color
    if tone.ink == "mono":
        return BLACK if contrast(ground, BLACK) > 4 else WHITE
    if paint == "main":
        return tone.line
    return INK if contrast(color, WHITE) < 1.3 else deepened(color)


@lru_cache(maxsize=1024)
def spilt(box: Box, card: Box, bleed: float) -> Box:
    """With each side that reaches the edge of the card carried on through the bleed."""
    page = card.inset(-bleed)
    left = page.x if box.x < card.x + SLACK else box.x
    top = page.y if box.y < card.y + SLACK else box.y
    right = page.right if box.right > card.right - SLACK else box.right
    bottom = page.bottom if box.bottom > card.bottom - SLACK else box.bottom
    return Box(left, top, right - left, bottom - top)


def outline(part: Part, box: Box, inset: float = 0) -> Shape:
    box = box.inset(inset)
    (x, y), (left, top, width, height) = box.center, box
    match part.box.shape:
        case "ellipse":
            return ellipse(x, y, width / 2, height / 2)
        case "diamond":
            return polygon([(x, top), (box.right, y), (x, box.bottom), (left, y)])
        case "hexagon":
            tip = min(width / 4, height * 0.29)
            upper = [(left, y), (left + tip, top), (box.right - tip, top)]
            return polygon([*upper, *((2 * x - a, 2 * y - b) for a, b in upper)])
    most = min(width, height) / (2 if all(part.box.radius) else 1)
    radii = [max(0, min(radius * part.scale - inset, most)) for radius in part.box.radius]
    return rect(*box, radii[0]) if len(radii) < 4 else _rounded(box, radii)


def ground(part: Part, box: Box, card: Box, bleed: float, tone: Tone) -> list[Mark]:
    if not (fill := fill_of(part, tone)):
        return []
    if part.box.shape == "rectangle":
        box = spilt(box, card, bleed)
    return [outline(part, box)._replace(fill=fill, opacity=opacity_of(part, tone))]


def edge(part: Part, box: Box, card: Box, bleed: float, tone: Tone) -> list[Mark]:
    """Its stroke, inside it. Where an ink has taken its fill away, a faint line stands in."""
    beyond = spilt(box, card, bleed + 1) if part.box.shape == "rectangle" else box
    if not (paint := part.box.stroke):
        if tone.ink == "color" or fill_of(part, tone) != WHITE:
            return []
        return [outline(part, beyond, 0.1)._replace(stroke=lighten(tone.line, 0.4), width=0.2)]
    color = pen("deep" if paint == "main" and tone.is_pale else paint, tone)
    width = min(part.box.stroke_width, _THIN) if tone.ink == "low" else part.box.stroke_width
    width *= part.scale
    marks: list[Mark] = [
        outline(part, box, width / 2)._replace(stroke=color, width=width, join="miter")
    ]
    if bleed and beyond != box and tone.ink != "low":
        ring = rect(*spilt(box, card, bleed)), outline(part, box, width / 2)
        marks.append(merged(ring, fill=color, even_odd=True))
    return marks


def _rounded(box: Box, radii: list[float]) -> Shape:
    segments: list[tuple[float, ...]] = []
    corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    for number, (radius, (across, down)) in enumerate(zip(radii, corners, strict=True)):
        x = box.right - radius if across else box.x + radius
        y = box.bottom - radius if down else box.y + radius
        (bend,) = arc(x, y, radius, 90 * number - 90, 90 * number).outline
        segments += [bend.start, *(bend.segments if radius else ())]
    return Shape((Subpath((segments[0][0], segments[0][1]), tuple(segments[1:])),))
