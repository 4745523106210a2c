"""Determinization: guessing at the cards of the row that a seat can't see."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from random import Random

from generator.engine.view import SlotView, View
from generator.model.cards import Card

Picker = Callable[[Sequence[Card]], tuple[Card, ...]]
"""Takes one of the cards for each guess at the row."""
Waiting = tuple[Sequence[Card], Picker, frozenset[str]]
"""A slot that is yet to be carried out: what it might hold, its picker, and its marks."""
Row = list[Waiting | None]
Spent = list[tuple[int | None, Card]]
"""Cards that are thought to lie in the row, each with its player."""

_NO_MARKS = frozenset[str]()
_PICKERS = 23
_DRAWS = 2
"""A slot of which nothing is known is thought to get one of so many cards from the deck."""


class Guesser:
    def __init__(self, random: Random, guesses: int, memory: int) -> None:
        """`memory` is how many of a player's latest draws it keeps in mind."""
        self._random, self._guesses, self._memory = random.random, guesses, memory

    def shortlist(self, view: View, slot: int, spent: Spent) -> Sequence[Card]:
        """The cards of which the slot is thought to hold the best, or to get it."""
        return self._cards(view, view.row[slot], spent)

    def row(self, view: View) -> Row:
        row: Row = []
        turn = int(self._random() * _PICKERS)
        for slot in view.row:
            if slot and slot.done:
                row.append(None)
            else:
                cards, turn = self._cards(view, slot, []), (turn + 1) % _PICKERS
                picker = _pickers(self._guesses, len(cards))[turn]
                row.append((cards, picker, slot.marks if slot else _NO_MARKS))
        return row

    def known(self, card: Card) -> Waiting:
        return (card,), _pickers(self._guesses, 1)[0], _NO_MARKS

    def _cards(self, view: View, slot: SlotView | None, spent: Spent) -> Sequence[Card]:
        if slot is None:
            return self._with_strangers(view, (), 0)
        if slot.card:
            return (slot.card,)
        cards = _without(slot.suspects, slot.player, spent) if spent else slot.suspects
        if not slot.unseen and slot.player is not None and view.phase == "running":
            # Some of them may have been turned up in other slots since.
            left = set(map(id, view.seen(slot.player)))
            cards = [card for card in cards if id(card) in left] or cards
        if slot.unseen > 0 or not 0 < len(cards) <= self._memory:
            return self._with_strangers(view, cards[-self._memory :], len(cards) + slot.unseen)
        return cards

    def _with_strangers(self, view: View, known: Sequence[Card], total: int) -> list[Card]:
        """Cards from the deck stand in for the unknown ones."""
        random, deck = self._random, view.deck
        strangers = max(total - len(known), 0 if known else _DRAWS)
        return [*known, *[deck[int(random() * len(deck))] for _ in range(strangers)]]


def _without(cards: Sequence[Card], player: int | None, spent: Spent) -> Sequence[Card]:
    for by, card in spent:
        if by == player and len(cards) > 1 and card in cards:
            at = cards.index(card)
            cards = (*cards[:at], *cards[at + 1 :])
    return cards


@cache
def _pickers(guesses: int, cards: int) -> list[Picker]:
    """Each gives every card its fair share of the guesses. Taking one is cheaper than a shuffle."""
    random = Random(cards).random
    pickers: list[Picker] = []
    for _ in range(_PICKERS):
        offset = random()
        picks = [int((guess + offset) * cards / guesses) for guess in range(guesses)]
        pickers.append(itemgetter(*sorted(picks, key=lambda _: random())))
    return pickers
