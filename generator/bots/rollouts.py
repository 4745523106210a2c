"""How the round is likely to end, as one seat sees it now.

A greedy rollout gives the row that it expects. All seats reason so from much the same knowledge,
so they mostly expect what the others do. A change to the row is weighed on several guesses
instead, by flat Monte Carlo.
"""

from collections.abc import Iterable, Sequence
from math import inf

from generator.bots.determinize import Guesser, Row, Spent
from generator.bots.graph import Chart, Leg
from generator.bots.repertoire import Reading
from generator.bots.terms import Terms
from generator.bots.transitions import Move
from generator.engine.view import View

Moves = tuple[Move, ...]
Guesses = dict[Moves, float]
"""Rows of moves, each with its share of the guesses."""


class Outlook:
    __slots__ = ("closing", "guesser", "node", "prices", "terms", "trail", "view")

    def __init__(self, view: View, chart: Chart, terms: Terms, guesser: Guesser) -> None:
        self.view, self.guesser, self.terms, self.prices = view, guesser, terms, terms.prices(view)
        if (counted := terms.kept & view.registers.trail) != chart.counted:
            chart = chart.of(chart.board, chart.looks, counted)
        self.node = chart[terms.world(view)]
        self.trail = view.crew.world & self.prices.path
        self.closing = terms.closing if view.phase != "closing" else []

    def waiting(self) -> list[tuple[int, Reading]]:
        """The slots that are yet to be carried out, in that order, each with its reading."""
        row, found = self.view.row, []
        for pair in self.terms.slots(self.view, len(row)):
            if (held := row[pair[0]]) is None or not (held.done or held.marks):
                found.append(pair)
            elif not held.done:
                found.append((pair[0], self.terms.marked(pair[0], len(row), held.marks)))
        return found

    def order(self, row: Row) -> list[int]:
        """The waiting slots of a row that may have been changed."""
        return [slot for slot, _ in self.terms.slots(self.view, len(row)) if row[slot]]

    def expected(
        self, slots: Sequence[tuple[int, Reading]], start: Leg
    ) -> tuple[list[Leg], list[Move]]:
        """How things stand before each slot and after the last, and the move that each slot makes.

        Each is taken to hold the card that looks best there, of those that its player could have.
        """
        view, prices, mask = self.view, self.prices, self.prices.mask
        node, trail = start[0], start[1] + self.trail
        starts, moves, spent = [(node, trail)], [], Spent()
        for slot, reading in slots:
            cards, least = self.guesser.shortlist(view, slot, spent), inf
            for card, move in zip(cards, reading.moves(cards), strict=True):
                after, more = node[move]
                if (cost := after.cost + prices[trail + more & mask]) < least:
                    least, best = cost, (card, move, after, trail + more)
            card, move, node, trail = best
            if held := view.row[slot]:
                spent.append((held.player, card))
            starts.append((node, trail))
            moves.append(move)
        return starts, moves

    def guesses(self, row: Row) -> Guesses:
        columns: list[Sequence[Move]] = []
        for slot, reading in self.terms.slots(self.view, len(row)):
            if waiting := row[slot]:
                cards, pick, marks = waiting
                if marks:
                    reading = self.terms.marked(slot, len(row), marks)
                columns.append(reading.moves(pick(cards)))
        samples, guesses = list(zip(*columns, strict=True)) or [()], Guesses()
        for sample in samples:
            moves = (*sample, *self.closing)
            guesses[moves] = guesses.get(moves, 0) + 1 / len(samples)
        return guesses

    def cost(self, guesses: Guesses, legs: Iterable[Leg] | None = None) -> float:
        """The mean cost of the rest of the round, after the best of the legs if there are any."""
        prices, mask, least = self.prices, self.prices.mask, inf
        for start, so_far in legs or [(self.node, 0)]:
            so_far += self.trail
            total = 0.0
            for moves, weight in guesses.items():
                node, trail = start, so_far
                for move in moves:
                    node, more = node[move]
                    trail += more
                total += weight * (node.cost + prices[trail & mask])
            if total < least:
                least = total
        return least
