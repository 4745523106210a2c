"""What the rules need to see on a tile, drawn from its data on a tile 100 wide."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.drawing.colors import INK, WHITE, deepened
from generator.drawing.icons import icon, icon_names
from generator.drawing.picture import POINT, Group, Mark, Point, place, solid
from generator.drawing.shapes import circle, polygon, rect, star, toward
from generator.drawing.text import centered
from generator.faces.gauge_signs import gauge_symbol
from generator.faces.palette import BAD, HIGHLIGHT
from generator.faces.tokens.parts import least_letters
from generator.model.effects import Damage
from generator.model.game import Game
from generator.model.tiles import Tile

_RADIUS = 9.5
_PLAQUE, _START = 17, 7.6
"""The radius of the start's plaque as it is drawn, and the height of its word."""
_PRICE = 6.2
_CORNERS = ((87, 13), (13, 87), (66, 13), (34, 13))  # the star has the top left, the id the last


class Badge(NamedTuple):
    at: Point
    radius: float
    marks: tuple[Mark, ...]
    """Centred on (0, 0)."""


def badges(
    game: Game, tile: Tile, size: float, *, with_icon: bool, with_words: bool
) -> Iterator[Badge]:
    """`with_words` says that a caption needs the room along the sides."""
    if tile.role == "collectible":
        disc = circle(0, 0, _RADIUS - 0.5, fill=HIGHLIGHT, stroke=INK, width=1)
        yield Badge((13, 13), _RADIUS, (disc, star(0, 0.4, 6.6, 2.8, fill=INK, role="solid")))
    color = deepened(game.outline.color)
    cornered: list[tuple[Mark, ...]] = []
    if tile.heading is not None:
        arrow = (_disc(), _arrow(tile.heading, color))
        is_port = tile.role == "collectible" and game.driving.headings == 4
        if is_port and not (tile.exits or with_words):
            yield Badge(toward(50, 50, -38.5, tile.heading), _RADIUS, arrow)  # on the way in
        else:
            cornered.append(arrow)
    if tile.height:
        cornered.append(_height(tile.height))
    if tile.blocked:
        bar = rect(-6, -1.8, 12, 3.6, 0.6, fill=WHITE)
        cornered.append((_disc(), solid([circle(0, 0, _RADIUS - 1.3, fill=BAD), bar])))
    if with_icon and (name := tile_icon(tile)):
        cornered.append(_special(tile, name, color, size))
    for at, marks in zip(_CORNERS, cornered, strict=False):
        yield Badge(at, _RADIUS, marks)
    switch = game.gauge(game.driving.switch)
    for side, value in tile.signs.items():
        # On the track itself, where it can't be taken for another exit's.
        sign = (
            circle(0, 0, 6.3, fill=WHITE, stroke=INK, width=0.7),
            gauge_symbol(switch, value, 8.8),
        )
        yield Badge(toward(50, 50, 41.5, side), 6.5, sign)


def tile_icon(tile: Tile) -> str | None:
    """A tile that does something always shows an icon, so that nobody drives past it."""
    if tile.icon in icon_names():
        return tile.icon
    return "exclamation-thick" if tile.do or tile.lasting else None


def least_plaque(size: float) -> float:
    """The radius at which START can be read, on a tile of this size."""
    return _PLAQUE * least_letters(size) / _START


def start_plaque(radius: float, size: float) -> Group:
    """Centred on (0, 0). If it is too small for its word, the flag stands alone."""
    marks: list[Mark] = [circle(0, 0, _PLAQUE, fill=WHITE), circle(0, 0, 15.8, fill=INK)]
    if radius < least_plaque(size):
        marks.append(icon("flag-checkered", 0.5, 0, 22, WHITE))
    else:
        marks.append(icon("flag-checkered", 0.5, -5.6, 15, WHITE))
        marks.append(centered("START", 0, 5.4, _START / POINT, HIGHLIGHT))
    return place(marks, scale=radius / _PLAQUE)


def _disc() -> Mark:
    return circle(0, 0, _RADIUS, fill=WHITE, stroke=INK, width=0.5)


def _special(tile: Tile, name: str, color: str, size: float) -> tuple[Mark, ...]:
    """Its icon, over the price of entering if that is certain."""
    damage = sum(effect.damage for effect in tile.do if isinstance(effect, Damage))
    if not damage or tile.condition:
        return _disc(), icon(name, 0, 0, 13, color)
    price: list[Mark] = [
        rect(-7, 4.2, 14, 7, 3.5, fill=BAD),
        icon("heart-broken", -2.5, 7.7, 5.4, WHITE),
        centered(str(damage), 3, 7.7, _PRICE / POINT, WHITE, max_width=5),
    ]
    if (growth := least_letters(size) / _PRICE) <= 1:
        return _disc(), icon(name, 0, -2, 11.5, BAD), solid(price)
    # The price grows upward, to stay on the tile, and the icon makes way.
    grown = place(price, 0, 11.2 * (1 - growth), growth)
    return _disc(), icon(name, 0, -2 * growth, 11.5 / growth**0.5, BAD), solid([grown])


def _arrow(heading: int, color: str) -> Group:
    right = [(0, -7.2), (5.6, -0.4), (2, -0.4), (2, 6.4)]
    outline = [*right, *((-x, y) for x, y in right[:0:-1])]
    return place([polygon(outline, fill=color, role="solid")], turn=heading)


def _height(height: int) -> tuple[Mark, ...]:
    corners = [(0, -8.2), (8.5, 7), (-8.5, 7)]
    return (
        polygon(corners, fill=WHITE, stroke=WHITE, width=3.4, role="decor"),
        solid(
            [
                polygon(corners, fill=INK, stroke=INK, width=1.8),
                centered(str(height), 0, 1.7, 11 / POINT, WHITE),
            ]
        ),
    )
