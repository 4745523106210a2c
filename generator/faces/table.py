"""A map as it lies on the table, drawn from the real tiles and pawns."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from generator.drawing.colors import INK, WHITE
from generator.drawing.icons import icon
from generator.drawing.ink import redrawn
from generator.drawing.picture import Mark, Picture, Point, Shared, decor, place, put
from generator.drawing.shapes import circle, line, merged, rect
from generator.faces.palette import MUTED
from generator.faces.style import Style
from generator.faces.tiles.front import tile_face
from generator.faces.tokens.figures import figure_picture
from generator.faces.tokens.markers import pawn, pawn_size
from generator.model.game import Game
from generator.model.table import Placed, Stand, Table
from generator.model.tiles import Tile

_CORNERS = ((1, -1), (-1, 1), (-1, -1), (1, 1))


def table_picture(game: Game, table: Table, style: Style) -> Picture:
    """Before the first turn, with every vehicle on the starting tile."""
    vehicles = [(table.start_cell, heading) for heading in table.headings]
    return map_picture(game, table.map, game.rules.columns, style, vehicles, table.figures)


def map_picture(
    game: Game,
    cells: Sequence[Placed | None],
    columns: int,
    style: Style,
    vehicles: Sequence[tuple[int, int]] = (),
    figures: Sequence[Stand] = (),
) -> Picture:
    """Cells go row by row, and None is a hole. A vehicle is a cell and a heading, team A's first.

    Tiles are `style.tile_size` wide, so scale the picture to fit.
    """
    size, rows = style.tile_size, -(-len(cells) // columns)
    width, height = columns * size, rows * size

    def middle(cell: int) -> Point:
        row, column = divmod(cell, columns)
        return (column + 0.5) * size, (row + 0.5) * size

    marks: list[Mark] = []
    for cell, placed in enumerate(cells):
        if placed and not placed.is_laid:
            marks += redrawn([place(_empty_place(), *middle(cell), size / 100)], style.ink)
        elif placed:
            face = _face(game, placed.tile, placed.copy - 1, Style(style.ink, tile_size=size))
            marks.append(place([face], *middle(cell), turn=placed.rotation))
        else:
            marks += redrawn([place(_hole(), *middle(cell), size / 100)], style.ink)
    seams = [line([(n * size, 0), (n * size, height)]) for n in range(1, columns)]
    seams += [line([(0, n * size), (width, n * size)]) for n in range(1, rows)]
    seam = size / 100 if style.ink == "color" else 0.2
    above: list[Mark] = [merged(seams, stroke=WHITE, width=seam, opacity=0.6, cap="butt")]
    kinds, crowds = {figure.id: figure for figure in game.figures}, Counter[int]()
    for kind, cell, heading in figures:
        # In the tile's corners, which leaves the tile to be recognised.
        (x, y), (right, down) = middle(cell), _CORNERS[crowds[cell] % len(_CORNERS)]
        crowds[cell] += 1
        piece, aside = figure_picture(game, kinds[kind]), size * 0.22
        scale = size * 0.5 / piece.width
        above.append(put(piece, x + right * aside, y + down * aside, scale, heading))
    for crew, (cell, heading) in enumerate(vehicles):
        (x, y), side = middle(cell), pawn_size(style)
        if [other for other, _ in vehicles].count(cell) > 1:
            aside = size * (0.19 if crew else -0.19)
            x, y, side = x + aside, y + aside, size * 0.5
        above.append(decor([circle(x, y, side * 0.54, fill=INK, opacity=0.35)]))
        above.append(put(pawn(game, crew, side), x, y, turn=heading))
    return Picture(width, height, (*marks, *redrawn(above, style.ink)))


@lru_cache(maxsize=256)
def _face(game: Game, tile: Tile, copy: int, style: Style) -> Shared:
    return Shared([put(tile_face(game, tile, copy, style), 0, 0)])


def _empty_place() -> list[Mark]:
    return [rect(-44, -44, 88, 88, 4, stroke=MUTED, width=0.6, dash=(2, 4))]


def _hole() -> list[Mark]:
    return [
        rect(-44, -44, 88, 88, 4, stroke=MUTED, width=1, dash=(4, 4)),
        icon("close-thick", 0, 0, 24, MUTED),
    ]
