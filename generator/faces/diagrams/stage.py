"""What every panel is drawn on and with. Lengths are millimetres on a poker card."""

from math import dist, pi
from typing import NamedTuple

from generator.drawing.colors import WHITE, darken, lighten
from generator.drawing.icons import Icon, icon, outlined_icon
from generator.drawing.ink import inked
from generator.drawing.picture import Group, Mark, Point, Shape, Subpath, decor, place, put
from generator.drawing.shapes import arc, arrowhead, bearing, circle, polygon, rect, toward
from generator.drawing.text import centered
from generator.faces.icons import known_icon
from generator.faces.palette import HIGHLIGHT, deck_look
from generator.faces.scenery.world import vehicle
from generator.faces.tone import Tone, tone_of
from generator.model.game import Game

WIDTH, HEIGHT = 57, 41
NUMBER_SIZE = 13
"""No panel has smaller type."""


class Stage(NamedTuple):
    game: Game
    tone: Tone
    is_generic: bool
    """Whether the card has to suit any game."""
    is_dark: bool = False
    """Whether its ground is."""
    is_alone: bool = True
    """Whether the panel has the whole width."""
    is_low: bool = False
    """Whether it has more width to spare than height."""
    has_small_type: bool = True
    """Whether details such as the slots' numbers could be read."""
    who: str = ""

    @property
    def line(self) -> str:
        """For guides that are drawn straight on the ground."""
        return WHITE if self.is_dark else self.tone.text

    @property
    def accent(self) -> str:
        """For the arrows that show the effect."""
        return HIGHLIGHT if self.is_dark else self.tone.line

    @property
    def gold(self) -> str:
        return HIGHLIGHT if self.tone.ink == "color" else WHITE

    def deck(self, name: str) -> tuple[Tone, Icon]:
        """How the cards of a deck look."""
        _, color, symbol = deck_look(self.game, name)
        if own := next((it for it in self.game.outline.decks if it.id == name), None):
            color, symbol = own.color or color, own.icon
        return tone_of(color, self.tone.ink), known_icon(self.game, symbol) or "cards"

    def number(self, text: str, x: float, y: float, size: float = 26) -> Mark:
        return centered(text.replace("-", "−"), x, y, size, self.accent)

    def pawn(self, x: float, y: float, size: float, turn: float = 0, ghost: bool = False) -> Mark:
        """Whatever moves: the vehicle, or a figure."""
        if figure := self.figure(self.who, 0, 0, size, ghost):
            return place([figure], x, y, turn=turn)
        if self.is_generic:
            return place(_arrowhead_pawn(self.tone, ghost), x, y, size, turn)
        picture, ink = vehicle(self.game, size, ghost), self.tone.ink
        if ghost and ink != "color":
            # As line art it would look like a second vehicle, so it is only washed in.
            picture, ink = picture._replace(marks=(decor(picture.marks),)), "mono"
        return put(inked(picture, ink), x, y, turn=turn)

    def figure(self, id: str, x: float, y: float, size: float, ghost: bool = False) -> Mark | None:
        figure = next((it for it in self.game.outline.figures if it.id == id), None)
        if figure is None and id != "this":
            return None
        tone = tone_of((figure and figure.color) or self.game.outline.color, self.tone.ink)
        fill, color = (tone.soft, WHITE) if ghost else (tone.strong, tone.on_strong)
        edge = tone.line if tone.ink == "low" and not ghost else WHITE
        symbol = known_icon(self.game, figure.icon if figure else None) or "chess-pawn"
        disc = circle(x, y, size * 0.47, fill=fill, stroke=edge, width=size / 26)
        return Group((disc, icon(symbol, x, y, size * 0.62, color)))

    def tile(self, x: float, y: float, side: float, lit: bool = False) -> Mark:
        """With a gap between it and its neighbours."""
        side *= 0.93
        square = rect(x - side / 2, y - side / 2, side, side, side / 9, fill=WHITE)
        if lit:
            fill = lighten(HIGHLIGHT, 0.25) if self.tone.ink == "color" else self.tone.soft
            return square._replace(fill=fill, stroke=self.tone.text, width=0.3)
        if self.is_generic and self.tone.ink == "color":
            return square._replace(stroke=self.tone.soft, width=0.3)
        edge = square._replace(fill=None, stroke=self.line, width=0.3, opacity=0.55)
        return Group((square._replace(opacity=0.1 if self.is_dark else 0.45), edge))


def pointer(color: str) -> Shape:
    """Any game's vehicle, heading up, one unit across."""
    corners = [(0, -0.38), (0.28, 0.34), (0, 0.18), (-0.28, 0.34)]
    return polygon(corners, fill=color, stroke=color, width=0.06)


def _arrowhead_pawn(tone: Tone, ghost: bool) -> list[Mark]:
    if ghost:
        return [place([pointer(lighten(tone.line, 0.68))], scale=1.15)]
    shade = darken(tone.line, 0.3) if tone.ink == "color" else WHITE
    half = polygon([(0, -0.38), (0.28, 0.34), (0, 0.18)], fill=shade)
    return [place([pointer(tone.line), half], scale=1.15)]


def medallion(symbol: Icon, x: float, y: float, radius: float, tone: Tone) -> Group:
    edge = tone.line if tone.is_pale else None
    marks: list[Mark] = [circle(x, y, radius, fill=tone.strong, stroke=edge, width=0.25)]
    if radius > 6 and tone.ink == "low":
        return Group((*marks, outlined_icon(symbol, x, y, radius * 1.16, tone.line, 0.35)))
    if radius > 6:
        marks.append(circle(x, y, radius * 0.9, stroke=tone.on_strong, width=radius / 45))
    return Group((*marks, icon(symbol, x, y, radius * 1.16, tone.on_strong)))


def turning_arrow(
    x: float, y: float, radius: float, start: float, end: float, color: str, width: float = 1.3
) -> Group:
    """An arrow along a circle, with its tip at the angle `end`."""
    way, head = (1 if end > start else -1), width * 2.9
    neck = end - way * head / radius * 180 / pi
    shaft = arc(x, y, radius, start, neck, stroke=color, width=width)
    angle = (neck + end) / 2 + way * 90
    return Group((shaft, arrowhead(*toward(x, y, radius, neck), angle, head, color)))


def hop(
    start: Point, end: Point, rise: float, color: str, width: float = 1.1, both: bool = False
) -> Group:
    """An arrow that leaps from one point to another. With a negative `rise`, it dips."""
    lean = (end[0] - start[0]) * 0.08
    handles = (start[0] + lean, start[1] - rise * 4 / 3), (end[0] - lean, end[1] - rise * 4 / 3)
    head = width * 2.7
    heads, necks = [], [start, end]
    for index in (0, 1) if both else (1,):
        tip, handle = necks[index], handles[index]
        angle = bearing(handle, tip)
        necks[index] = toward(*tip, -min(head, dist(handle, tip)), angle)
        heads.append(arrowhead(*necks[index], angle, head, color))
    curve = Subpath(necks[0], ((*handles[0], *handles[1], *necks[1]),), closed=False)
    return Group((Shape((curve,), stroke=color, width=width), *heads))
