"""Panels for what is won and lost: health, time, the GPS card, other decks and the game."""

from generator.core.rules import Modify
from generator.drawing.colors import WHITE
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import Group, Mark, place
from generator.drawing.shapes import arrow, line, merged, toward
from generator.drawing.text import centered
from generator.faces.diagrams.gps import swatch
from generator.faces.diagrams.props import badge, ban, face_down, face_up, fan, front, pile
from generator.faces.diagrams.stage import Stage, hop, pointer

HARMS = {
    "edge": "border-outside", "wrap": "swap-horizontal", "heading": "compass", "blocked": "wall",
    "height": "image-filter-hdr", "track": "fence", "hole": "square-off-outline",
    "strain": "gauge-full", "off-road": "grass", "collision": "flare", "card": "cards",
}  # fmt: skip
_MOST_CARDS = 5
_ENDINGS = {"won": "trophy", "lost": "skull-crossbones", "time": "timer-sand-complete"}


def health(stage: Stage, change: int) -> list[Mark]:
    return _counted(stage, "health", "heart" if change > 0 else "heart-broken", change)


def time(stage: Stage, change: int) -> list[Mark]:
    return _counted(stage, "time", stage.deck("time")[1], change)


def _counted(stage: Stage, deck: str, symbol: Icon, change: int) -> list[Mark]:
    """So many cards come back to their deck, or leave it."""
    count = max(1, min(abs(change), _MOST_CARDS))
    cards = [face_up(stage, symbol, deck)] * count
    if not stage.is_alone:
        return [fan(cards, 0, 0, 1.15 - count * 0.08), stage.number(f"{change:+}", 0, 14, 26)]
    side = 1 if change > 0 else -1
    start, end = ((-12 * side, -9), (13 * side, -6))[::side]
    return [
        pile(stage, face_down(stage, deck), 16 * side, 4, 1.2),
        fan(cards, -12 * side, 1, 1.25 - count * 0.07),
        hop(start, end, 7, stage.accent, 1.3),
        stage.number(f"{change:+}", -12 * side, 16, 28),
    ]


def protected(stage: Stage, rule: Modify) -> list[Mark] | None:
    """A shield, with how much it holds off or from what."""
    tone, heart = stage.tone, stage.deck("health")[0].line
    if rule.key == "shield":
        sign: Mark = centered(str(rule.value), 0, -0.6, 32, tone.on_strong)
    elif symbol := (HARMS | {"all": "infinity"}).get(str(rule.value)):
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
        place([face_up(stage, stage.deck("time")[1], "time")], 10, 0, 1.1),
        hop((-10, -9), (10, -9), 6, stage.accent, 1.2),
    ]


def gps(stage: Stage, what: str) -> list[Mark] | None:
    """A GPS card's squares, with the good ones reached or the bad ones ruled out."""
    if what not in ("bonus", "no-penalty"):
        return None
    marks = [place(_gps_card(stage), 0, 0, 1.15)]
    if what == "bonus":
        square = place([swatch("good", stage.tone)], 10, -10, 13)
        return [*marks, square, hop((1, 0), (8, -5), 0, stage.tone.text, 1)]
    return [*marks, place([swatch("bad", stage.tone)], 9, 8, 10.5), ban(stage, 9, 8, 8.4)]


def _gps_card(stage: Stage, turn: int = 0) -> list[Mark]:
    tone = stage.deck("gps")[0]
    plain = swatch(None, tone._replace(ink="low"))
    squares = {(1, -1): swatch("good", tone), (1, 1): swatch("bad", tone)}
    grid = [
        place([squares.get((column, row), plain)], column * 5.3, row * 5.3, 5)
        for column in (-1, 0, 1)
        for row in (-1, 0, 1)
    ]
    own = place([pointer(tone.line)], scale=4.4)
    return [place([face_up(stage, None, "gps")], 0, -1.6, 1.9), place(grid, turn=turn), own]


def flipped(stage: Stage, deck: str) -> list[Mark]:
    if deck == "gps":
        old = Group((*_gps_card(stage), ban(stage, 0, -1, 8)))
        new = place(_gps_card(stage, 180), 13, 4)
        return [place([old], -14, 6, 0.8, -8), new, hop((-14, -8), (9, -12), 5, stage.accent, 1.3)]
    return [
        pile(stage, face_down(stage, deck), -8, 2, 1),
        place([face_up(stage, stage.deck(deck)[1], deck)], 8, 3, 1.2, 6),
        hop((-8, -6.5), (8, -7), 6, stage.accent, 1.2),
    ]


def discarded(stage: Stage, what: str) -> list[Mark]:
    card = face_up(stage, stage.deck(what)[1], what)
    if what == "this":
        card = front(stage.tone, "arrow-down-circle")
    bin = icon("delete", 8, 4, 15, stage.line)
    return [place([card], -7, 3, 1.1, -8), bin, hop((-7, -6), (8, -4), 6, stage.accent, 1.2)]


def ending(stage: Stage, how: str) -> list[Mark]:
    rays = (line([toward(0, 0, 11.5, a), toward(0, 0, 14, a)]) for a in range(0, 360, 30))
    return [
        merged(rays, stroke=stage.accent, width=0.8),
        badge(stage.tone, _ENDINGS[how], 0, 0, 10),
    ]
