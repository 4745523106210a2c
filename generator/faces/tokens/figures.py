"""The pieces of a game's figures. They are square, so that nobody takes one for a pawn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from generator.drawing.colors import INK, WHITE, deepened, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Box, Mark, Picture, clipped, decor
from generator.drawing.shapes import polygon, rect
from generator.drawing.text import fit
from generator.faces.cropping import cropped
from generator.faces.files import drawing
from generator.faces.icons import known_icon
from generator.faces.lettering import lettering
from generator.faces.palette import HIGHLIGHT
from generator.faces.piece import Piece
from generator.faces.style import Style
from generator.faces.tokens.parts import ID_SIZE, ground, token
from generator.model.game import Game
from generator.model.standing import Figure
from generator.text.lines import measure_plain

SIDE = 22
WINDOW = Box(1.2, 1.2, SIDE - 2.4, SIDE - 6)
"""Where its art goes, above its name."""


def figure_pieces(game: Game, style: Style) -> Iterator[Piece]:
    for figure in game.figures:
        draw = partial(_marks, game, figure)
        id, size = figure_id(figure.id), (SIDE, SIDE)
        piece = token(id, figure.name, size, style, draw, figure.count, two_sided=True)
        yield replace(piece, first_game=figure.count)


def figure_id(id: str) -> str:
    """That of its piece, among the tokens."""
    return f"figure-{id}"


def figure_picture(game: Game, figure: Figure, named: bool = True) -> Picture:
    """Heading up. In colour, since it is a part of maps."""
    edge = rect(0, 0, SIDE, SIDE, 1.5, stroke=WHITE, width=0.9)
    return Picture(SIDE, SIDE, (edge, clipped(_marks(game, figure, named), edge)))


def _marks(game: Game, figure: Figure, named: bool = True) -> list[Mark]:
    color = deepened(figure.color or game.outline.color)
    window = WINDOW if named else WINDOW._replace(height=WINDOW.width)
    marks = [*ground(SIDE, SIDE, color), decor([rect(*window, 1.2, fill=lighten(color, 0.85))])]
    if art := figure.art and drawing(game, figure.art, figure.origin):
        marks.append(cropped(art, window, figure.fit or "contain", figure.focus))
    else:
        marks.append(icon(known_icon(game, figure.icon) or "chess-pawn", *window.center, 13, color))
    if game.has_heading(figure):
        nose = [(SIDE / 2, 0.5), (SIDE / 2 + 2.6, 3.6), (SIDE / 2 - 2.6, 3.6)]
        marks.append(polygon(nose, fill=HIGHLIGHT, stroke=INK, width=0.3, role="solid"))
    name = measure_plain(figure.name, lettering(game), "bold")
    plate = Box(0.6, WINDOW.bottom, SIDE - 1.2, SIDE - WINDOW.bottom)
    block = fit(name, plate.width, plate.height, 8, ID_SIZE)
    return [*marks, block.within(plate, WHITE)] if block and named else marks
