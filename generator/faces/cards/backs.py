"""Card backs. Their pattern helps to hide a face that shows through thin paper."""

from functools import lru_cache
from itertools import product
from math import ceil

from generator.drawing.colors import WHITE, darken, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Gradient, Mark, Picture, Shared, clipped, place
from generator.drawing.shapes import circle, rect
from generator.drawing.text import label
from generator.faces.cards.metrics import BORDER, SMALLEST_SIZE, Metrics, metrics_of
from generator.faces.palette import DECK_LOOKS
from generator.faces.style import Style
from generator.faces.tone import Tone, tone_of
from generator.model.cards import DeckName

_PATTERNS: dict[DeckName, tuple[str, ...]] = {
    "vehicle": ("arrow-up-bold", "rotate-right", "help", "arrow-left-top-bold", "flash"),
    "health": ("heart", "bandage", "wrench", "heart-broken", "alert"),
    "gps": ("map-marker", "navigation", "check-bold", "compass", "close-thick"),
    "time": ("timer-sand", "clock-outline", "weather-night", "alarm", "white-balance-sunny"),
}


def card_back(deck: DeckName, style: Style) -> Picture:
    """Action cards can lie face down among vehicle cards, so they share a back, in every game."""
    return _back("vehicle" if deck == "action" else deck, style)


@lru_cache(maxsize=32)
def _back(deck: DeckName, style: Style) -> Picture:
    look, metrics = DECK_LOOKS[deck], metrics_of(style.card_size)
    tone, frame, scale = tone_of(look.color, style.ink), metrics.frame, metrics.scale
    x, y = frame.center
    in_color = style.ink == "color"
    color, fill = (WHITE, look.color) if in_color else (tone.line, WHITE)
    glow = ((0.2, lighten(look.color, 0.06)), (1.0, darken(look.color, 0.25)))
    ground = Gradient(glow, (x, y), (x, y), frame.height * 0.65) if in_color else WHITE
    inner = frame.inset(2.2 * scale)
    size = max(SMALLEST_SIZE, 10 * scale)
    marks: list[Mark] = [
        rect(*frame.inset(-BORDER - style.bleed), fill=WHITE),
        rect(*frame.inset(0.2), 2.4 * scale, fill=ground, stroke=None if in_color else color),
        clipped(_pattern(deck, metrics, tone), rect(*inner)),
        rect(*inner, 1.2 * scale, stroke=lighten(tone.line, 0.55), width=0.3 * scale),
        circle(x, y, 18.6 * scale, fill=fill, stroke=lighten(tone.line, 0.55), width=0.3 * scale),
        circle(x, y, 17 * scale, stroke=color, width=(0.9 if in_color else 0.5) * scale),
        icon(look.icon, x, y - 3.4 * scale, 18 * scale, color),
        label(look.name.upper(), x, y + 10.6 * scale, size, color, "black", "center", 0.4 * scale),
    ]
    return Picture(*style.card_size, (Shared(marks),), style.bleed)


def _pattern(deck: DeckName, metrics: Metrics, tone: Tone) -> list[Mark]:
    frame, symbols = metrics.frame, _PATTERNS[deck]
    step = (7.4 if tone.ink != "low" else 10.4) * metrics.scale
    color = lighten(tone.line, {"color": 0.2, "low": 0.78, "mono": 0.62}[tone.ink])
    across, down = (ceil(side / step / 2) for side in (frame.width, frame.height))
    x, y = frame.center
    return [
        place(
            [icon(symbols[(column + 2 * row) % len(symbols)], 0, 0, 5 * metrics.scale, color)],
            x + (column + row % 2 / 2) * step,
            y + row * step,
            turn=15 if (column + row) % 2 else -15,
        )
        for row, column in product(range(-down, down + 1), range(-across, across + 1))
    ]
