"""The room that a piece takes on a sheet."""

from typing import NamedTuple

from generator.documents.sheets.press import Press
from generator.faces.piece import Kind, Piece
from generator.model.paper import Size

GUTTER = 2
"""Between pieces whose art runs to the edge. Their cut marks lie in it."""
_RIM = 1.5


class Footprint(NamedTuple):
    width: float
    height: float
    bleed: float = 0
    kind: Kind = "card"
    bare: bool = False
    """No cut mark may lie on it."""

    @property
    def bordered(self) -> bool:
        """It has a white border, so it may touch its neighbours."""
        return self.kind == "card" or (self.kind == "token" and not self.bleed)

    @property
    def pad(self) -> float:
        return self.bleed + (0 if self.bordered else GUTTER / 2)

    @property
    def cell(self) -> Size:
        return self.width + 2 * self.pad, self.height + 2 * self.pad

    @property
    def rim(self) -> float:
        """Kept free round a grid of such pieces, if there is nowhere else for their marks."""
        return _RIM if self.bare and self.bordered else 0


def footprint(piece: Piece, bleed: float, press: Press) -> Footprint:
    return Footprint(*piece.size, bleed, piece.kind, bare=press.marks == "outside")
