"""The copies in a box, and choosing some of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.faces.piece import EXPANSIONS, FIRST_GAME, Piece, Section
from generator.problems import OptionError, closest

Key = tuple[str, str, int]


class Copy(NamedTuple):
    piece: Piece
    number: int
    """From 1."""

    @property
    def key(self) -> Key:
        """What names it from one print to the next."""
        return self.piece.deck, self.piece.id, self.number

    @property
    def first_game(self) -> bool:
        return self.number <= self.piece.first_game

    @property
    def section(self) -> Section:
        piece = self.piece
        return piece.module if piece.module and self.number > piece.unstacked else piece.section

    @property
    def drawing(self) -> int:
        """Which of the piece's fronts it has."""
        return self.number - 1 if self.piece.varies else 0


def copies_of(pieces: Iterable[Piece]) -> list[Copy]:
    return [Copy(piece, number) for piece in pieces for number in range(1, piece.count + 1)]


def select(pieces: Sequence[Piece], names: Iterable[str]) -> list[Piece]:
    """The pieces that any of the names stands for, in the order of the box."""
    counts: dict[Piece, int] = {}
    for name in names:
        if name.lower() == FIRST_GAME.id and any(piece.first_game for piece in pieces):
            some = {piece: piece.first_game for piece in pieces}
        else:
            some = _in_section(pieces, name.lower()) or {p: p.count for p in _named(pieces, name)}
        counts |= {piece: max(count, counts.get(piece, 0)) for piece, count in some.items()}
    return [replace(piece, count=counts[piece]) for piece in pieces if counts.get(piece)]


def _in_section(pieces: Sequence[Piece], id: str) -> Counter[Piece]:
    """An expansion's section has the id of its deck, which stands for the cards alone."""
    found = Counter(copy.piece for copy in copies_of(pieces) if copy.section.id == id)
    return Counter() if id in EXPANSIONS else found


def _named(pieces: Sequence[Piece], name: str) -> list[Piece]:
    groups = {
        FIRST_GAME.id: [piece for piece in pieces if piece.first_game],
        "own": [piece for piece in pieces if not piece.shared],
        "shared": [piece for piece in pieces if piece.shared],
    }
    for piece in pieces:
        groups.setdefault(piece.deck, []).append(piece)
    if found := groups.get(name.lower()):
        return found
    for fold in (str, str.casefold):
        found = [piece for piece in pieces if fold(name) in (fold(piece.id), fold(_path(piece)))]
        if len(found) == 1:
            return found
        if found:
            hint = f"write {' or '.join(map(_path, found))}"
            raise OptionError(f"--only: more than one piece has the id '{name}'", hint)
    sections = (copy.section.id for copy in copies_of(pieces))
    known = list(dict.fromkeys([*sections, *(group for group, some in groups.items() if some)]))
    ids = map(_path, pieces) if "/" in name else (piece.id for piece in pieces)
    guess = f"did you mean '{near}'? Or " if (near := closest(name, [*known, *ids])) else ""
    hint = f"{guess}choose from {', '.join(known)}, or give DECK/ID"
    raise OptionError(f"--only: there is no '{name}' to print", hint)


def _path(piece: Piece) -> str:
    return f"{piece.deck}/{piece.id}"
