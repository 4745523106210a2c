"""The things on the table, in small: cards, piles, hands, players, dice and coins."""

from collections.abc import Sequence
from functools import lru_cache

from generator.drawing.colors import WHITE, darken, lighten
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import Group, Mark, Shared, place
from generator.drawing.shapes import blob, circle, line, merged, polygon, rect, star, toward, wedge
from generator.drawing.text import centered
from generator.faces.diagrams.stage import NUMBER_SIZE, Stage
from generator.faces.palette import BAD
from generator.faces.tone import Tone

TALL = 1.4
"""A card's height, in widths."""
FACES = ("arrow-up-bold", "arrow-left-top-bold", "arrow-right-top-bold", "chevron-double-up")
"""For vehicle cards that are only examples."""

_SKIN = "#ffd98a"
_PIPS = {
    1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568",
}  # fmt: skip
"""Places on a grid of three by three."""


@lru_cache(maxsize=256)
def back(tone: Tone, symbol: Icon, pale: bool = False) -> Shared:
    """A face-down card, 10 wide."""
    if pale and tone.ink != "color":
        return Shared([rect(-5, -7, 10, 14, 1.2, fill=tone.soft)])
    if pale:
        return back(tone._replace(strong=lighten(tone.line, 0.58), on_strong=WHITE), symbol)
    fill = tone.soft if tone.ink == "low" else tone.strong
    marks = [rect(-4.3, -6.3, 8.6, 12.6, 0.7, fill=fill)]
    marks.append(circle(0, 0, 3.2, stroke=tone.on_strong, width=0.3))
    return Shared([*_blank(tone), *marks, icon(symbol, 0, 0, 4.7, tone.on_strong)])


@lru_cache(maxsize=512)
def front(tone: Tone, symbol: Icon | None) -> Shared:
    """A face-up card, 10 wide."""
    band = rect(-4.3, -6.3, 8.6, 2.3, 0.7, fill=tone.soft if tone.ink == "low" else tone.strong)
    return Shared(
        [*_blank(tone), band, *([icon(symbol, 0, 1.3, 7.4, tone.line)] if symbol else [])]
    )


def _blank(tone: Tone) -> list[Mark]:
    shadow = rect(-4.7, -6.4, 10.1, 14, 1.4, fill=tone.text, opacity=0.16)
    sheet = rect(-5, -7, 10, 14, 1.2, fill=WHITE, stroke=tone.line, width=0.25)
    return [shadow, sheet] if tone.ink == "color" else [sheet]


def face_down(stage: Stage, deck: str = "vehicle", pale: bool = False) -> Mark:
    return back(*stage.deck(deck), pale)


def face_up(stage: Stage, symbol: Icon | None, deck: str = "vehicle") -> Mark:
    return front(stage.deck(deck)[0], symbol)


def examples(stage: Stage, count: int) -> list[Mark]:
    return [face_up(stage, FACES[(number + 1) % 3 if number else 1]) for number in range(count)]


def gap(stage: Stage) -> Mark:
    """Where a card could lie."""
    return rect(-4.8, -6.8, 9.6, 13.6, 1.2, stroke=stage.accent, width=0.4, dash=(1, 1.1))


def pile(stage: Stage, top: Mark, x: float, y: float, scale: float = 1) -> Mark:
    edge = stage.deck("vehicle")[0].line
    under = [
        rect(-5 + n * 0.3, -7 + n * 0.75, 10, 14, 1.2, fill=WHITE, stroke=edge, width=0.22)
        for n in (4, 3, 2, 1)
    ]
    return place([*under, top], x, y, scale)


def fan(cards: Sequence[Mark], x: float, y: float, scale: float = 1, raised: int = -1) -> Mark:
    """The middle one is centred on (x, y)."""
    spread = min(27, 84 / max(len(cards), 1))
    marks = []
    for number, card in enumerate(cards):
        angle = (number - (len(cards) - 1) / 2) * spread
        at = toward(0, 13, 18 if number == raised else 13, angle)
        marks.append(place([card], *at, turn=angle * 0.8))
    if raised >= 0:
        marks.append(marks.pop(raised))
    return place(marks, x, y, scale)


def hand(
    stage: Stage, cards: Sequence[Mark], x: float, y: float, scale: float = 1, raised: int = -1
) -> Mark:
    palm, thumb = _hand(stage.tone)
    return place([palm, fan(cards, 0, 0, raised=raised), thumb], x, y, scale)


@lru_cache(maxsize=64)
def _hand(tone: Tone) -> tuple[Shared, Shared]:
    """The parts behind the cards and in front of them."""
    fill, edge = (_SKIN, darken(_SKIN, 0.42)) if tone.ink == "color" else (WHITE, tone.text)
    fingers = blob([(-5.6, 6), (0, 3), (5.4, 6), (4.6, 11), (0, 13.4), (-4, 11.4)], fill=fill)
    thumb = [(-2.5, 5), (-0.4, 4.4), (1.6, 7.2), (4.4, 9.2), (4.3, 13.4), (1, 15), (-2.6, 13.6)]
    ball = blob([*thumb, (-2, 9.6)], fill=fill, stroke=edge, width=0.3)
    cuff = rect(-4, 12.9, 9.6, 3, 0.8, fill=tone.strong, stroke=tone.line, width=0.3)
    return Shared([fingers._replace(stroke=edge, width=0.3)]), Shared([ball, cuff])


def player(stage: Stage, x: float, y: float, size: float, lit: bool = True) -> Mark:
    return place([_player(stage.tone, lit)], x, y, size / 10)


@lru_cache(maxsize=64)
def _player(tone: Tone, lit: bool) -> Shared:
    """Head and shoulders, 10 across."""
    coat = tone.line if lit else tone.soft if tone.ink == "color" else WHITE
    face, edge = (WHITE, tone.line)
    if tone.ink == "color":
        face, edge = (_SKIN, darken(_SKIN, 0.42)) if lit else (tone.paper, lighten(tone.line, 0.4))
    if tone.ink == "low" and lit:
        coat = lighten(tone.line, 0.5)
    body = wedge(0, 5, 4.7, -90, 90, fill=coat, stroke=tone.line if lit else edge, width=0.25)
    return Shared([body, circle(0, -1.9, 2.8, fill=face, stroke=edge, width=0.25)])


def crown(stage: Stage, x: float, y: float, size: float) -> Mark:
    """As on the start player's marker."""
    points = [(-4, 3), (-5, -2.6), (-2.2, 0), (0, -3.8), (2.2, 0), (5, -2.6), (4, 3)]
    shape = polygon(points, fill=stage.gold, stroke=stage.tone.text, width=0.55)
    return place([shape], x, y, size / 10)


def die(stage: Stage, face: int, x: float, y: float, side: float, turn: float = 0) -> Mark:
    spots = (divmod(int(spot), 3) for spot in _PIPS[face])
    pips = (circle((column - 1) * 2.6, (row - 1) * 2.6, 1) for row, column in spots)
    cube = rect(-5, -5, 10, 10, 2, fill=WHITE, stroke=stage.tone.text, width=0.5)
    return place([cube, merged(pips, fill=stage.tone.text)], x, y, side / 10, turn)


def coin(stage: Stage, x: float, y: float, radius: float) -> Mark:
    """A collectible, as its tile shows it."""
    color = stage.tone.text
    disc = circle(0, 0, 5, fill=stage.gold, stroke=color, width=0.45)
    return place([disc, star(0, 0.25, 3.6, 1.5, fill=color)], x, y, radius / 5)


def badge(tone: Tone, sign: Icon, x: float, y: float, radius: float, is_text: bool = False) -> Mark:
    """An icon or a few signs on a disc, to pin on something else."""
    edge = tone.line if tone.is_pale else WHITE
    disc = circle(x, y, radius, fill=tone.strong, stroke=edge, width=min(0.5, radius / 9))
    if is_text:
        size = radius * (4.2 if len(str(sign)) < 2 else 3.3)
        return Group((disc, centered(str(sign), x, y, size, tone.on_strong)))
    return Group((disc, icon(sign, x, y, radius * 1.35, tone.on_strong)))


def token(stage: Stage, text: str, x: float, y: float, radius: float = 2.9) -> Mark:
    """A slot's number."""
    tone = stage.tone
    disc = circle(x, y, radius, fill=WHITE, stroke=None if tone.ink == "color" else tone.line)
    size = max(NUMBER_SIZE, radius * 4.4)
    return Group((disc._replace(width=0.2), centered(text, x, y, size, tone.line, "bold")))


def ban(stage: Stage, x: float, y: float, radius: float) -> Mark:
    """A ring with a bar, over whatever is ruled out."""
    color = stage.tone.text if stage.tone.ink == "mono" else BAD
    bar = line([toward(x, y, radius, -45), toward(x, y, radius, 135)])
    sign = merged([circle(x, y, radius), bar], stroke=color, width=0.45 + radius / 11)
    return Group((sign._replace(stroke=WHITE, width=sign.width + 0.6), sign))
