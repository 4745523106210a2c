"""The terms that a round is played on. They seldom change, so a bot keeps them until they do."""

from generator.bots.atlas import Atlas
from generator.bots.prices import Prices
from generator.bots.reading import Manner, Reading
from generator.core.slots import slots_in
from generator.engine.instructions import in_order
from generator.engine.view import View
from generator.model.cards import Card
from generator.model.conditions import Count
from generator.model.lasting import Mirror, Order, Skip, Twice


class Terms:
    def __init__(self, view: View, atlas: Atlas) -> None:
        self.key = Terms.key_of(view)
        self._view, self._atlas = view, atlas
        self._rules = [law.rule for law in view.crew.laws]
        self._order = next((rule for rule in self._rules[::-1] if type(rule) is Order), None)
        self._mirror = Mirror in map(type, self._rules)
        self._rows: dict[int, list[tuple[int, Reading]]] = {}
        closing = _closing_cards(view)
        self.prices = Prices(view, closing)
        moves = atlas.reading(view, Manner()).moves(
            [card for card in closing if type(card.condition) is not Count]
        )
        self.closing = [move for move in moves if move.rest]
        """What the cards in force will do to the vehicle as the round ends."""

    @staticmethod
    def key_of(view: View) -> tuple[object, ...]:
        """All that the terms depend on."""
        crew, rival = view.crew, view.rival
        return (
            crew.laws,
            crew.health,
            crew.shielded,
            view.phase == "closing",
            crew.time_card and (crew.time_card, crew.time, crew.event_waits, crew.collected),
            crew.gps and (crew.gps, crew.good, crew.bad, crew.gps_tricks, crew.entered),
            rival and (rival.pose.cell, rival.health, rival.pose.cell in crew.entered),
        )

    def slots(self, length: int) -> list[tuple[int, Reading]]:
        """A row's slots in the order that they are carried out, each with its reading."""
        if length not in self._rows:
            order = in_order(self._order, length)
            self._rows[length] = [(slot, self.reading(slot, length)) for slot in order]
        return self._rows[length]

    def reading(self, slot: int, length: int, marks: frozenset[str] = frozenset()) -> Reading:
        times = 2 if "double" in marks else 1
        for rule in self._rules:
            if type(rule) is Twice and slot in slots_in(rule.twice, length):
                times = 2
        for rule in self._rules:
            if type(rule) is Skip and slot in slots_in(rule.skip, length):
                times = 0
        manner = Manner(
            (slot, length), times * ("cancel" not in marks), self._mirror, "invert" in marks
        )
        return self._atlas.reading(self._view, manner)

    def reading_once(self, place: tuple[int, int] | None, invert: bool) -> Reading:
        """For a card that is already being carried out."""
        return self._atlas.reading(self._view, Manner(place, 1, self._mirror, invert))


def _closing_cards(view: View) -> list[Card]:
    """The cards in force that act when this round ends."""
    crew = view.crew
    if view.phase == "closing":
        return []
    cards = [card for card in crew.handicaps if card.do and card.when == "round-end"]
    time = crew.time_card
    if time and (crew.event_waits or (time.kind == "rule" and time.when == "round-end")):
        cards.append(time)
    return cards
