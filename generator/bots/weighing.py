"""What each answer to a question is likely to cost."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import get_args

from generator.bots.fans import CARD
from generator.bots.guessing import Row
from generator.bots.outlook import Outlook
from generator.engine import choices as answer
from generator.engine.board import Pose
from generator.engine.choices import Choice, Decision
from generator.engine.lookahead import Doings, effects_of
from generator.engine.movement import Step
from generator.engine.row import reordered, targeted
from generator.model import effects as do
from generator.model.cards import Card
from generator.model.lasting import Shield

_KEEP_AN_ACTION = 3 * CARD
"""An action that is kept may do more good later."""
_MOTIONS = frozenset(get_args(do.Motion))
_BRANCHING = frozenset({do.If, do.Choose})
_MARKS: dict[type, str] = {do.Cancel: "cancel", do.Double: "double", do.Invert: "invert"}


class Scales:
    """Weighs the options of one decision, all on the same guesses."""

    __slots__ = ("_decision", "_guesses", "_outlook", "_plain", "_prices", "_row", "_view")

    def __init__(self, outlook: Outlook, decision: Decision) -> None:
        self._outlook, self._decision = outlook, decision
        self._view, self._prices, self._row = outlook.view, outlook.prices, outlook.row
        self._guesses = outlook.guesses(outlook.row)
        self._plain: float | None = None

    def cost(self, choice: Choice) -> float:
        match choice:
            case Step():
                return self._doing((choice,))
            case answer.Branch(effects):
                return self._doing(effects) + self._besides(effects)
            case answer.StandFor(card) | answer.PlayExtra(card):
                return self._card(card)
            case answer.ChangeTokens(by):
                return self._tokens(by)
            case answer.RotateTile(cell, angle):
                return self._rotation(cell, angle)
            case answer.UseAction(card):
                return self._action(card)
            case answer.TakeOffer() | answer.Happen() | answer.Suffer():
                return self._time(choice)
            case answer.SwapSlots() | answer.MarkSlot() | answer.ReplaceCard():
                return self._edit(choice)
            case answer.TakeReward():
                return self._as_it_is - CARD
        return self._as_it_is

    @property
    def _as_it_is(self) -> float:
        if self._plain is None:
            self._plain = self._outlook.cost(self._guesses)
        return self._plain

    def _of_row(self, row: Row) -> float:
        return self._outlook.cost(self._outlook.guesses(row))

    def _doing(self, doings: Doings) -> float:
        """With whatever else the card that is asking has yet to do."""
        doings, slot, spot = doings + self._view.pending, self._decision.slot, self._outlook.spot
        branches = not _BRANCHING.isdisjoint(map(type, doings))
        place = (slot, len(self._row)) if branches and slot is not None else None
        return self._outlook.cost(
            self._guesses, spot.legs(spot.chart.foresight.move(doings, place))
        )

    def _card(self, card: Card) -> float:
        return self._moving(card, self._decision.slot) + self._besides(card.do)

    def _moving(self, card: Card, slot: int | None = None) -> float:
        outlook = self._outlook
        return outlook.cost(self._guesses, outlook.spot.legs(outlook.reading(slot).move(card)))

    def _besides(self, effects: Iterable[do.Effect]) -> float:
        """What the effects add other than by moving, if the best use is made of them."""
        cost = 0.0
        for effect in effects:
            if type(effect) not in _MOTIONS:
                cost += self._prices.effects([effect])
                cost += min(self._uses(effect), default=self._as_it_is) - self._as_it_is
        return cost

    def _uses(self, effect: do.Effect) -> Iterator[float]:
        crew, waiting = self._view.crew, self._outlook.order(self._row)
        match effect:
            case do.Swap():
                pairs = combinations(sorted(waiting), 2)
                pairs_allowed = (p for p in pairs if effect.swap == "any" or p[1] == p[0] + 1)
                yield from (self._edit(answer.SwapSlots(*pair)) for pair in pairs_allowed)
            case do.Cancel(cancel=target) | do.Double(double=target) | do.Invert(invert=target):
                yield from (
                    self._marked(i, _MARKS[type(effect)]) for i in targeted(waiting, target)
                )
            case do.Replace(replace=target):
                for card in dict.fromkeys(self._view.hand):
                    yield from (
                        self._edit(answer.ReplaceCard(i, card)) for i in targeted(waiting, target)
                    )
            case do.Reorder():
                yield self._reordered(waiting, effect)
            case do.Repeat(repeat=which) if crew.carried_out:
                yield self._moving(crew.carried_out[0 if which == "first" else -1])
            case do.Extra(extra="hand"):
                yield from map(self._moving, dict.fromkeys(self._view.hand))
            case do.Extra() if self._view.pile_top:
                yield self._moving(self._view.pile_top)
            case do.Rewind(rewind=to):
                cell, heading, _ = crew.began if to == "round" else crew.before
                yield self._doing((Step(Pose(cell, heading, crew.pose.gauges)),))
            case do.Speedup(speedup=way) if self._row:
                yield self._tokens(1 if way == "add" else -1)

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

    def _reordered(self, slots: list[int], effect: do.Reorder) -> float:
        row = list(self._row)
        for slot, source in zip(slots, reordered(slots, effect), strict=True):
            row[slot] = self._row[source]
        return self._of_row(row)

    def _tokens(self, by: int) -> float:
        """A long row is hard to steer, and a short one is slow."""
        view, row, slot = self._view, self._row, self._decision.slot
        usual = view.board.game.rules.slots
        lasting = CARD * ((view.crew.tokens + by - usual) ** 2 - (view.crew.tokens - usual) ** 2)
        if not row:
            return self._as_it_is + lasting
        if by < 0:
            return self._of_row(row[:-1]) + lasting
        filled = view.crew.row[slot] if slot is not None and slot < len(row) else None
        seat = filled.player if filled and filled.player is not None else view.seat
        # The new slot is filled in the light of all that has happened, so it seldom does harm.
        if seat == view.seat and not self._outlook.order(row):
            return min(map(self._moving, view.hand), default=self._as_it_is) + lasting
        return self._as_it_is - CARD / 2 + lasting

    def _rotation(self, cell: int, angle: int) -> float:
        spot = self._outlook.spot
        sketch = spot.chart.changed(cell, self._view.board.grounds[cell].rotated(angle))
        return self._outlook.cost(self._guesses, [(sketch[spot.pose], 0)]) + CARD / 2

    def _action(self, card: Card) -> float:
        """Information helps while the row is being filled. All else waits until it is full."""
        view = self._view
        if view.phase == "filling":
            side = min(self._prices.effects(card.do) + self._prices.rules(card.lasting), -1)
            harmless = not card.kinds and do.Damage not in card.words
            informs = harmless and card.when == "played" and view.crew.turns_taken == 1
            at_stake = self._as_it_is - self._outlook.spot.cost + CARD
            return self._as_it_is + (side if informs and at_stake > 2 * CARD else CARD)
        if any(isinstance(rule, Shield) for rule in card.lasting):
            return self._outlook.spot.cost + _KEEP_AN_ACTION
        return self._card(card) + _KEEP_AN_ACTION

    def _time(self, choice: answer.TakeOffer | answer.Happen | answer.Suffer) -> float:
        prices, card = self._prices, self._view.crew.time_card
        if isinstance(choice, answer.Suffer):
            price = self._view.board.game.rules.time_per_damage
            return prices.damage(1) if choice.with_ == "health" else prices.time(price)
        assert card
        if isinstance(choice, answer.TakeOffer):
            effects = card.pay + card.do
            return self._doing(effects) + self._besides(effects) + prices.rules(card.lasting)
        if choice.when == "before":
            return self._doing(effects_of(card))
        # A repair with nothing to mend had better wait. Other surprises are best known early.
        return self._as_it_is + (-1 if do.Repair in card.words else 3 * CARD)
