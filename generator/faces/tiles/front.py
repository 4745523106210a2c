"""The faces of tiles. Art is laid out 100 wide and scaled; words are set at their true size."""

from typing import NamedTuple

from generator.drawing.colors import WHITE, darken, deepened, lighten
from generator.drawing.icons import icon
from generator.drawing.ink import inked
from generator.drawing.picture import POINT, Box, Mark, Picture, clipped, decor, place
from generator.drawing.shapes import circle, rect, star
from generator.drawing.text import LEADING, fit
from generator.faces.cards.backs import own_back, pictured_back
from generator.faces.cropping import cropped
from generator.faces.files import drawing
from generator.faces.icons import own_icons
from generator.faces.lettering import lettering
from generator.faces.palette import HIGHLIGHT, MUTED
from generator.faces.scenery.layers import Painter, Patch
from generator.faces.scenery.plain import facets, relief
from generator.faces.scenery.world import plain_color, plain_ground, vehicle
from generator.faces.style import Style
from generator.faces.tiles.badges import (
    BERTH,
    Badge,
    badges,
    berth,
    has_berth,
    least_plaque,
    start_plaque,
    tile_icon,
)
from generator.faces.tokens.parts import ID_SIZE
from generator.model.base import Origin
from generator.model.game import Game
from generator.model.scenery import Contours, Ground, Layer, Rails, Roads, Written
from generator.model.tiles import Tile
from generator.text.lines import measure, measure_plain
from generator.wording import card_text

SMALLEST_TEXT = 7

_PADDING = 1.2
_RELIEF = ("#82c46a", "#c88d38", "#9c5a3e", "#eef1f6")


class Plate(NamedTuple):
    """Words on white, in millimetres."""

    box: Box
    marks: tuple[Mark, ...]
    fits: bool


def tile_face(game: Game, tile: Tile, copy: int, style: Style) -> Picture:
    """Copies count from 0, and differ only in scenery."""
    size, bleed, unit = style.tile_size, style.bleed, style.tile_size / 100
    shown = _badges(game, tile, size)
    caption = tile_caption(game, tile, size)
    plates = [name_plate(game, tile, size), *([caption] if caption else [])]
    if emblem := _emblem(game, tile, size, caption.box.y / unit if caption else 100):
        shown.insert(0, emblem)
    taken = [Patch(*badge.at, badge.radius + 1) for badge in shown]
    taken += [Patch.of(Box(*(length / unit for length in plate.box))) for plate in plates]
    art = _scene(Painter(game, tile, copy, taken), bleed / unit)
    art += [place(badge.marks, *badge.at) for badge in shown]
    edge = rect(*Box(0, 0, size, size).inset(-bleed))
    marks: list[Mark] = [clipped([place(art, scale=unit)], edge)]
    marks += [mark for plate in plates for mark in plate.marks]
    if style.ink == "low":
        trim = Box(0, 0, size, size).inset(0.1)
        marks.append(rect(*trim, stroke=MUTED, width=0.2, dash=(1, 1.5), cap="butt"))
    return inked(Picture(size, size, tuple(marks), bleed), style.ink)


def tile_back(game: Game, style: Style, tile: Tile | None = None) -> Picture:
    """With no border, so that a back that drifts still looks right."""
    size, bleed, color = style.tile_size, style.bleed, deepened(game.outline.color)
    if own := own_back(game, "tiles", tile):
        return pictured_back(own, (size, size), style)
    art: list[Mark] = [
        plain_ground(color),
        circle(50, 50, 27, fill=darken(color, 0.25), stroke=WHITE, width=1.2),
        place(vehicle(game, 38).marks, 31, 31),
    ]
    edge = rect(*Box(0, 0, size, size).inset(-bleed))
    marks = (clipped([place(art, scale=size / 100)], edge),)
    return inked(Picture(size, size, marks, bleed), style.ink)


def name_plate(game: Game, tile: Tile, size: float) -> Plate:
    """On one line if it can be. The id stands in for a name that is too long for two."""
    corner, typeface = size * 0.97, lettering(game)
    room = size * 0.94 - 2 * _PADDING
    for text, lines in ((tile.name, 1), (tile.name, 2), (tile.id, 1)):
        height = (SMALLEST_TEXT if lines == 1 else ID_SIZE * lines) * POINT * LEADING
        if block := fit(
            measure_plain(text, typeface, "bold"), room, height, SMALLEST_TEXT, ID_SIZE
        ):
            width, height = block.width + 2 * _PADDING, block.height + _PADDING / 2
            box = Box(corner - width, corner - height, width, height)
            return Plate(box, (rect(*box, 1.8, fill=WHITE), block.within(box)), True)
    return Plate(Box(corner, corner, 0, 0), (), False)


def tile_caption(game: Game, tile: Tile, size: float) -> Plate | None:
    """Written text always prints. With no scene to show it, so does its effect."""
    text = tile.text or ""
    if (tile.do or tile.lasting) and not _own_scene(game, tile):
        text = card_text(game, tile)
    if not text:
        return None
    crowded = any(badge.at[1] > 80 and badge.radius > 7 for badge in _badges(game, tile, size))
    bottom = min(size * (0.76 if crowded else 0.84), name_plate(game, tile, size).box.y - 0.4)
    side = size * (0.16 if tile.signs else 0.06)
    room = Box(side, size * 0.25, size - 2 * side, bottom - size * 0.25).inset(_PADDING)
    measured = measure(text, lettering(game), "regular")
    block = fit(measured, room.width, room.height, max(SMALLEST_TEXT, size * 0.16), SMALLEST_TEXT)
    if block is None:
        return Plate(room, (), False)
    width = min(block.width + 2 * _PADDING, room.width)
    inner = Box((size - width) / 2, room.bottom - block.height, width, block.height)
    box = inner.inset(-_PADDING)
    return Plate(
        box, (rect(*box, 1.6, fill=WHITE), block.within(inner, icons=own_icons(game))), True
    )


def _own_scene(game: Game, tile: Tile) -> str | None:
    name = tile.scene or tile.id
    return name if name in game.scenery.names else None


def _has_medallion(game: Game, tile: Tile) -> bool:
    if _own_scene(game, tile) or tile.art or tile.role == "start" or has_berth(tile):
        return False
    return bool(tile.role == "collectible" or tile.blocked or tile.text or tile_icon(game, tile))


def _badges(game: Game, tile: Tile, size: float) -> list[Badge]:
    return list(badges(game, tile, size, with_icon=not _has_medallion(game, tile)))


def _emblem(game: Game, tile: Tile, size: float, floor: float) -> Badge | None:
    """What stands in the middle, above `floor`: START, a berth, or an icon for a picture."""
    if tile.role == "start":
        largest = max(14 if tile.exits else 17, least_plaque(size))
    elif has_berth(tile):
        largest = BERTH
    elif _has_medallion(game, tile):
        largest = 14 if tile.exits else 23
    else:
        return None
    radius = min(largest, floor / 2 - 3)
    at = (50, min(50, floor - radius - 2))
    if tile.role == "start":
        return Badge(at, radius, (start_plaque(game, radius, size),))
    if has_berth(tile):
        return Badge(at, radius, (berth(game, tile.heading or 0, radius),))
    color = deepened(tile.color or game.outline.color)
    name = tile_icon(game, tile) or ("image-filter-hdr" if tile.blocked else "map-marker")
    glow = lighten(HIGHLIGHT, 0.3) if tile.role == "collectible" else lighten(color, 0.55)
    marks = (
        decor([star(0, 0, radius * 1.5, radius * 1.2, 16, fill=glow, opacity=0.75)]),
        circle(0, 0, radius, fill=color, stroke=WHITE, width=1.4),
        icon(name, 0, 0, radius * 1.3, WHITE),
    )
    return Badge(at, radius * 1.3, marks)


def _scene(painter: Painter, bleed: float) -> list[Mark]:
    """The scene, with whatever ground, contours and routes the tile needs and it lacks."""
    game, tile = painter.game, painter.tile
    default = game.scenery.setting("default")
    layers = game.scenery.layers(_own_scene(game, tile) or (default[0] if default else ""))
    kinds = [type(written.layer) for written in layers]
    marks: list[Mark] = [] if Ground in kinds else [plain_ground(tile.color or plain_color(game))]
    if not (layers or tile.art):
        marks.append(facets(game, tile, painter.copy))
    if Contours not in kinds:
        above_ground = max((n + 1 for n, kind in enumerate(kinds) if kind is Ground), default=0)
        colors = _RELIEF if layers else relief(game, tile)
        layers.insert(above_ground, _unwritten(Contours(contours=colors, top=60)))
    if Roads not in kinds and Rails not in kinds:
        on_rails = game.driving.network == "rails"
        layers.append(_unwritten(Rails(rails="#3b3f4e") if on_rails else Roads(roads="#4a4d5c")))
    marks += painter.paint(layers)
    if tile.art and (art := drawing(game, tile.art, tile.origin)):
        box = Box(0, 0, 100, 100)
        marks.append(cropped(art, box, tile.fit or "fill", tile.focus, box.inset(-bleed)))
        marks += painter.paint([each for each in layers if isinstance(each.layer, Roads | Rails)])
    return marks


def _unwritten(layer: Layer) -> Written:
    return Written(layer, Origin(), ())
