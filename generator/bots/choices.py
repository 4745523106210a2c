"""What each answer to a question is likely to cost."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

from generator.bots.determinize import Row
from generator.bots.graph import Node
from generator.bots.priors import CARD
from generator.bots.rollouts import Guesses, Outlook
from generator.bots.scope import ON_THE_ROW
from generator.bots.transitions import Move
from generator.core import operations as op
from generator.engine import choices as answer
from generator.engine.choices import Choice, Decision
from generator.engine.flow import CarryOut
from generator.engine.machine import Cause, Manner
from generator.engine.row import reordered, targeted
from generator.model.cards import Card

_KEEP_AN_ACTION = 3 * CARD
"""An action that is kept may do more good later."""
_TO_EDIT = 2 * CARD
"""What a change to the map must gain. It lasts, and only this round is looked at."""
_EDITS = answer.RotateTile | answer.SwapTiles
_AS_EXPECTED = frozenset({"step", "branch", "wildcard", "collect", "figure", "rotate", "tile"})
"""Whoever filled the later slots counted on the answer that looks best at once, which says much
about their cards."""
_HOPELESS = 2.5 * CARD
"""An answer that looks so much worse than the best at once is followed no further."""
_NO_MORE: Guesses = {(): 1}
_CHOSEN = Cause(0, manner=Manner(chosen=True))


class Scales:
    """Weighs the options of one decision, all on the same guesses."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._view = outlook, outlook.view
        self._cause, self._pending = outlook.view.asking()

    def best(self, decision: Decision) -> Choice:
        if decision.question in _AS_EXPECTED:
            return self._best_as_expected(decision.options)
        return min(decision.options, key=self._cost)

    def _best_as_expected(self, options: Sequence[Choice]) -> Choice:
        outlook, tried = self._outlook, []
        for option in options:
            task = CarryOut(option.card) if type(option) is answer.StandFor else option
            move = self._going_on(task)
            tried.append((option, move, self._start(move).legs(move)))
        start = outlook.node.chart.best([leg for _, _, legs in tried for leg in legs])
        at_once = [outlook.cost(_NO_MORE, legs) for _, _, legs in tried]
        bar = min(at_once) + _HOPELESS
        tried = [
            (option, move, legs)
            for (option, move, legs), cost in zip(tried, at_once, strict=True)
            if cost < bar or move.scope.deeds
        ]
        if len(tried) == 1:
            return tried[0][0]
        row = {(*outlook.expected(outlook.waiting(), start)[1], *outlook.closing): 1.0}
        costs = [
            outlook.cost(row, legs) + self._besides(move) + _TO_EDIT * isinstance(option, _EDITS)
            for option, move, legs in tried
        ]
        return tried[costs.index(min(costs))][0]

    @cached_property
    def _row(self) -> Row:
        return self._outlook.guesser.row(self._view)

    @cached_property
    def _guesses(self) -> Guesses:
        return self._outlook.guesses(self._row)

    def _cost(self, choice: Choice) -> float:
        match choice:
            case answer.PlayExtra(card):
                return self._doing(self._going_on(CarryOut(card)))
            case answer.ChangeTokens(by):
                return self._tokens(by)
            case answer.UseAction(card):
                return self._action(card)
            case answer.Suffer(with_):
                prices, price = self._outlook.prices, self._view.board.game.rules.time_per_damage
                return prices.damage(1) if with_ == "health" else prices.time(price)
            case answer.SwapSlots() | answer.MarkSlot() | answer.ReplaceCard():
                return self._edit(choice)
            case answer.Decline() if not self._pending:
                return self._as_it_is
        return self._doing(self._going_on(choice))

    @cached_property
    def _as_it_is(self) -> float:
        return self._outlook.cost(self._guesses)

    def _of_row(self, row: Row) -> float:
        return self._outlook.cost(self._outlook.guesses(row))

    def _move(self, *tasks: tuple[Cause, object]) -> Move:
        outlook = self._outlook
        return outlook.terms.repertoire.transitions.move(
            tasks, "aside" if outlook.node.over else "slot"
        )

    def _going_on(self, task: object) -> Move:
        """With whatever else the card that is asking has yet to do."""
        return self._move(*self._pending, (self._cause, task))

    def _start(self, move: Move) -> Node:
        outlook, scope = self._outlook, move.scope
        if scope.tallies or scope.names or scope.tests:
            return outlook.node.chart[outlook.terms.world(self._view, scope)]
        return outlook.node

    def _following(self, move: Move) -> float:
        return self._outlook.cost(self._guesses, self._start(move).legs(move))

    def _moving(self, card: Card) -> float:
        return self._following(self._move((Cause(0, slot=self._cause.slot), CarryOut(card))))

    def _doing(self, move: Move) -> float:
        return self._following(move) + self._besides(move)

    def _besides(self, move: Move) -> float:
        """What it gains or loses, if the best use is made of what it does to the row."""
        if not move.scope.deeds:
            return 0
        return min(
            sum(min(uses) - self._as_it_is for each in passed if (uses := list(self._uses(each))))
            for passed in set(self._start(move).passed(move))
        )

    def _uses(self, operation: op.Op) -> Iterator[float]:
        if not isinstance(operation, ON_THE_ROW):
            return
        view, waiting = self._view, self._outlook.order(self._row)
        match operation:
            case op.Rearrange("any" | "neighbours" as how):
                pairs = (
                    p for p in combinations(sorted(waiting), 2) if how == "any" or p[1] == p[0] + 1
                )
                yield from (self._edit(answer.SwapSlots(*pair)) for pair in pairs)
            case op.Rearrange(how):
                row = list(self._row)
                for slot, source in zip(waiting, reordered(waiting, how), strict=True):
                    row[slot] = self._row[source]
                yield self._of_row(row)
            case op.Mark("replace", target):
                for card in dict.fromkeys(view.hand):
                    yield from (
                        self._edit(answer.ReplaceCard(i, card)) for i in targeted(waiting, target)
                    )
            case op.Mark("cancel" | "double" | "invert" as mark, target):
                yield from (self._marked(slot, mark) for slot in targeted(waiting, target))
            case op.Run("previous" | "first" as which) if view.crew.carried_out:
                yield self._moving(view.crew.carried_out[0 if which == "first" else -1])
            case op.Run("hand"):
                yield from map(self._moving, dict.fromkeys(view.hand))
            case op.Run("pile") if view.pile_top:
                yield self._moving(view.pile_top)
            case op.Resize(ways) if self._row:
                yield from map(self._tokens, ways)

    def _edit(self, choice: answer.SwapSlots | answer.MarkSlot | answer.ReplaceCard) -> float:
        row = list(self._row)
        if isinstance(choice, answer.MarkSlot):
            if choice.mark != "reveal":
                return self._marked(choice.slot, choice.mark)
            waiting = row[choice.slot]
            return -len(set(waiting[0])) if waiting else 0
        if isinstance(choice, answer.SwapSlots):
            row[choice.first], row[choice.second] = row[choice.second], row[choice.first]
        else:
            row[choice.slot] = self._outlook.guesser.known(choice.card)
        return self._of_row(row)

    def _marked(self, slot: int, mark: str) -> float:
        row = list(self._row)
        if waiting := row[slot]:
            cards, pick, marks = waiting
            row[slot] = cards, pick, marks | {mark}
        return self._of_row(row)

    def _tokens(self, by: int) -> float:
        """A long row is hard to steer, and a short one is slow."""
        view, row, slot = self._view, self._row, self._cause.slot
        usual = view.board.game.rules.slots
        lasting = CARD * ((view.crew.tokens + by - usual) ** 2 - (view.crew.tokens - usual) ** 2)
        if not row:
            return self._as_it_is + lasting
        if by < 0:
            return self._of_row(row[:-1]) + lasting
        filled = view.row[slot] if slot is not None and slot < len(row) else None
        seat = filled.player if filled and filled.player is not None else view.seat
        # The new slot is filled in the light of all that has happened, so it seldom does harm.
        if seat == view.seat and not self._outlook.order(row):
            return min(map(self._moving, view.hand), default=self._as_it_is) + lasting
        return self._as_it_is - CARD / 2 + lasting

    def _action(self, card: Card) -> float:
        """Information helps while the row is being filled. All else waits until it is full."""
        view, outlook = self._view, self._outlook
        if view.phase != "filling":
            return self._doing(self._move((_CHOSEN, CarryOut(card)))) + _KEEP_AN_ACTION
        at_stake = self._as_it_is - outlook.node.cost + CARD
        if card.when == "played" and view.crew.turns_taken == 1 and at_stake > 2 * CARD:
            return self._following(self._move((_CHOSEN, CarryOut(card)))) - 1
        return self._as_it_is + CARD
