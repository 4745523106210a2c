"""The key to a setup page's map: each cell's tile by name, and how far to turn it."""

from generator.documents.setups.column import Column
from generator.documents.setups.setup import Setup
from generator.documents.setups.words import rotation_text
from generator.drawing.colors import INK, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Box
from generator.drawing.shapes import rect
from generator.drawing.text import width_of
from generator.faces.lettering import lettering
from generator.faces.palette import HIGHLIGHT, MUTED
from generator.model.table import Placed
from generator.text.fonts import Weight
from generator.wording.table import column_name

GUTTER = 5.0
"""Room for the row numbers."""
_SIZE = 7.5
_SYMBOLS = {"collectible": "star", "start": "flag-checkered"}


def map_key(setup: Setup, width: float) -> Column:
    game, tiles = setup.game, setup.table.map
    key = Column(width, lettering(game))
    key.heading("Tile by tile", "grid", game.outline.color, "from upright, turn each clockwise")
    across = (width - GUTTER) / game.rules.columns
    names = list(dict.fromkeys(placed.tile.name for placed in tiles))
    widest = max(width_of(name, 6.5, "bold", typeface=key.typeface) for name in names)
    # On a wide map there is no room for names, so cells show numbers from a list.
    numbered = widest > across - 1.5
    down = 4.6 if numbered else 7.6

    for column in range(game.rules.columns):
        x = GUTTER + (column + 0.5) * across
        key.label(column_name(column), x, 1.8, 8, MUTED, "bold", "center")
    key.y += 2.8
    for row in range(game.rules.rows):
        key.label(str(row + 1), GUTTER / 2 - 0.5, down / 2 + 1, 8, MUTED, "bold", "center")
        for column in range(game.rules.columns):
            placed = tiles[row * game.rules.columns + column]
            box = Box(GUTTER + column * across, key.y, across, down).inset(0.3)
            _ground(key, box, placed, game.outline.color)
            if numbered:
                _short_cell(key, box, placed, names.index(placed.tile.name) + 1)
            else:
                _cell(key, box, placed)
        key.y += down
    if numbered:
        key.y += 1
        legend = ", ".join(f"{number}\u00a0{name}" for number, name in enumerate(names, 1))
        key.paragraph(key.words(legend), GUTTER, _SIZE)
    return key


def _ground(key: Column, box: Box, placed: Placed, color: str) -> None:
    fills = {"collectible": lighten(HIGHLIGHT, 0.6), "start": lighten(color, 0.76)}
    fill = fills.get(placed.tile.role, lighten(color, 0.94))
    key.marks.append(rect(*box, 1, fill=fill, stroke=lighten(color, 0.7), width=0.15))


def _cell(key: Column, box: Box, placed: Placed) -> None:
    middle, _ = box.center
    tile = placed.tile
    weight: Weight = "regular" if tile.role == "plain" else "bold"
    key.label(tile.name, middle, 3.35, _SIZE, INK, weight, "center", box.width - 1)
    if placed.rotation:
        key.marks.append(icon("rotate-right", middle - 3, key.y + 5.45, 3))
        key.label(rotation_text(placed), middle - 1.1, 6.35, _SIZE, INK, "bold")
    else:
        key.label(rotation_text(placed), middle, 6.3, 7, MUTED, "italic", "center")
    if tile.role in _SYMBOLS:
        key.marks.append(icon(_SYMBOLS[tile.role], box.x + 2, key.y + 5.45, 2.8))


def _short_cell(key: Column, box: Box, placed: Placed, number: int) -> None:
    key.label(str(number), box.x + 0.7, 3.2, _SIZE, INK, "bold", room=box.width * 0.35)
    if placed.rotation:
        turn = rotation_text(placed)
        key.label(turn, box.right - 0.5, 3.2, 7, align="right", room=box.width * 0.55)
