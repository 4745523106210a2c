"""Panels for what is won and lost: health, time, the GPS card, other decks and the game."""

from generator.core.rules import Modify
from generator.drawing.colors import WHITE, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, line, merged, polygon, toward
from generator.drawing.text import centered
from generator.faces.diagrams.gps import swatch
from generator.faces.diagrams.props import (
    amount,
    badge,
    ban,
    discards,
    face_down,
    face_up,
    fan,
    front,
    pile,
)
from generator.faces.diagrams.stage import Stage, hop, medallion, pointer

_HARMS = {
    "edge": "border-outside", "wrap": "swap-horizontal", "heading": "compass", "blocked": "wall",
    "height": "image-filter-hdr", "track": "fence", "hole": "square-off-outline",
    "strain": "gauge-full", "off-road": "grass", "collision": "flare", "card": "cards",
}  # fmt: skip
_MOST_CARDS = 5
_ENDINGS = {"won": "trophy", "lost": "skull-crossbones", "time": "timer-sand-complete"}


def health(stage: Stage, change: int) -> list[Mark]:
    card = face_up(stage, "heart" if change > 0 else "heart-broken", "health")
    return _counted(stage, card, pile(stage, 0, 0, 1.2, "health", "heart"), change)


def time(stage: Stage, change: int) -> list[Mark]:
    return _counted(stage, face_down(stage, "time"), pile(stage, 0, 0, 1.2, "time"), change)


def _counted(stage: Stage, card: Mark, deck: Mark, change: int) -> list[Mark]:
    """So many cards come back to their deck, or are discarded."""
    count = max(1, min(abs(change), _MOST_CARDS))
    if not stage.is_alone:
        return [fan([card] * count, 0, 0, 1.3 - count * 0.13), amount(stage, change, 0, 13)]
    return [
        fan([card] * count, -12, 1, 1.4 - count * 0.13),
        place([deck], 15, 5) if change > 0 else discards(stage, 15, 6, 19),
        hop((-11, -9.5), (15, -5), 6, stage.accent, 1.3),
        amount(stage, change, -12, 14.5, 24),
    ]


def protected(stage: Stage, rule: Modify) -> list[Mark] | None:
    """A shield, with how much it holds off or from what."""
    tone, heart = stage.tone, stage.deck("health")[0].line
    if rule.key == "shield":
        sign: Mark = centered(str(rule.value), 0, -0.6, 32, tone.on_strong)
    elif symbol := (_HARMS | {"all": "infinity"}).get(str(rule.value)):
        sign = icon(symbol, 0, -0.6, 11, tone.on_strong)
    else:
        return None
    rim = icon("shield", 0, 0, 27, tone.line if tone.is_pale else WHITE)
    marks = [rim, icon("shield", 0, 0, 24.5, tone.strong), sign]
    if not stage.is_alone:
        return [*marks, *_heart(9, 8, 11, heart)]
    bounce = line([(-24, -10), (-11.5, -1)], stroke=stage.accent, width=1.2)
    away = arrow((-11.5, -1), (-23, 10), stage.accent)
    return [*marks, bounce, away, place([face_up(stage, "heart", "health")], 19, 0, 1.25)]


def _heart(x: float, y: float, size: float, color: str) -> list[Mark]:
    return [icon("heart", x, y, size + 1.6, WHITE), icon("heart", x, y, size, color)]


def no_repairs(stage: Stage) -> list[Mark]:
    card = place([face_up(stage, "heart-plus", "health")], scale=1.2)
    return [card, ban(stage, 0, 0, 11.5)]


def paid_with_time(stage: Stage) -> list[Mark]:
    return [
        place([face_up(stage, "heart-broken", "health")], -10, 0, 1.1),
        place([face_down(stage, "time")], 10, 0, 1.1),
        hop((-10, -9), (10, -9), 6, stage.accent, 1.2),
    ]


def gps(stage: Stage, what: str) -> list[Mark] | None:
    """A square of the GPS card, in large: a good one is ticked off, and a bad one is wiped out."""
    if what not in ("bonus", "no-penalty"):
        return None
    y = -6.1 if what == "bonus" else 6.1
    x, side = (23, 15) if stage.is_alone else (18.5, 11)
    tone = stage.deck("gps")[0]
    beam = [
        (6.1, y - 2.8),
        (x - side / 2, y - side / 2),
        (x - side / 2, y + side / 2),
        (6.1, y + 2.8),
    ]
    marks: list[Mark] = [
        place(_gps_card(stage), 0, 0, 1.15),
        polygon(beam, fill=tone.line, opacity=0.2),
    ]
    if what == "bonus":
        reached = badge(stage, "flag-variant", x + side * 0.3, y + side * 0.62, side * 0.3)
        return [*marks, place([swatch("good", tone)], x, y, side), reached]
    wiped = place([swatch(None, tone._replace(ink="low"))], x, y, side)
    faint = icon("close-thick", x, y, side * 0.7, lighten(tone.text, 0.75))
    return [
        *marks,
        wiped,
        faint,
        badge(stage, "eraser", x + side * 0.3, y - side * 0.55, side * 0.36),
    ]


def _gps_card(stage: Stage, side: int = 1) -> list[Mark]:
    tone = stage.deck("gps")[0]
    plain = swatch(None, tone._replace(ink="low"))
    squares = {(side, -side): swatch("good", tone), (side, side): swatch("bad", tone)}
    grid = [
        place([squares.get((column, row), plain)], column * 5.3, row * 5.3, 5)
        for column in (-1, 0, 1)
        for row in (-1, 0, 1)
    ]
    own = place([pointer(tone.line)], scale=4.4)
    return [place([face_up(stage, None, "gps")], 0, -1.6, 1.9), place(grid), own]


def flipped(stage: Stage, deck: str) -> list[Mark]:
    if deck == "gps":
        old, new = place(_gps_card(stage), -16, 2, 0.8, -6), place(_gps_card(stage, -1), 15, 2)
        swap = [arrow((-6, 1), (4, 1), stage.accent, 1.3), badge(stage, "close-thick", -10, 11, 4)]
        return [old, new, *swap]
    return [
        pile(stage, -8, 2, 1, deck),
        place([face_up(stage, stage.deck(deck)[1], deck)], 8, 3, 1.2, 6),
        hop((-8, -6.5), (8, -7), 6, stage.accent, 1.2),
    ]


def discarded(stage: Stage, what: str) -> list[Mark]:
    card = face_up(stage, stage.deck(what)[1], what)
    if what == "this":
        card = front(stage.tone, None)
    bin = discards(stage, 8, 4, 15)
    return [place([card], -7, 3, 1.1, -8), bin, hop((-7, -6), (8, -4), 6, stage.accent, 1.2)]


def delivered(stage: Stage, deck: str) -> list[Mark]:
    card = place([face_up(stage, stage.deck(deck)[1], deck)], scale=1.15)
    return [card, badge(stage, "check-bold", 5, 5, 3.8)]


def ending(stage: Stage, how: str) -> list[Mark]:
    rays = (line([toward(0, 0, 11.5, a), toward(0, 0, 14, a)]) for a in range(0, 360, 30))
    return [
        merged(rays, stroke=stage.accent, width=0.8),
        medallion(_ENDINGS[how], 0, 0, 10, stage.tone),
    ]
