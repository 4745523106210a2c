"""What a text may assume of its game, and what it calls things."""

from dataclasses import dataclass
from typing import Self

from generator.core.traits import CardKind
from generator.model.cards import Card
from generator.model.driving import Driving, Gauge
from generator.model.game import Game, Terms
from generator.model.rules import Rules
from generator.model.slots import Slots
from generator.wording.gauges import gauge_name


@dataclass(frozen=True, slots=True)
class Voice:
    card: Card
    rules: Rules
    terms: Terms
    driving: Driving | None
    """None for a shared card, which is printed once and must read the same in every game."""
    gauges: tuple[Gauge, ...]

    @classmethod
    def of(cls, game: Game, card: Card) -> Self:
        if card.origin.shared or game.lone:
            return cls(card, game.rules, Terms(), None, ())
        return cls(card, game.rules, game.outline.terms, game.driving, game.gauges)

    @property
    def vehicle(self) -> str:
        return f"the {self.terms.vehicle}"

    @property
    def on_rails(self) -> bool:
        return self.driving is not None and self.driving.network == "rails"

    @property
    def chooser(self) -> str:
        by_player = self.driving is not None and self.driving.chooser == "player"
        own = by_player and self.card.deck == "vehicle"
        return "whoever played this" if own else "the start player"

    def gauge(self, id: str) -> Gauge:
        """The gauge with this id. A deck on its own has none, so any id passes for a scale."""
        known = next((gauge for gauge in self.gauges if gauge.id == id), None)
        return known or Gauge(id=id, name=id.replace("-", " "), max=9)

    def does(self, kind: CardKind) -> tuple[str, str]:
        """What cards of a kind do, said of several and of one."""
        if kind == "gauge":
            what = f"the {gauge_name(self.gauges[0])}" if len(self.gauges) == 1 else "a gauge"
            return f"change {what}", f"changes {what}"
        verb = "move" if kind == "moving" else "turn"
        return verb, f"{verb}s"


_SLOTS = {
    "first": "the **first slot**",
    "last": "the **last slot**",
    "middle": "the **middle slot**",
}


def one_of_slots(slots: Slots) -> str:
    names = {
        "ends": "the **first or last slot**",
        "odd": "an **odd slot**",
        "even": "an **even slot**",
        "all": "**any slot**",
    }
    return (_SLOTS | names).get(str(slots), f"**slot {slots}**")


def all_of_slots(slots: Slots) -> str:
    names = {
        "ends": "the **first and last slots**",
        "odd": "the **odd slots**",
        "even": "the **even slots**",
        "all": "**every slot**",
    }
    return (_SLOTS | names).get(str(slots), f"**slot {slots}**")
