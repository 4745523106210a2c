"""What every diagram is drawn on and with. The origin is the middle of the stage."""

from math import dist, pi
from typing import NamedTuple

from generator.drawing.colors import WHITE, lighten
from generator.drawing.icons import Icon, icon, outlined_icon
from generator.drawing.ink import inked
from generator.drawing.picture import Group, Mark, Point, Shape, Subpath, decor, place, put
from generator.drawing.shapes import arc, arrowhead, bearing, circle, polygon, rect, toward
from generator.drawing.text import centered
from generator.faces.cards.metrics import SMALLEST_SIZE
from generator.faces.diagrams.coins import Coin
from generator.faces.scenery.world import vehicle
from generator.faces.tone import Tone
from generator.model.cards import Card
from generator.model.driving import Gauge
from generator.model.game import Game

WIDTH, HEIGHT = 57, 41
NUMBER_SIZE = 13
"""No diagram has smaller type."""
SMALLEST_SCALE = SMALLEST_SIZE / NUMBER_SIZE


class Stage(NamedTuple):
    game: Game
    card: Card
    tone: Tone
    line: str
    """For guides that are drawn straight on the ground."""
    accent: str
    """For the arrows that show the effect."""
    symbol: Icon
    coins: tuple[Coin, ...]

    @property
    def is_generic(self) -> bool:
        """Whether the card has to suit any game."""
        return self.card.origin.shared or self.game.lone

    def pawn(self, x: float, y: float, size: float, turn: float = 0, ghost: bool = False) -> Mark:
        if self.is_generic:
            color = lighten(self.tone.line, 0.68) if ghost else self.tone.line
            return place([pointer(color)], x, y, size, turn)
        picture, ink = vehicle(self.game, size, ghost), self.tone.ink
        if ghost and ink != "color":
            # As line art it would look like a second vehicle, so it is only washed in.
            picture, ink = picture._replace(marks=(decor(picture.marks),)), "mono"
        return put(inked(picture, ink), x, y, turn=turn)

    def tile(self, x: float, y: float, side: float) -> Mark:
        """With a gap between it and its neighbours."""
        side *= 0.93
        square = rect(x - side / 2, y - side / 2, side, side, side / 9, fill=WHITE)
        edge = square._replace(fill=None, stroke=self.line, width=0.3, opacity=0.55)
        if self.is_generic and self.tone.ink == "color":
            return square
        return Group((square._replace(opacity=0.1 if self.line == WHITE else 0.45), edge))

    def gauge(self, name: object) -> Gauge | None:
        return self.game.gauge(name) if isinstance(name, str) else None


def pointer(color: str) -> Shape:
    """Any game's vehicle, heading up, one unit across."""
    corners = [(0, -0.38), (0.28, 0.34), (0, 0.18), (-0.28, 0.34)]
    return polygon(corners, fill=color, stroke=color, width=0.06)


def medallion(symbol: Icon, x: float, y: float, radius: float, tone: Tone) -> Group:
    edge = tone.line if tone.is_pale else None
    marks: list[Mark] = [circle(x, y, radius, fill=tone.strong, stroke=edge, width=0.25)]
    if radius > 6 and tone.ink == "low":
        return Group((*marks, outlined_icon(symbol, x, y, radius * 1.16, tone.line, 0.35)))
    if radius > 6:
        marks.append(circle(x, y, radius * 0.9, stroke=tone.on_strong, width=radius / 45))
    return Group((*marks, icon(symbol, x, y, radius * 1.16, tone.on_strong)))


def token(text: str, x: float, y: float, radius: float, tone: Tone) -> Group:
    """A number on a white disc."""
    edge = None if tone.ink == "color" else tone.line
    disc = circle(x, y, radius, fill=WHITE, stroke=edge, width=0.2)
    return Group((disc, centered(text, x, y, NUMBER_SIZE, tone.line, "bold")))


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
