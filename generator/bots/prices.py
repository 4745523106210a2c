"""What things other than distance cost a crew, in the survey's tenths of a card."""

from collections.abc import Iterable

from generator.bots import trail as fields
from generator.bots.fans import CARD, DAMAGE
from generator.bots.trail import FIELD, Trail, cell_mask
from generator.engine.view import View
from generator.model import effects as do
from generator.model import lasting
from generator.model.cards import Card
from generator.model.conditions import Count, Standing, within

WRECK = 60 * CARD
_ROUNDS_FOR_A_COLLECTIBLE = 2.5

_HELPS: dict[type, float] = {
    do.Discuss: CARD, do.ShowHands: CARD / 2, do.Draw: CARD, do.Reveal: CARD, do.Extra: CARD / 2,
    lasting.Shield: 2 * CARD, lasting.FaceUp: 2 * CARD, lasting.OpenHands: CARD,
}  # fmt: skip
"""Words whose good can't be seen in the vehicle's path."""


class Prices(dict[Trail, float]):
    """The cost of a round's trail, looked up as `prices[trail & prices.mask]`."""

    def __init__(self, view: View, watched: Iterable[Card]) -> None:
        """`watched` are the cards in force that will judge the round at its end."""
        self._view, crew = view, view.crew
        shields = [law.rule.shield for law in crew.laws if type(law.rule) is lasting.Shield]
        self._cover = max(sum(shields) - crew.shielded, 0)
        self._counts = [count for card in watched if (count := _count_of(card))]
        self._zones = list(self._find_zones()) if crew.gps or view.rival else []
        self.judges_the_path = bool(self._counts or self._zones)
        self.mask = FIELD << fields.DAMAGE | FIELD << fields.REPAIRS
        for shift, _, _ in self._counts:
            self.mask |= FIELD << shift
        for cells, _ in self._zones:
            self.mask |= cells

    def __missing__(self, trail: Trail) -> float:
        damage = max((trail & FIELD) - self._cover, 0)
        cost = self.damage(damage - (trail >> fields.REPAIRS & FIELD))
        for shift, count, card in self._counts:
            if within(count, trail >> shift & FIELD):
                cost += self.effects(card.do) + self.harm(card.do)
        for cells, price in self._zones:
            if trail & cells:
                cost += price
        self[trail] = cost
        return cost

    def damage(self, amount: int) -> float:
        """Each health card is dearer than the one before. A negative amount is a repair."""
        crew = self._view.crew
        if amount < 0:
            mended = range(1, min(-amount, crew.damage) + 1)
            return -sum(_health_card(crew.health + more) for more in mended)
        return sum(_health_card(crew.health - lost) for lost in range(min(amount, crew.health)))

    def time(self, cards: int) -> float:
        """Of losing so many time cards: the less slack, the dearer."""
        view, left = self._view, self._view.crew.time
        if "time" not in view.options:
            return 0
        wanted = _ROUNDS_FOR_A_COLLECTIBLE * (view.needed - view.crew.collected)
        return cards * min(2 * CARD * (wanted / max(left - cards / 2, 0.5)) ** 2, WRECK / 2)

    def harm(self, effects: Iterable[do.Effect]) -> float:
        """Of the damage and repairs that the effects name."""
        amount = 0
        for effect in effects:
            if isinstance(effect, do.Damage | do.Repair):
                amount += effect.damage if isinstance(effect, do.Damage) else -effect.repair
        return self.damage(amount)

    def effects(self, effects: Iterable[object]) -> float:
        """Of whatever the effects do that leaves no trail."""
        cost = 0.0
        for effect in effects:
            cost -= _HELPS.get(type(effect), 0)
            if type(effect) is do.Time:
                cost += self.time(-effect.time)
            elif type(effect) is do.NextRound:
                cost += self.rules(effect.next_round)
            elif type(effect) is do.Gps:
                cost += self._trick(effect)
        return cost

    def rules(self, rules: Iterable[lasting.Lasting]) -> float:
        """Of lasting rules for one round. Most of them hinder."""
        hand = self._view.board.game.rules.hand
        return sum(
            CARD * (hand - rule.hand_limit)
            if isinstance(rule, lasting.HandLimit)
            else -_HELPS.get(type(rule), -1.5 * CARD)
            for rule in rules
        )

    def _verdict(self, effects: tuple[do.Effect, ...], sign: int) -> float:
        """A bonus is worth something, and a penalty costs something, whatever it says."""
        return self.effects(effects) + self.harm(effects) + sign * CARD / 2

    def _trick(self, trick: do.Gps) -> float:
        crew = self._view.crew
        if not crew.gps or trick.gps in crew.gps_tricks or trick.gps == "redraw":
            return 0
        if trick.gps == "bonus":
            missed = crew.good.isdisjoint(crew.entered)
            return self._verdict(_without_tricks(crew.gps.bonus), -1) if missed else 0
        likelihood = 0.25 if crew.bad.isdisjoint(crew.entered) else 1
        return -likelihood * self._verdict(_without_tricks(crew.gps.penalty), 1)

    def _find_zones(self) -> Iterable[tuple[int, float]]:
        crew, rival = self._view.crew, self._view.rival
        if crew.gps and "bonus" not in crew.gps_tricks:
            yield cell_mask(crew.good), self._verdict(crew.gps.bonus, -1)
        if crew.gps and "no-penalty" not in crew.gps_tricks:
            yield cell_mask(crew.bad), self._verdict(crew.gps.penalty, 1)
        if rival and rival.pose.cell not in crew.entered:
            # A collision hurts both, and the other vehicle may well have moved on.
            damage = self._view.board.game.rules.collision_damage
            wins = rival.health <= damage < crew.health
            yield cell_mask([rival.pose.cell]), (-WRECK if wins else self.damage(damage)) / 2


def _without_tricks(effects: tuple[do.Effect, ...]) -> tuple[do.Effect, ...]:
    """A bonus that grants the bonus would be priced for ever."""
    return tuple(effect for effect in effects if not isinstance(effect, do.Gps))


def _health_card(left: int) -> float:
    return WRECK if left == 1 else DAMAGE * (0.6 + 2 / left)


def _count_of(card: Card) -> tuple[int, Count, Card] | None:
    """The field of a trail that decides the card's condition, if one does."""
    match card.condition:
        case Count(count="moves" | "turns" | "damage") as count:
            shifts = {"moves": fields.MOVES, "turns": fields.TURNS, "damage": fields.DAMAGE}
            return shifts[count.count], count, card
        case Standing(standing="same-tile"):
            return fields.MOVES, _STILL, card
    return None


_STILL = Count(count="moves", at_most=0)
