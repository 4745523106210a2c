"""Which move a card makes, given how its slot is carried out."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.bots.foresight import Foresight, Move
from generator.engine.lookahead import Place, effects_of
from generator.engine.opposites import inverted, mirrored
from generator.model.cards import Card
from generator.model.conditions import InSlot
from generator.model.effects import Damage, If, Repair, Warp, Wildcard, walk


class Manner(NamedTuple):
    place: Place | None = None
    times: int = 1
    mirror: bool = False
    invert: bool = False


class Reading:
    """Cards are looked up by identity, which is several times quicker than by value."""

    def __init__(self, foresight: Foresight, designs: tuple[Card, ...], manner: Manner) -> None:
        self._foresight, self._designs, self._manner = foresight, designs, manner
        self._moves: dict[int, Move] = {}
        self._kept: list[Card] = []  # so that no other card can come by one of those identities

    def moves(self, cards: Sequence[Card]) -> list[Move]:
        try:
            return list(map(self._moves.__getitem__, map(id, cards)))
        except KeyError:
            return list(map(self.move, cards))

    def move(self, card: Card) -> Move:
        if id(card) not in self._moves:
            self._moves[id(card)] = self._read(card)
            self._kept.append(card)
        return self._moves[id(card)]

    def _read(self, card: Card) -> Move:
        if Wildcard in card.words:
            others = [other for other in self._designs if Wildcard not in other.words]
            return self._foresight.either(self.moves(others))
        if not (card.kinds or card.words & {Warp, Damage, Repair}):
            return self._foresight.move(())
        place, times, mirror, invert = self._manner
        effects = inverted(effects_of(card)) if invert else effects_of(card)
        effects = mirrored(effects) if mirror else effects
        by_slot = any(type(e) is If and type(e.condition) is InSlot for e in walk(effects))
        return self._foresight.move(effects * times, place if by_slot else None)
