"""Card backs. Our pattern helps to hide a face that shows through thin paper."""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from generator.drawing.art import Art
from generator.drawing.colors import WHITE, darken, deepened, lighten
from generator.drawing.icons import Icon, icon
from generator.drawing.ink import inked
from generator.drawing.picture import Box, Gradient, Mark, Picture, Shared, clipped, place
from generator.drawing.recoloring import greyed
from generator.drawing.shapes import circle, rect
from generator.drawing.text import label
from generator.faces.cards.metrics import BORDER, SMALLEST_SIZE
from generator.faces.cropping import cropped
from generator.faces.files import drawing
from generator.faces.icons import drawable
from generator.faces.lettering import lettering
from generator.faces.palette import AIDS, DeckLook, deck_look, look_of
from generator.faces.style import Style
from generator.faces.tone import Tone, tone_of
from generator.model.base import Origin
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.paper import CARD_SIZES, Size
from generator.problems import Position
from generator.text.fonts import Typeface

_PATTERNS = {
    "vehicle": ("arrow-up-bold", "rotate-right", "help", "arrow-left-top-bold", "flash"),
    "health": ("heart", "bandage", "wrench", "heart-broken", "alert"),
    "gps": ("map-marker", "navigation", "check-bold", "compass", "close-thick"),
    "time": ("timer-sand", "clock-outline", "weather-night", "alarm", "white-balance-sunny"),
    AIDS: ("help", "sync", "star", "map", "lightbulb-on"),
}


class BackFile(NamedTuple):
    name: str
    origin: Origin
    at: Position | None


def pile_of(deck: str) -> str:
    """Action cards can lie face down among vehicle cards, so they share a back."""
    return "vehicle" if deck == "action" else deck


def back_file(game: Game, deck: str, card: Card | None = None) -> BackFile | None:
    """The picture that the card names, or else the one that the game gives its deck."""
    if card and card.back:
        return BackFile(card.back, card.origin, card.origin.at("back"))
    origin = game.outline.origin
    for name in (deck, pile_of(deck)):
        if file := look_of(game, name).back:
            return BackFile(file, origin, origin.at("looks", name, "back"))
    return None


def own_back(game: Game, deck: str, card: Card | None = None) -> Art | None:
    file = back_file(game, deck, card)
    return file and drawing(game, file.name, file.origin)


def card_back(game: Game, deck: str, style: Style, card: Card | None = None) -> Picture:
    if art := own_back(game, deck, card):
        return pictured_back(art, style.card_size, style)
    look = deck_look(game, pile_of(deck))
    own = look_of(game, pile_of(deck)).icon or pile_of(deck) not in _PATTERNS
    emblem = drawable(game, look.icon)
    symbols = (emblem,) if own else _PATTERNS[pile_of(deck)]
    return _patterned(look, emblem, symbols, lettering(game), style)


@lru_cache(maxsize=64)
def pictured_back(art: Art, size: Size, style: Style) -> Picture:
    box = Box(0, 0, *size)
    seen = box.inset(-style.bleed)
    marks = rect(*seen, fill=WHITE, role="decor"), cropped(art, box, "fill", seen=seen)
    return inked(Picture(*size, (Shared(marks),), style.bleed), style.ink)


@lru_cache(maxsize=32)
def _patterned(
    look: DeckLook, emblem: Icon, symbols: tuple[Icon, ...], typeface: Typeface, style: Style
) -> Picture:
    frame, poker = (Box(0, 0, *it).inset(BORDER) for it in (style.card_size, CARD_SIZES["poker"]))
    tone, scale = tone_of(look.color, style.ink), min(frame[2] / poker[2], frame[3] / poker[3])
    x, y = frame.center
    in_color, deep = style.ink == "color", deepened(look.color)
    color, fill = (WHITE, deep) if in_color else (tone.line, WHITE)
    glow = ((0.2, lighten(deep, 0.06)), (1.0, darken(deep, 0.25)))
    ground = Gradient(glow, (x, y), (x, y), frame.height * 0.65) if in_color else WHITE
    inner = frame.inset(2.2 * scale)
    name = look.name.upper(), x, y + 10.6 * scale, max(SMALLEST_SIZE, 10 * scale), color
    whole = frame.inset(-BORDER - style.bleed)
    marks: list[Mark]
    if style.borderless:
        marks = [rect(*whole, fill=ground), *_pattern(symbols, whole, scale, tone)]
    else:
        marks = [
            rect(*whole, fill=WHITE),
            rect(*frame.inset(0.2), 2.4 * scale, fill=ground, stroke=None if in_color else color),
            clipped(_pattern(symbols, frame, scale, tone), rect(*inner)),
            rect(*inner, 1.2 * scale, stroke=lighten(tone.line, 0.55), width=0.3 * scale),
        ]
    marks += [
        circle(x, y, 18.6 * scale, fill=fill, stroke=lighten(tone.line, 0.55), width=0.3 * scale),
        circle(x, y, 17 * scale, stroke=color, width=(0.9 if in_color else 0.5) * scale),
        icon(emblem, x, y - 3.4 * scale, 18 * scale, color),
        label(*name, "black", "center", 0.4 * scale, 23 * scale, typeface),
    ]
    shown = greyed(marks) if style.ink == "mono" else marks
    return Picture(*style.card_size, (Shared(shown),), style.bleed)


def _pattern(symbols: tuple[Icon, ...], frame: Box, scale: float, tone: Tone) -> list[Mark]:
    step = (7.4 if tone.ink != "low" else 10.4) * scale
    color = lighten(tone.line, {"color": 0.2, "low": 0.78, "mono": 0.62}[tone.ink])
    across, down = (ceil(side / step / 2) for side in (frame.width, frame.height))
    x, y = frame.center
    return [
        place(
            [icon(symbols[(column + 2 * row) % len(symbols)], 0, 0, 5 * scale, color)],
            x + (column + row % 2 / 2) * step,
            y + row * step,
            turn=15 if (column + row) % 2 else -15,
        )
        for row, column in product(range(-down, down + 1), range(-across, across + 1))
    ]
