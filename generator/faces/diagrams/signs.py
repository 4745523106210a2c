"""What stands for a thing that a program names: a kind of card, a tile, a figure or a place."""

from generator.core.selectors import Cells, Within
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import Group, Mark
from generator.drawing.shapes import rect
from generator.faces.cards.fields import symbol_of
from generator.faces.diagrams.props import EITHER_WAY, coin
from generator.faces.diagrams.stage import Stage
from generator.faces.gauge_signs import gauge_icon
from generator.faces.icons import known_icon

_KINDS = {"moving": "arrow-up-bold", "turning": EITHER_WAY, "talking": "forum"}
_PLACES = {
    "start": "flag-checkered",
    "twin": "content-duplicate",
    "began": "skip-backward",
    "before": "undo-variant",
    "edge": "border-outside",
    "any": "help",
    "all": "asterisk",
}


def card_sign(stage: Stage, label: str) -> Icon:
    """For the cards of a kind, or with a name."""
    if label == "gauge":
        gauges = () if stage.is_generic else stage.game.gauges
        return gauge_icon(stage.game, gauges[0]) if len(gauges) == 1 else "gauge"
    if label in _KINDS:
        return _KINDS[label]
    card = next((card for card in stage.game.cards() if label in card.labels), None)
    return symbol_of(stage.game, card) if card else "asterisk"


def place_sign(stage: Stage, cells: Cells, x: float, y: float, side: float) -> Mark:
    """A collectible, the vehicle, a figure, a hole, or a tile with its icon."""
    name, tone = cells.name, stage.tone
    if name == "collectible":
        return coin(stage, x, y, side * 0.38)
    if name == "vehicle":
        return stage._replace(who="").pawn(x, y, side * 0.8)
    if name == "hole":
        return hole(stage, x, y, side)
    if figure := stage.figure(name, x, y, side * 0.85):
        return figure
    own = next((tile.icon for tile in stage.game.tiles if tile.id == name), None)
    symbol = _PLACES.get(name) or known_icon(stage.game, own) or "map-marker"
    return Group((stage.tile(x, y, side, lit=True), icon(symbol, x, y, side * 0.66, tone.text)))


def hole(stage: Stage, x: float, y: float, side: float) -> Mark:
    side *= 0.84
    fill = None if stage.tone.ink == "low" else stage.tone.text
    square = rect(x - side / 2, y - side / 2, side, side, side / 9, fill=fill)
    return square._replace(stroke=stage.line, width=0.4, dash=(0.9, 1))


def north(stage: Stage, x: float, y: float) -> Mark:
    """Not a compass rose, which a gauge may have as its icon."""
    needle = icon("navigation", x, y - 3, 6.5, stage.line)
    return Group((needle, icon("alpha-n", x, y + 3.4, 13, stage.line)))


def bounds(test: Within, least: int = 0, most: int | None = None) -> str:
    """As signs that need no translating: 2, ≤2, ≥2 or 2–4."""
    low, high = test.low, test.high
    if (least if low is None else low) == (most if high is None else high):
        return str(high if low is None else low)
    if low is None or high is None:
        return f"≤{high}" if low is None else f"≥{low}"
    return f"{low}–{high}"
