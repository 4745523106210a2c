"""A box's copies as things for Tabletop Simulator, to be taken out one at a time."""

from collections.abc import Iterator

from generator.documents.exports.designs import Design
from generator.documents.exports.things import Thing, bag, deck
from generator.faces.palette import AIDS
from generator.faces.piece import Piece


class Stock:
    def __init__(self) -> None:
        self._copies: dict[tuple[str, str], dict[int, Thing]] = {}
        self.pieces: dict[tuple[str, str], Piece] = {}
        """By deck and id."""

    def add(self, design: Design, thing: Thing) -> None:
        key = design.piece.deck, design.piece.id
        numbers = range(design.drawing + 1, design.drawing + 1 + design.copies)
        self._copies.setdefault(key, {}).update(dict.fromkeys(numbers, thing))
        self.pieces[key] = design.piece

    def take(self, deck: str, id: str, copy: int | None = None) -> Thing:
        copies = self._copies[deck, id]
        return copies.pop(copy or next(iter(copies)))

    def take_all(self, deck: str, id: str) -> list[Thing]:
        return list(self._copies.pop((deck, id)).values())

    def piles(self) -> Iterator[Thing]:
        """What is left: a deck for each deck of cards, and a bag for anything else."""
        piles: dict[tuple[str, bool], list[Thing]] = {}
        for key, copies in self._copies.items():
            if copies:
                pile = piles.setdefault((key[0], self.pieces[key].kind == "card"), [])
                pile += copies.values()
        for (name, are_cards), things in piles.items():
            yield deck(name, things, face_down=name != AIDS) if are_cards else bag(name, things)
