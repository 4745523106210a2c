"""The distinct images that a box is made of."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.drawing.picture import Picture, digest
from generator.faces.piece import Piece

File = tuple[str, bytes]
"""A path inside the export's folder, and what it holds."""


class Design(NamedTuple):
    """One front, and how many copies show it."""

    piece: Piece
    drawing: int
    copies: int
    back: str | None
    """The key of its back in `Designs.backs`."""

    @property
    def label(self) -> str:
        varied = self.piece.varies and self.piece.count > 1
        return f"{self.piece.id}-{self.drawing + 1}" if varied else self.piece.id

    def front(self) -> Picture:
        return self.piece.front(self.drawing)


class Designs:
    """Many pieces have the same back, which is kept once, with the first piece that has it."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.backs: dict[str, tuple[Piece, Picture]] = {}
        self.fronts = [design for piece in pieces for design in self._designs(piece)]

    def _designs(self, piece: Piece) -> Iterator[Design]:
        key = None
        if piece.back:
            back = piece.back()
            key = f"{piece.size}{digest(back.marks)}"
            self.backs.setdefault(key, (piece, back))
        if piece.varies:
            return (Design(piece, drawing, 1, key) for drawing in range(piece.count))
        return iter([Design(piece, 0, piece.count, key)])
