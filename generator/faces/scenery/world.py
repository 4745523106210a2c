"""A game's world away from the map: its vehicle, the backdrop of its cards, and its cover.

The vehicle and the backdrop are parts of other faces, so they come in colour, not yet inked.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from generator.drawing.art import Art
from generator.drawing.colors import INK, WHITE, darken, deepened, lighten
from generator.drawing.ink import inked
from generator.drawing.picture import (
    Box,
    Group,
    Image,
    Mark,
    Picture,
    Shape,
    Shared,
    clipped,
    decor,
    place,
    put,
)
from generator.drawing.shapes import circle, merged, polygon, rect
from generator.faces.cropping import cropped
from generator.faces.files import drawing
from generator.faces.palette import HIGHLIGHT
from generator.faces.scenery.layers import Painter
from generator.faces.style import Style
from generator.model.game import Game
from generator.model.scenery import Ground
from generator.model.tiles import Tile

_GHOST = "#9aa0b8"

_COVER_FOCUS = (0.5, 0.41)
"""A wide crop keeps more of the top, so that buildings keep their roofs."""


def vehicle(game: Game, size: float, ghost: bool = False) -> Picture:
    """From above, heading up, in a square. A ghost shows where it was."""
    return Picture(size, size, (place([_vehicle(game, ghost)], scale=size / 100),))


def backdrop(game: Game, width: float, height: float, variant: int = 0) -> Picture:
    """The game's ground, for a diagram to stand on. Low ink leaves all of it out."""
    side = max(width, height)
    scene = place([_backdrop(game, variant)], (width - side) / 2, (height - side) / 2, side / 100)
    return Picture(width, height, (decor([clipped([scene], rect(0, 0, width, height))]),))


def backdrop_color(game: Game) -> str:
    layers = (written.layer for written in game.scenery.layers(_backdrop_scene(game)))
    grounds = [layer.ground for layer in layers if isinstance(layer, Ground)]
    return grounds[-1] if grounds else plain_color(game)


def cover(game: Game, style: Style, width: float, height: float) -> Picture:
    """The cover picture, cut to fit. Ours are 7 by 5."""
    marks: tuple[Mark, ...]
    if art := _picture(game, "cover"):
        marks = (cropped(art, Box(0, 0, width, height), "fill", _COVER_FOCUS),)
    else:
        x, y, side = width / 2, height / 2, min(width, height)
        halo = [circle(x, y, side * n / 10, fill=WHITE, opacity=0.14) for n in (3, 3.8, 4.6)]
        hero = put(vehicle(game, side * 0.55), x, y, turn=45)
        marks = (*backdrop(game, width, height).marks, *halo, hero)
    return inked(Picture(width, height, marks), style.ink)


def plain_color(game: Game) -> str:
    return lighten(deepened(game.outline.color), 0.72)


@lru_cache(maxsize=256)
def plain_ground(color: str) -> Shared:
    """For a game with no scenery: dots that line up from tile to tile, however those are turned."""
    grid = range(-35, 140, 10)
    dots = [circle(x, y, 0.7) for x in grid for y in grid]
    ground = rect(-100, -100, 300, 300, fill=color)
    return Shared([decor([ground, merged(dots, fill=darken(color, 0.07))])])


def _picture(game: Game, key: Literal["pawn", "cover"]) -> Art | None:
    given = game.scenery.setting(key)
    return drawing(game, *given) if given else None


@lru_cache(maxsize=32)
def _vehicle(game: Game, ghost: bool) -> Shared:
    marks: list[Mark]
    if art := _picture(game, "pawn"):
        marks = [art.within(Box(0, 0, 100, 100))]
    else:
        nose, notch = (50, 5), (50, 72)
        marks = [
            polygon([nose, (84, 90), notch, (16, 90)], fill=WHITE, stroke=INK, width=3),
            decor([polygon([(50, 9), (81, 86.5), (50, 70)], fill=HIGHLIGHT)]),
        ]
    return Shared(_ghost(marks) if ghost else marks)


def _ghost(marks: Iterable[Mark]) -> Iterator[Mark]:
    """One flat colour. See-through shapes would show where they overlap."""
    for mark in marks:
        match mark:
            case Shape() if mark.opacity == 1:
                yield mark._replace(fill=mark.fill and _GHOST, stroke=mark.stroke and _GHOST)
            case Group() if mark.role != "decor":
                yield mark._replace(marks=tuple(_ghost(mark.marks)), role="art")
            case Shared():
                yield from _ghost(mark.marks)
            case Image():
                from generator.drawing.bitmaps import faded  # Pillow is slow to import

                yield mark._replace(bitmap=faded(mark.bitmap, 0.4, grey=True))


def _backdrop_scene(game: Game) -> str:
    given = game.scenery.setting("backdrop") or game.scenery.setting("default")
    return given[0] if given else ""


@lru_cache(maxsize=64)
def _backdrop(game: Game, variant: int) -> Shared:
    layers = game.scenery.layers(_backdrop_scene(game))
    marks = Painter(game, Tile(name="backdrop"), variant).paint(layers)
    has_ground = any(isinstance(written.layer, Ground) for written in layers)
    return Shared(marks if has_ground else [plain_ground(plain_color(game)), *marks])
