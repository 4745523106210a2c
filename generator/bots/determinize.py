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

_NO_MARKS = frozenset[str]()
_PICKERS = 23


class Guesser:
    def __init__(self, random: Random, guesses: int, memory: int, trusts: bool = False) -> None:
        """`memory` is how many of a player's latest draws it keeps in mind.

        One that `trusts` takes it that the others have chosen their cards well.
        """
        self.guesses, self.trusts = guesses, trusts
        self._random, self._memory = random.random, memory
        self._certain = _pickers(guesses, 1)[0]

    def row(self, view: View) -> Row:
        row: Row = []
        later = None
        turn = int(self._random() * _PICKERS)
        for slot in view.row:
            if slot is None:
                cards = later = later or self._later_hands(view)
            elif slot.done:
                row.append(None)
                continue
            else:
                cards = (slot.card,) if slot.card else self._suspects(view, slot)
            turn = (turn + 1) % _PICKERS
            picker = _pickers(self.guesses, len(cards))[turn]
            row.append((cards, picker, slot.marks if slot else _NO_MARKS))
        return row

    def known(self, card: Card) -> Waiting:
        return (card,), self._certain, _NO_MARKS

    def _suspects(self, view: View, slot: SlotView) -> Sequence[Card]:
        cards: Sequence[Card] = slot.suspects
        if not slot.unseen and slot.player is not None and view.phase == "running":
            # Some of them may have been turned up in other slots since.
            left = set(map(id, view.seen(slot.player)))
            cards = [card for card in cards if id(card) in left] or cards
        if slot.unseen > 0 or not 0 < len(cards) <= self._memory:
            return self._with_strangers(view, cards[-self._memory :], len(cards) + slot.unseen)
        return cards

    def _later_hands(self, view: View) -> Sequence[Card]:
        """The cards of those who will fill the slots that this turn leaves empty."""
        seats, cards, total = view.crew.seats, list[Card](), 0
        here = seats.index(view.seat)
        for turn in range(1, min(view.row.count(None), 3)):
            seat = seats[(here + turn) % len(seats)]
            known = view.hand if seat == view.seat else view.seen(seat)[-self._memory :]
            cards += known
            total += max(view.hand_size(seat), len(known))
        return cards if 0 < total <= len(cards) else self._with_strangers(view, cards, total)

    def _with_strangers(self, view: View, known: Sequence[Card], total: int) -> list[Card]:
        """Cards from the deck stand in for the unknown ones. Two of each make less of a fluke."""
        random, deck = self._random, view.deck
        strangers = max(2 * (total - len(known)), 0 if known else self.guesses)
        return [*known, *known, *[deck[int(random() * len(deck))] for _ in range(strangers)]]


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
