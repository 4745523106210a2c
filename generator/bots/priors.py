"""The unit of cost, and rules of thumb for the operations that a look-ahead passes over."""

from collections.abc import Iterable

from generator.core import operations as op
from generator.core.rules import Modify, On, Rule
from generator.core.selectors import Level
from generator.core.traits import every, travels
from generator.engine.registers import Registers
from generator.model.game import Game

CARD = 10
"""What it costs to need one more common card. All other costs are told in this."""
DAMAGE = 8 * CARD
COLLECTIBLE = 25 * CARD
"""What each one that is still needed costs, beside the way to the nearest."""
FAR = 50 * CARD
"""The distance of a collectible that no way was found to."""
WRECK = 60 * CARD
GOAL = 20 * CARD
"""For each unit by which a count falls short of a goal."""

_NOTES = {"bonus": -CARD / 2, "penalty": CARD / 2, "draw": -CARD}
_SHOWS = {"discuss": -CARD, "reward": -CARD}
_SETTINGS = {
    "shield": -2 * CARD, "face_up": -2 * CARD, "open_hands": -CARD, "immune": -2 * CARD,
    "ignore": -CARD, "no_visits": 6 * CARD, "void": 6 * CARD,
}  # fmt: skip
_HINDRANCE = 1.5 * CARD
"""Of any other lasting rule, for one round."""
_ROUNDS = 3
"""What a rule that lasts is weighed for."""
_MOST = 2000


class Priors:
    def __init__(self, game: Game, registers: Registers) -> None:
        self._game, self._registers = game, registers
        goals = [goal.test for goal in game.outline.goals]
        self._wanted = {level.gauge for level in every(Level, goals)}

    def trail(self, passed: Iterable[op.Op]) -> int:
        """What bots make of the operations, as counts of a trail."""
        registers, cost, trail = self._registers, 0.0, 0
        for operation in passed:
            match operation:
                case op.Spend(cards):
                    trail += (registers.time_lost if cards > 0 else registers.time_won).bits(
                        abs(cards)
                    )
                case op.Impose((Modify("shield", int(amount)),), "round"):
                    trail += registers.cover.bits(amount)
                case _:
                    cost += self._cost(operation)
        return trail + self.charge(cost)

    def charge(self, cost: float) -> int:
        """The trail of a cost, which may be negative."""
        field = self._registers.burden if cost > 0 else self._registers.boon
        return field.bits(min(round(abs(cost)), _MOST))

    def _cost(self, operation: op.Op, flips: bool = True) -> float:
        match operation:
            case op.Note("show", detail):
                return _SHOWS.get(detail, -CARD / 2)
            case op.Note(kind):
                return _NOTES.get(kind, 0)
            case op.Mark("reveal"):
                return -CARD
            case op.Discard("this"):
                return -_ROUNDS * _HINDRANCE
            case op.Run("pile" | "hand"):
                return -CARD / 2
            case op.Impose(rules, span):
                return sum(self._rule(rule, flips) for rule in rules) * (
                    _ROUNDS if span == "game" else 1
                )
            case op.Flip(deck) if flips and deck not in ("gps", "time"):
                cards = self._game.deck(deck)
                costs = [
                    card.count
                    * (self.guess(card.program.do) + sum(map(self._rule, card.program.rules)))
                    for card in cards
                ]
                return sum(costs) / max(sum(card.count for card in cards), 1)
        return 0

    def _rule(self, rule: Rule, flips: bool = False) -> float:
        if isinstance(rule, On):
            # A surprise that moves the vehicle is best known early, and a repair is best left late.
            if rule.key == "last-call":
                return self.guess(rule.do) + (3 * CARD if travels(rule.do) else 0) - 1
            return self.guess(rule.do) / 2
        if isinstance(rule, Modify) and rule.key == "hand_limit":
            return CARD * (self._game.rules.hand - int(rule.value))
        if isinstance(rule, Modify) and rule.key == "extra_hand":
            return -CARD * int(rule.value)
        return _SETTINGS.get(rule.key, _HINDRANCE)

    def guess(self, operations: op.Ops) -> float:
        """At what will be done some other time, when nothing is known of the table."""
        cost = 0.0
        for operation in operations:
            match operation:
                case op.Hurt(amount):
                    cost += DAMAGE * amount
                case op.Mend(amount):
                    cost -= DAMAGE * amount
                case op.Spend(cards):
                    cost += 2 * CARD * cards
                case op.Add(Level(gauge), by) if gauge in self._wanted:
                    cost -= GOAL * by
                case op.End("won" | "lost" as how):
                    cost += WRECK / 2 if how == "lost" else -WRECK / 2
                case op.Repeat(times, do):
                    cost += self.guess(do) * (times if isinstance(times, int) else 1)
                case op.If(_, then, otherwise):
                    cost += self.guess(then) + self.guess(otherwise)
                case op.Choose(branches):
                    cost += min(map(self.guess, branches))
                case op.Roll(branches):
                    cost += sum(map(self.guess, branches)) / len(branches)
                case _:
                    cost += self._cost(operation, flips=False)
        return cost
