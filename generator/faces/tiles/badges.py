"""What the rules need to see on a tile, drawn from its data on a tile 100 wide."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.drawing.colors import INK, WHITE, deepened
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import POINT, Group, Mark, Point, place, put, solid
from generator.drawing.shapes import circle, polygon, rect, star, toward
from generator.drawing.text import centered
from generator.faces.gauge_signs import gauge_symbol
from generator.faces.icons import known_icon
from generator.faces.lettering import lettering
from generator.faces.palette import BAD, HIGHLIGHT
from generator.faces.scenery.world import vehicle
from generator.faces.tokens.parts import least_letters
from generator.model.game import Game
from generator.model.tiles import Tile
from generator.text.messages import messages
from generator.wording.grammar import signed
from generator.words.effects.damage import Damage

BERTH = 20
"""The radius of a berth as it is drawn."""

_RADIUS = 9.5
_PLAQUE, _START = 17, 7.6
"""The radius of the start's plaque as it is drawn, and the height of its word."""
_PRICE = 6.2
_CORNERS = ((87, 13), (13, 87), (66, 13), (34, 13))  # the star has the top left, the name the last


class Badge(NamedTuple):
    at: Point
    radius: float
    marks: tuple[Mark, ...]
    """Centred on (0, 0)."""


def badges(game: Game, tile: Tile, size: float, *, with_icon: bool) -> Iterator[Badge]:
    if tile.role == "collectible":
        disc = circle(0, 0, _RADIUS - 0.5, fill=HIGHLIGHT, stroke=INK, width=1)
        yield Badge((13, 13), _RADIUS, (disc, star(0, 0.4, 6.6, 2.8, fill=INK, role="solid")))
    color = deepened(game.outline.color)
    cornered: list[tuple[Mark, ...]] = []
    if tile.heading is not None and not has_berth(tile):
        cornered.append((_disc(), _arrow(tile.heading, color)))
    if tile.height:
        cornered.append(_height(tile.height))
    if tile.blocked:
        bar = rect(-6, -1.8, 12, 3.6, 0.6, fill=WHITE)
        cornered.append((_disc(), solid([circle(0, 0, _RADIUS - 1.3, fill=BAD), bar])))
    if with_icon and (name := tile_icon(game, tile)):
        cornered.append(_special(tile, name, color, size))
    for at, marks in zip(_CORNERS, cornered, strict=False):
        yield Badge(at, _RADIUS, marks)
    switch = game.gauge(game.driving.switch)
    for side, value in tile.signs.items():
        # On the track itself, where it can't be taken for another exit's.
        sign = (
            circle(0, 0, 6.3, fill=WHITE, stroke=INK, width=0.7),
            gauge_symbol(game, switch, value, 8.8),
        )
        yield Badge(toward(50, 50, 41.5, side), 6.5, sign)


def tile_icon(game: Game, tile: Tile) -> Icon | None:
    """A tile that does something always shows an icon, so that nobody drives past it."""
    return known_icon(game, tile.icon) or ("exclamation-thick" if tile.do or tile.lasting else None)


def has_berth(tile: Tile) -> bool:
    return tile.role == "collectible" and tile.heading is not None


def berth(game: Game, heading: int, radius: float) -> Group:
    """The vehicle as it must arrive, on an arrow. Off the tile's middle, it would seem a way in."""
    right = [(0, -20), (14.5, -4.5), (8.2, -4.5), (8.2, 16.5)]
    outline = [*right, *((-x, y) for x, y in right[:0:-1])]
    marks: list[Mark] = [
        polygon(outline, stroke=WHITE, width=3.6, role="decor"),
        polygon(outline, fill=HIGHLIGHT, stroke=INK, width=1.3, role="solid"),
        put(vehicle(game, 23), 0, 2.6),
    ]
    return place(marks, scale=radius / BERTH, turn=heading)


def least_plaque(size: float) -> float:
    """The radius at which START can be read, on a tile of this size."""
    return _PLAQUE * least_letters(size) / _START


def start_plaque(game: Game, radius: float, size: float) -> Group:
    """Centred on (0, 0). If it is too small for its word, the flag stands alone."""
    marks: list[Mark] = [circle(0, 0, _PLAQUE, fill=WHITE), circle(0, 0, 15.8, fill=INK)]
    if radius < least_plaque(size):
        marks.append(icon("flag-checkered", 0.5, 0, 22, WHITE))
    else:
        marks.append(icon("flag-checkered", 0.5, -5.6, 15, WHITE))
        word, typeface = messages(game)("label-start"), lettering(game)
        marks.append(centered(word, 0, 5.4, _START / POINT, HIGHLIGHT, "black", 27, typeface))
    return place(marks, scale=radius / _PLAQUE)


def _disc() -> Mark:
    return circle(0, 0, _RADIUS, fill=WHITE, stroke=INK, width=0.5)


def _special(tile: Tile, name: Icon, color: str, size: float) -> tuple[Mark, ...]:
    """Its icon, over the price of entering if that is certain."""
    damage = sum(effect.damage for effect in tile.do if isinstance(effect, Damage))
    if not damage or tile.condition:
        return _disc(), icon(name, 0, 0, 13, color)
    price: list[Mark] = [
        rect(-9, 4.2, 18, 7.4, 3.7, fill=BAD),
        centered(signed(-damage), -2.9, 7.9, _PRICE / POINT, WHITE, max_width=8),
        icon("heart-broken", 4.3, 7.9, 5.6, WHITE),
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
    corners = [(-2, -9.4), (9.4, 11), (-13.4, 11)]
    return (
        polygon(corners, fill=WHITE, stroke=WHITE, width=3.4, role="decor"),
        solid(
            [
                polygon(corners, fill=INK, stroke=INK, width=1.8),
                centered(str(height), -2, 3.9, 16 / POINT, WHITE),
            ]
        ),
    )
