"""What tokens have in common: the looks of the two teams, a ground and a border."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from generator.drawing.ink import inked
from generator.drawing.picture import POINT, Box, Group, Mark, Picture, Shape, clipped, decor, place
from generator.drawing.shapes import circle, rect
from generator.drawing.text import centered
from generator.faces.palette import DECK_LOOKS, HIGHLIGHT
from generator.faces.piece import Piece
from generator.faces.style import Style
from generator.model.options import TEAM_LETTERS
from generator.model.paper import Size

ID_SIZE = 6
MARKER = 16
"""The side of the smallest pieces' art."""
BORDER = 1
"""Round a token's art, so that one cut parts two tokens."""
TAG_LETTER = 0.72
"""The share of a team's tag that its letter takes."""


class Team(NamedTuple):
    """Told apart by letter, by shape, and as dark from light."""

    letter: str
    color: str
    is_round: bool

    @property
    def id(self) -> str:
        return self.letter.lower()

    def frame(self, x: float, y: float, size: float, color: str) -> Shape:
        if self.is_round:
            return circle(x, y, size / 2, stroke=color, width=size * 0.045)
        side = size * 0.9
        return rect(
            x - side / 2, y - side / 2, side, side, size / 12, stroke=color, width=size * 0.045
        )

    def tag(self, x: float, y: float, size: float, color: str) -> Group:
        letter = centered(self.letter, x, y, size * TAG_LETTER / POINT, color)
        return Group((self.frame(x, y, size, color), letter))


TEAMS = (
    Team(TEAM_LETTERS[0], DECK_LOOKS["vehicle"].color, is_round=True),
    Team(TEAM_LETTERS[1], HIGHLIGHT, is_round=False),
)


def token(
    id: str,
    name: str,
    size: Size,
    style: Style,
    draw: Callable[[], list[Mark]],
    count: int = 1,
    *,
    shared: bool = False,
    two_sided: bool = False,
    first_game: int = 0,
) -> Piece:
    """`size` is that of the art. Its border is white, unless the art runs on into a bleed."""
    trim = size[0] + 2 * BORDER, size[1] + 2 * BORDER

    def side() -> Picture:
        edge = rect(*Box(0, 0, *size).inset(-overrun(style)))
        art = place([clipped(draw(), edge)], BORDER, BORDER)
        return inked(Picture(*trim, (art,), style.bleed), style.ink)

    back = side if two_sided else None
    piece = Piece(id, "tokens", name, "token", trim, lambda _: side(), back, count)
    return replace(piece, shared=shared, first_game=first_game)


def overrun(style: Style) -> float:
    """How far a token's art runs past its own size."""
    return BORDER + style.bleed if style.bleed else 0


def ground(width: float, height: float, color: str) -> list[Mark]:
    """Colour that runs past any bleed, and an edge that line art turns into a line to cut on."""
    box = Box(0, 0, width, height)
    return [decor([rect(*box.inset(-50), fill=color)]), rect(*box.inset(0.11), fill=color)]


def least_letters(size: float) -> float:
    """The smallest type that may be printed, in hundredths of a piece of this size."""
    return ID_SIZE * POINT * 100 / size
