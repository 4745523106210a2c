"""The real pieces, small enough for a page, and the few marks that figures add to them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from generator.drawing.colors import BLACK, WHITE, deepened
from generator.drawing.icons import icon
from generator.drawing.ink import inked
from generator.drawing.picture import POINT, Box, Mark, Picture, Shared, clipped, place, put
from generator.drawing.shapes import circle, rect
from generator.drawing.text import centered
from generator.faces.cards.backs import card_back
from generator.faces.icons import known_icon
from generator.faces.palette import deck_look, look_of
from generator.faces.piece import Piece
from generator.faces.pieces import face, pieces
from generator.faces.style import Style
from generator.faces.tokens.markers import pawn
from generator.faces.tokens.parts import TEAMS
from generator.model.cards import Card, DeckName
from generator.model.game import Game
from generator.model.paper import Ink
from generator.text.messages import messages

# Pure greys, which suit every ink.
DARK, LINE, _EDGE = "#1d1d1d", "#626262", "#9e9e9e"


class Figure(NamedTuple):
    picture: Picture
    alt: str
    parts: tuple[Box, ...] = ()
    """What a phone shows one under another, so that the first of them, a map, is large."""


def figure(width: float, height: float, marks: Iterable[Mark], alt: str) -> Figure:
    return Figure(Picture(width, height, tuple(marks)), alt)


class Kit:
    """Each piece is drawn once, however often the book shows it."""

    def __init__(self, game: Game, ink: Ink) -> None:
        self.game, self.ink = game, ink
        # Line art is drawn for its size, so tiles that will be shown small start small.
        self.style = Style(ink, tile_size=36)
        self._cut: dict[object, Picture] = {}

    @cached_property
    def pieces(self) -> list[Piece]:
        return pieces(self.game, self.style)

    def color(self, color: str | None = None) -> str:
        """A colour, by default the game's, as this ink prints it on white."""
        return BLACK if self.ink == "mono" else deepened(color or self.game.outline.color)

    def deck_color(self, deck: DeckName) -> str:
        look = look_of if deck in ("vehicle", "tiles") else deck_look
        return self.color(look(self.game, deck).color)

    def face(self, card: Card) -> Picture:
        if card not in self._cut:
            self._cut[card] = _cut_out(face(self.game, card, self.style), card.deck != "tiles")
        return self._cut[card]

    def back(self, deck: DeckName) -> Picture:
        if deck not in self._cut:
            first = next(iter(self.game.deck(deck)), None)
            self._cut[deck] = _cut_out(card_back(self.game, deck, self.style, first), rounded=True)
        return self._cut[deck]

    def front(self, piece: Piece) -> Picture:
        if piece not in self._cut:
            self._cut[piece] = _cut_out(piece.front(0), piece.kind == "card")
        return self._cut[piece]

    def token(self, id: str) -> Picture:
        return self.front(next(p for p in self.pieces if (p.deck, p.id) == ("tokens", id)))

    def instruction(self, slot: int, crew: int = 0) -> Picture:
        return self.token(f"instruction-{TEAMS[crew].id}{slot + 1}")

    def player(self, seat: int) -> Picture:
        return self.token(f"player-{seat + 1}")

    def pawn(self, crew: int) -> Picture:
        return inked(pawn(self.game, crew, 20), self.ink)

    def disc(self, x: float, y: float, size: float, color: str) -> tuple[Mark, str]:
        """A round ground, and the colour for what goes on it."""
        if self.ink == "color":
            return circle(x, y, size / 2, fill=color, stroke=WHITE, width=size / 16), WHITE
        return circle(x, y, size * 0.47, fill=WHITE, stroke=color, width=size / 16), color

    def badge(self, text: str, x: float, y: float, size: float, color: str = DARK) -> list[Mark]:
        ground, ink = self.disc(x, y, size, self.color(color))
        return [ground, centered(text, x, y, size * 0.6 / POINT, ink, max_width=size * 0.75)]

    def emblem(self, name: str | None, color: str, size: float) -> Figure:
        """An icon on a disc. It only adorns the words beside it."""
        symbol = known_icon(self.game, name) or "circle-small"
        ground, ink = self.disc(size / 2, size / 2, size * 0.94, color)
        marks = [ground, icon(symbol, size / 2, size / 2, size * 0.6, ink)]
        return figure(size, size, marks, messages(self.game)("shown-emblem"))


def at(picture: Picture, x: float, y: float, width: float, turn: float = 0) -> Mark:
    """A piece of this width, with its middle at (x, y)."""
    corner = place(picture.marks, -picture.width / 2, -picture.height / 2)
    return place([corner], x, y, width / picture.width, turn)


def pile(picture: Picture, x: float, y: float, width: float, depth: int = 4) -> list[Mark]:
    """A piece with others under it."""
    height, step = width * picture.height / picture.width, width / 40
    left, top, corner = x - width / 2, y - height / 2, width / 20
    under = [
        rect(left + n * step, top + n * step, width, height, corner, fill=WHITE, stroke=_EDGE)
        for n in range(min(depth, 6) - 1, 0, -1)
    ]
    return [*(edge._replace(width=0.12) for edge in under), at(picture, x, y, width)]


def fan(pictures: Sequence[Picture], x: float, y: float, width: float) -> list[Mark]:
    shifts = [n - (len(pictures) - 1) / 2 for n in range(len(pictures))]
    return [
        at(picture, x + shift * width * 0.45, y + shift**2 * width * 0.05, width, shift * 11)
        for picture, shift in zip(pictures, shifts, strict=True)
    ]


def _cut_out(picture: Picture, rounded: bool) -> Picture:
    """With a faint edge, so that a white border shows on a white page."""
    width, height = picture.width, picture.height
    edge = rect(0, 0, width, height, 3 if rounded else 0, stroke=_EDGE, width=width / 150)
    cut = clipped([put(picture, width / 2, height / 2)], edge)
    return Picture(width, height, (Shared([edge._replace(fill=WHITE), cut, edge]),))
