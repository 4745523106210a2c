"""How the round is likely to end, as one seat sees it now: flat Monte Carlo over guessed rows.

Bots spend most of their time here.
"""

from collections.abc import Iterable, Sequence
from math import inf

from generator.bots.determinize import Guesser, Row
from generator.bots.graph import Chart, Leg
from generator.bots.repertoire import Reading
from generator.bots.terms import Terms
from generator.bots.transitions import Move
from generator.engine.choices import Play
from generator.engine.view import View

Moves = tuple[Move, ...]
Guesses = dict[Moves, int]
"""Rows of moves, each with the number of guesses that came to it."""
Runner = tuple[int, Moves]
"""A play: its place in the order of the row, and the moves that it may be."""

_SLOTS_TRIED = 2
"""The earliest that may be filled. Further on, too little is known to plan for."""
_FIRST_HEAT = 2
"""Successive halving: after so many guesses, the worse half of the plays drop out."""


class Outlook:
    __slots__ = ("_trail", "guesser", "node", "prices", "row", "terms", "view")

    def __init__(self, view: View, chart: Chart, terms: Terms, guesser: Guesser) -> None:
        self.view, self.guesser, self.terms, self.prices = view, guesser, terms, terms.prices(view)
        if (counted := terms.kept & view.registers.trail) != chart.counted:
            chart = chart.of(chart.board, chart.looks, counted)
        self.node = chart[terms.world(view)]
        self.row = guesser.row(view)
        self._trail = view.crew.world & self.prices.path

    def order(self, row: Row) -> list[int]:
        """The waiting slots, in the order that they will be carried out."""
        return [slot for slot, _ in self.terms.slots(self.view, len(row)) if row[slot]]

    def guesses(self, row: Row) -> Guesses:
        return _counted(self._samples(row, self.terms.slots(self.view, len(row))))

    def _samples(self, row: Row, slots: Sequence[tuple[int, Reading]]) -> list[Moves]:
        columns: list[Sequence[Move]] = []
        for slot, reading in slots:
            if waiting := row[slot]:
                cards, pick, marks = waiting
                if marks:
                    reading = self.terms.marked(slot, len(row), marks)
                columns.append(reading.moves(pick(cards)))
        for move in self.terms.closing if self.view.phase != "closing" else ():
            columns.append((move,) * self.guesser.guesses)
        return list(zip(*columns, strict=True)) or [()] * self.guesser.guesses

    def _likelier(self, one: Moves, other: Moves, filled: int) -> Moves:
        """Tournament selection: of two cards, whoever filled a slot would play the better."""
        node, chosen = self.node, []
        for move, rival in zip(one[:filled], other, strict=False):
            leg = node[move]
            best = leg if rival is move else node.chart.best((leg, node[rival]))
            node = best[0]
            chosen.append(move if best is leg else rival)
        return (*chosen, *one[filled:])

    def cost(self, guesses: Guesses, legs: Iterable[Leg] | None = None) -> float:
        """The mean cost of the rest of the round, after the best of the legs if there are any."""
        prices, mask, least = self.prices, self.prices.mask, inf
        for start, so_far in legs or [(self.node, 0)]:
            so_far += self._trail
            total = 0.0
            for moves, weight in guesses.items():
                node, trail = start, so_far
                for move in moves:
                    node, more = node[move]
                    trail += more
                total += weight * (node.cost + prices[trail & mask])
            if total < least:
                least = total
        return least / self.guesser.guesses

    def best_play(self, plays: Sequence[Play]) -> Play:
        filled = self.view.row
        slots = [pair for pair in self.terms.slots(self.view, len(filled)) if self.row[pair[0]]]
        by_slot: dict[int, list[Play]] = {}
        for play in plays:
            by_slot.setdefault(play.slot, []).append(play)
        places = [at for at, (slot, _) in enumerate(slots) if slot in by_slot][:_SLOTS_TRIED]
        # Whoever fills the slots at the end will know more, and the distance left allows for that.
        while len(slots) > places[-1] + 1 and not (
            filled[slots[-1][0]] or self.prices.judges_the_path
        ):
            slots.pop()
        runners: dict[Runner, Play] = {}
        for at in places:
            slot, reading = slots[at]
            for play in by_slot[slot]:
                # A card played blind may be any in the hand.
                moves = reading.moves((play.card,) if play.card else self.view.hand)
                runners.setdefault((at, tuple(moves)), play)
        totals = dict.fromkeys(runners, 0.0)
        if len(totals) > 1:
            samples = self._samples(self.row, slots)
            if self.guesser.trusts and places[0]:
                pairs = zip(samples, samples[1:] + samples[:1], strict=True)
                samples = [self._likelier(one, other, places[0]) for one, other in pairs]
            rows = list(_counted(samples).items())
            self._try(rows[:_FIRST_HEAT], totals)
            if len(rows) > _FIRST_HEAT:
                for runner in sorted(totals, key=totals.__getitem__)[max(len(totals) // 2, 2) :]:
                    del totals[runner]
                self._try(rows[_FIRST_HEAT:], totals)
        return runners[min(totals, key=totals.__getitem__)]

    def _try(self, rows: list[tuple[Moves, int]], totals: dict[Runner, float]) -> None:
        """Add up the cost of each move in its place in the row. They share the way there."""
        prices, mask, place = self.prices, self.prices.mask, None
        for runner, total in totals.items():
            at, moves = runner
            if at != place:
                place, ways = at, []
                for row, weight in rows:
                    node, trail = self.node, self._trail
                    for move in row[:at]:
                        node, more = node[move]
                        trail += more
                    ways.append((node, trail, row[at + 1 :], weight))
            for own in moves:
                for start, so_far, rest, weight in ways:
                    node, trail = start[own]
                    for move in rest:
                        node, more = node[move]
                        trail += more
                    total += weight * (node.cost + prices[trail + so_far & mask])
            totals[runner] = total


def _counted(samples: list[Moves]) -> Guesses:
    """A Counter is slower over so few."""
    guesses: Guesses = {}
    for moves in samples:
        guesses[moves] = guesses.get(moves, 0) + 1
    return guesses
