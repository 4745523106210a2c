"""Images at the sizes that print services ask for."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.documents.exports.designs import File
from generator.documents.exports.images import images
from generator.drawing.picture import Picture, put
from generator.faces.piece import Piece
from generator.faces.style import Style

DPI = 300
_PIXEL = 25.4 / DPI
_TILE_RIM = 1
"""A tile keeps its symbols and its id at least this far from its edge."""


class Service(NamedTuple):
    """Sizes are in pixels, bleed included."""

    name: str
    card: tuple[int, int]
    square: int
    unsafe: float
    """The bleed, and the strip inside the cut that nothing important may lie in."""

    @property
    def style(self) -> Style:
        """A tile is drawn to fill the safe zone, and the rest of the image is its bleed."""
        side = (self.square - 2 * self.unsafe) * _PIXEL
        return Style(tile_size=side + 2 * _TILE_RIM, bleed=self.unsafe * _PIXEL)

    def makes(self, piece: Piece) -> bool:
        return piece.kind == "tile" or (piece.kind == "card" and piece.size == Style().card_size)

    def framed(self, piece: Piece, picture: Picture) -> Picture:
        pixels = (self.square, self.square) if piece.kind == "tile" else self.card
        width, height = (side * _PIXEL for side in pixels)
        return Picture(width, height, (put(picture, width / 2, height / 2),))


SERVICES = {
    "tgc": Service("The Game Crafter", (825, 1125), 825, 75),
    "mpc": Service("MakePlayingCards", (822, 1122), 897, 72),
}


def for_service(pieces: Iterable[Piece], service: Service) -> Iterator[File]:
    """The pieces must be drawn in the service's style."""
    return images(filter(service.makes, pieces), DPI, service.framed)
