"""Images at the sizes that print services ask for."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.documents.exports.designs import File
from generator.documents.exports.images import images
from generator.drawing.picture import Picture, put
from generator.faces.cards.metrics import BORDER
from generator.faces.piece import Piece
from generator.faces.style import Style
from generator.model.paper import Size

DPI = 300
_PIXEL = 25.4 / DPI
_EIGHTH = DPI / 8
"""Of an inch, in pixels. The services' cards come in such steps."""
_TILE_RIM = 1
"""A tile keeps its symbols and its name at least this far from its edge."""


class Service(NamedTuple):
    """Sizes are in pixels."""

    name: str
    square: int
    """A tile's image, bleed included."""
    bleed: float
    """Nothing important may lie in it, or in a strip as wide inside the cut."""

    def style(self, card: Size) -> Style:
        """Whatever matters lies in the safe zone, and the art runs on to the image's edge."""
        width, height = (min(side, self._safe(self._card(side)) + 2 * BORDER) for side in card)
        tile = self._safe(self.square) + 2 * _TILE_RIM
        return Style("color", (width, height), tile, 2 * self.bleed * _PIXEL, borderless=True)

    def framed(self, piece: Piece, picture: Picture) -> Picture:
        pixels = (self.square,) * 2 if piece.kind == "tile" else map(self._card, piece.size)
        width, height = (side * _PIXEL for side in pixels)
        return Picture(width, height, (put(picture, width / 2, height / 2),))

    def _card(self, side: float) -> int:
        return round(round(side / _PIXEL / _EIGHTH) * _EIGHTH + 2 * self.bleed)

    def _safe(self, pixels: int) -> float:
        return (pixels - 4 * self.bleed) * _PIXEL


SERVICES = {
    "tgc": Service("The Game Crafter", 825, 37.5),
    "mpc": Service("MakePlayingCards", 897, 36),
}


def for_service(pieces: Iterable[Piece], service: Service) -> Iterator[File]:
    """The pieces must be drawn in the service's style. It makes nothing as small as a token."""
    return images((piece for piece in pieces if piece.kind != "token"), DPI, service.framed)
