"""The key to a setup page's map: each cell's tile by name, and which way it is turned."""

from generator.documents.setups.column import Column
from generator.documents.setups.setup import Setup
from generator.drawing.colors import INK, WHITE, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Box, Mark, place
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
_SIZE, _SIGN = 7.5, 3.2
_SYMBOLS = {"collectible": "star", "start": "flag-checkered"}


def map_key(setup: Setup, width: float) -> Column:
    game, tiles = setup.game, setup.table.map
    key = Column(width, lettering(game))
    say = messages(game)
    ways = {"tops" if it.tile.heading is None else "arrows" for it in tiles if _bearing(it)}
    note = " · ".join(say(f"setup-key-{way}") for way in sorted(ways))
    key.heading(say("setup-key"), "grid", game.outline.color, note)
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
    role = [icon(_SYMBOLS[tile.role], 0, 0, _SIGN)] if tile.role in _SYMBOLS else []
    signs = [*role, *_bearing(placed)]
    key.label(
        tile.name, middle, 3.35 if signs else 4.75, _SIZE, INK, weight, "center", box.width - 1
    )
    for rank, sign in enumerate(signs):
        key.marks.append(place([sign], middle + 4 * rank - 2 * (len(signs) - 1), key.y + 5.45))


def _short_cell(key: Column, box: Box, placed: Placed, number: int) -> None:
    key.label(str(number), box.x + 0.7, 3.2, _SIZE, INK, "bold", room=box.width * 0.35)
    if sign := _bearing(placed):
        size = min(_SIGN, box.width * 0.5)
        key.marks.append(place(sign, box.right - size * 0.7, box.center[1], size / _SIGN))


def _bearing(placed: Placed) -> list[Mark]:
    """An arrow is always the tile's own. A tile with none is drawn small, with a thick top."""
    if placed.tile.heading is not None:
        arrow = icon("arrow-up-bold", 0, 0, _SIGN + 0.4)
        return [place([arrow], turn=placed.tile.heading + placed.rotation)]
    tile = rect(-1.1, -1.1, 2.2, 2.2, fill=WHITE, stroke=INK, width=0.15)
    top = rect(-1.1, -1.1, 2.2, 0.7, fill=INK)
    return [place([tile, top], turn=placed.rotation)] if placed.rotation else []
