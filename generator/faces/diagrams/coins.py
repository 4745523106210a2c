"""The telling numbers of a card, each with an icon that says what it counts."""

from typing import NamedTuple

from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.picture import Mark
from generator.drawing.shapes import rect
from generator.drawing.text import centered, width_of
from generator.faces.gauge_signs import gauge_icon
from generator.faces.palette import DECK_LOOKS
from generator.faces.tone import Tone
from generator.model.base import Word
from generator.model.cards import Card, TimeCard
from generator.model.conditions import Count, GaugeIs
from generator.model.effects import Damage, Draw, Repair, Time
from generator.model.game import Game
from generator.model.lasting import HandLimit, Shield
from generator.wording.grammar import signed

COUNTED = (Damage, Repair, Time, Draw, HandLimit, Shield)
"""The words that a coin says all about."""

_SIZE = 16
_HEIGHT = 9.6
_COUNT_ICONS = {
    "moves": "arrow-up-bold",
    "turns": "rotate-right",
    "damage": DECK_LOOKS["health"].icon,
    "collectibles": "star",
}


class Coin(NamedTuple):
    text: str
    icon: str
    is_cause: bool = False
    """A price or a condition, as opposed to what comes of it."""


def coins_of(game: Game, card: Card) -> tuple[Coin, ...]:
    """Causes first. Of more than two, none is more telling than the others, so there are none."""
    causes = [*(card.pay if isinstance(card, TimeCard) else ()), *filter(None, [card.condition])]
    words = [*causes, *card.do, *card.lasting]
    found = [(_counted(game, word), number < len(causes)) for number, word in enumerate(words)]
    coins = tuple(Coin(*counted, is_cause) for counted, is_cause in found if counted)
    return coins if len(coins) <= 2 else ()


def coin(what: Coin, tone: Tone) -> list[Mark]:
    """Centred on the origin."""
    text = width_of(what.text, _SIZE, "black")
    left = -(text + 10.4) / 2
    return [
        rect(
            left,
            -_HEIGHT / 2,
            -2 * left,
            _HEIGHT,
            _HEIGHT,
            fill=WHITE,
            stroke=tone.line,
            width=0.3 if tone.ink == "low" else 0.5,
        ),
        icon(what.icon, left + 4.8, 0, 5.6, tone.line),
        centered(what.text, left + 7.9 + text / 2, 0, _SIZE, tone.line),
    ]


def _counted(game: Game, word: Word) -> tuple[str, str] | None:
    match word:
        case Damage():
            return signed(-word.damage), DECK_LOOKS["health"].icon
        case Repair():
            return signed(word.repair), "heart"
        case Time():
            return signed(word.time), DECK_LOOKS["time"].icon
        case Draw():
            return signed(word.draw), "cards"
        case HandLimit():
            return str(word.hand_limit), "hand-back-right"
        case Shield():
            return str(word.shield), "shield"
        case Count():
            return _bounds(word, 0, None), _COUNT_ICONS[word.count]
        case GaugeIs() if gauge := game.gauge(word.gauge):
            if gauge.kind == "scale" and not gauge.symbols:
                return _bounds(word, gauge.min, gauge.max), gauge_icon(gauge)
    return None


def _bounds(condition: Count | GaugeIs, least: int, most: int | None) -> str:
    low, high = condition.at_least, condition.at_most
    if (least if low is None else low) == (most if high is None else high):
        text = str(high if low is None else low)
    elif low is None or high is None:
        text = f"≤{high}" if low is None else f"≥{low}"
    else:
        text = f"{low}–{high}"
    return text.replace("-", "−")
