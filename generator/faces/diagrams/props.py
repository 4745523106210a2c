"""The things on the table, in small: cards, piles, hands, players, dice and coins."""

from collections.abc import Sequence
from functools import lru_cache

from generator.drawing.colors import WHITE, darken, lighten
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import POINT, Group, Mark, Shared, place
from generator.drawing.shapes import (
    arc,
    arrowhead,
    blob,
    circle,
    line,
    merged,
    polygon,
    rect,
    star,
    toward,
    wedge,
)
from generator.drawing.text import centered, width_of
from generator.faces.diagrams.stage import NUMBER_SIZE, Stage
from generator.faces.palette import BAD, GOOD
from generator.faces.tone import Tone

FACES = ("arrow-up-bold", "arrow-left-top-bold", "arrow-right-top-bold", "chevron-double-up")
"""For vehicle cards that are only examples."""
EITHER_WAY = "arrow-left-right-bold"
"""On a card it is drawn as a fork, which stands for any card that turns."""

_HAIR = ("#4a2c1a", "#22202b", "#b4571f")
_SKIN = "#ffd98a"
_PIPS = {
    1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568",
}  # fmt: skip
"""Places on a grid of three by three."""


@lru_cache(maxsize=256)
def back(tone: Tone, symbol: Icon, pale: bool = False) -> Shared:
    """A face-down card, 10 wide."""
    if pale and tone.ink != "color":
        faint = lighten(tone.line, 0.55)
        sheet = rect(-5, -7, 10, 14, 1.2, fill=WHITE, stroke=faint, width=0.25)
        return Shared([sheet, icon(symbol, 0, 0, 5.5, faint)])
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
    marks = [*_blank(tone), band]
    if symbol == EITHER_WAY:
        bend = [arc(2, 1.2, 2, -90, 0), line([(0, 1.2), (0, 5)])]
        branch = [merged(bend, stroke=tone.line, width=1.2), arrowhead(2, -0.8, 90, 2.4, tone.line)]
        marks += [Group(tuple(branch), (side, 0, 0, 1, 0, 0)) for side in (1, -1)]
    elif symbol:
        marks.append(icon(symbol, 0, 1.3, 7.4, tone.line))
    return Shared(marks)


def _blank(tone: Tone) -> list[Mark]:
    shadow = rect(-4.7, -6.4, 10.1, 14, 1.4, fill=tone.text, opacity=0.16)
    sheet = rect(-5, -7, 10, 14, 1.2, fill=WHITE, stroke=tone.line, width=0.25)
    return [shadow, sheet] if tone.ink == "color" else [sheet]


def face_down(stage: Stage, deck: str = "vehicle", pale: bool = False) -> Mark:
    return back(*stage.deck(deck), pale)


def face_up(stage: Stage, symbol: Icon | None, deck: str = "vehicle") -> Mark:
    return front(stage.deck(deck)[0], symbol)


def examples(stage: Stage, count: int) -> list[Mark]:
    return [face_up(stage, FACES[(1, 0, 2, 3)[number % 4]]) for number in range(count)]


def gap(stage: Stage) -> Mark:
    """Where a card could lie."""
    return rect(-4.8, -6.8, 9.6, 13.6, 1.2, stroke=stage.accent, width=0.4, dash=(1, 1.1))


def pile(
    stage: Stage, x: float, y: float, scale: float, deck: str = "vehicle", face: Icon | None = None
) -> Mark:
    """Face down, or face up with this symbol on top."""
    top = face_up(stage, face, deck) if face else face_down(stage, deck)
    edge = stage.deck(deck)[0].line
    under = [
        rect(-5 + n * 0.3, -7 + n * 0.75, 10, 14, 1.2, fill=WHITE, stroke=edge, width=0.22)
        for n in (4, 3, 2, 1)
    ]
    return place([*under, top], x, y, scale)


def fan(cards: Sequence[Mark], x: float, y: float, scale: float = 1, raised: int = -1) -> Mark:
    """The middle one is centred on (x, y)."""
    spread = min(25, 84 / max(len(cards), 1))
    marks = []
    for number, card in enumerate(cards):
        angle = (number - (len(cards) - 1) / 2) * spread
        at = toward(0, 17, 22 if number == raised else 17, angle)
        marks.append(place([card], *at, turn=angle * 0.8))
    if raised >= 0:
        marks.append(marks.pop(raised))
    return place(marks, x, y, scale)


def hand(
    stage: Stage, cards: Sequence[Mark], x: float, y: float, scale: float = 1, raised: int = -1
) -> Mark:
    palm, thumb = _hand(stage.tone)
    return place([palm, fan(cards, 0, -1.4, raised=raised), thumb], x, y, scale)


@lru_cache(maxsize=64)
def _hand(tone: Tone) -> tuple[Shared, Shared]:
    """The parts behind the cards and in front of them."""
    fill, edge = (_SKIN, darken(_SKIN, 0.42)) if tone.ink == "color" else (WHITE, tone.text)
    fingers = blob([(-5.6, 6), (0, 3), (5.4, 6), (4.6, 11), (0, 13.4), (-4, 11.4)], fill=fill)
    thumb = [(-2.5, 5), (-0.4, 4.4), (1.6, 7.2), (4.4, 9.2), (4.3, 13.4), (1, 15), (-2.6, 13.6)]
    ball = blob([*thumb, (-2, 9.6)], fill=fill, stroke=edge, width=0.3)
    cuff = rect(-4, 12.9, 9.6, 3, 0.8, fill=tone.strong, stroke=tone.line, width=0.3)
    return Shared([fingers._replace(stroke=edge, width=0.3)]), Shared([ball, cuff])


def player(stage: Stage, x: float, y: float, size: float, lit: bool = True, seat: int = 0) -> Mark:
    return place([_player(stage.tone, lit, _HAIR[seat % len(_HAIR)])], x, y, size / 10)


@lru_cache(maxsize=128)
def _player(tone: Tone, lit: bool, hair: str) -> Shared:
    """Head and shoulders, 10 across. Whoever isn't meant has no face."""
    coat = tone.line if lit else tone.soft if tone.ink == "color" else WHITE
    face, edge, eyes = WHITE, tone.line, tone.line
    if tone.ink == "color":
        face, edge = (_SKIN, darken(_SKIN, 0.42)) if lit else (tone.paper, lighten(tone.line, 0.4))
        eyes = tone.text
    else:
        hair = tone.line
    if tone.ink == "low" and lit:
        coat = lighten(tone.line, 0.5)
    body = wedge(0, 5, 4.7, -90, 90, fill=coat, stroke=tone.line if lit else edge, width=0.25)
    head = circle(0, -1.9, 2.8, fill=face, stroke=edge, width=0.25)
    if not lit:
        return Shared([body, head])
    fringe = [(-2.9, -2), (-2.3, -4.2), (0, -5.1), (2.3, -4.2), (2.9, -2), (1.2, -3.4), (-1.5, -3)]
    return Shared(
        [
            body,
            head,
            blob(fringe, fill=hair),
            merged((circle(x, -1.8, 0.33) for x in (-1, 1)), fill=eyes),
            arc(0, -1.5, 1.3, 140, 220, stroke=eyes, width=0.25),
        ]
    )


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


def badge(
    stage: Stage, sign: Icon, x: float, y: float, radius: float, is_text: bool = False
) -> Mark:
    """An icon or a few signs on a gold disc, to pin on something else."""
    color = stage.tone.text
    disc = circle(x, y, radius, fill=stage.gold, stroke=color, width=min(0.45, radius / 10))
    if is_text:
        size = radius * (4.2 if len(str(sign)) < 2 else 3.1)
        return Group((disc, centered(str(sign), x, y, size, color)))
    return Group((disc, icon(sign, x, y, radius * 1.35, color)))


def label(stage: Stage, text: str, x: float, y: float, size: float = 22) -> Mark:
    """A number that the card sets."""
    return _pill(text, x, y, size, stage.gold, stage.tone.text, stage.tone.text)


def amount(stage: Stage, change: int, x: float, y: float, size: float = 22) -> Mark:
    """A gain is dark on light, and a loss light on dark, as on a GPS card."""
    tone, green = stage.tone, darken(GOOD, 0.68)
    gain, loss = {
        "color": ((GOOD, green, green), (BAD, WHITE, WHITE)),
        "low": ((WHITE, green, green), (WHITE, BAD, BAD)),
        "mono": ((WHITE, tone.text, tone.text), (tone.strong, WHITE, WHITE)),
    }[tone.ink]
    return _pill(f"{change:+}", x, y, size, *(gain if change > 0 else loss))


def _pill(text: str, x: float, y: float, size: float, fill: str, edge: str, color: str) -> Mark:
    text, height = text.replace("-", "−"), size * POINT * 1.12
    width = width_of(text, size, "black") + height * 0.6
    pill = rect(-width / 2, -height / 2, width, height, height, fill=fill, stroke=edge, width=0.4)
    return place([pill, centered(text, 0, 0, size, color)], x, y)


def discards(stage: Stage, x: float, y: float, size: float) -> Mark:
    return icon("trash-can-outline", x, y, size, stage.line)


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
    sign = merged([circle(x, y, radius), bar], stroke=color, width=0.5 + radius / 16)
    return Group((sign._replace(stroke=WHITE, width=sign.width + 0.45), sign))
