"""The key to a setup page's map: each cell's tile by name, and which way it is turned."""

from generator.documents.setups.column import Column
from generator.documents.setups.setup import Setup
from generator.drawing.colors import INK, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Box
from generator.drawing.shapes import rect
from generator.drawing.text import width_of
from generator.faces.lettering import lettering
from generator.faces.palette import HIGHLIGHT, MUTED
from generator.model.table import Placed
from generator.text.fonts import Weight
from generator.text.messages import messages
from generator.wording.table import column_name

GUTTER = 5.0
"""Room for the row numbers."""
_SIZE = 7.5
ARROWS = ("arrow-up-bold", "arrow-right-bold", "arrow-down-bold", "arrow-left-bold")
"""By quarter turns."""
_SYMBOLS = {"collectible": "star", "start": "flag-checkered"}


def map_key(setup: Setup, width: float) -> Column:
    game, tiles = setup.game, setup.table.map
    key = Column(width, lettering(game))
    say = messages(game)
    key.heading(say("setup-key"), "grid", game.outline.color, say("setup-key-note"))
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
    signs = [_SYMBOLS[tile.role]] if tile.role in _SYMBOLS else []
    signs += [ARROWS[placed.rotation // 90]] if placed.rotation else []
    key.label(
        tile.name, middle, 3.35 if signs else 4.75, _SIZE, INK, weight, "center", box.width - 1
    )
    for place, sign in enumerate(signs):
        key.marks.append(icon(sign, middle + 4 * place - 2 * (len(signs) - 1), key.y + 5.45, 3.2))


def _short_cell(key: Column, box: Box, placed: Placed, number: int) -> None:
    key.label(str(number), box.x + 0.7, 3.2, _SIZE, INK, "bold", room=box.width * 0.35)
    if placed.rotation:
        arrow, size = ARROWS[placed.rotation // 90], min(3.2, box.width * 0.5)
        key.marks.append(icon(arrow, box.right - size * 0.7, box.center[1], size))
