"""Every word on a card, with the place where it is written."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from generator.core import traits
from generator.core.slots import SlotChoice
from generator.model.base import KeyPath
from generator.model.cards import Card, Need, TimeCard
from generator.model.driving import Gauge
from generator.model.findings import Finding
from generator.model.game import Game
from generator.model.standing import is_cargo
from generator.model.words import Behaviour, Effect, Lasting, words_in
from generator.problems import Severity

Moment = Literal["before", "filling", "row", "between", "after"]
"""Before the first turn, while the row is filled, while it is carried out, or after that.

An event happens `between`: before or after, by choice.
"""
_MOMENTS: dict[str, Moment] = {
    "setup": "before",
    "round-start": "before",
    "played": "filling",
    "round-end": "after",
}


@dataclass(frozen=True)
class Use:
    game: Game
    card: Card
    word: Behaviour
    holder: KeyPath
    """The path of the mapping that the word is written in."""
    around: tuple[Behaviour, ...] = ()
    """The words that it stands inside, outermost first."""

    @property
    def key(self) -> str | int:
        """The card's own key that it stands under, such as `do` or `while`."""
        return self.holder[0]

    @property
    def when(self) -> str:
        """The event that it waits for."""
        triggers = (getattr(word, "when", None) for word in reversed(self.around))
        as_flipped = self.key == "do" and is_cargo(self.card)
        return next(filter(None, triggers), "revealed" if as_flipped else self.card.when)

    @property
    def moment(self) -> Moment:
        """When in the round it is done or asked. A rule's condition may be asked at any time."""
        card, waits = self.card, any(hasattr(word, "when") for word in self.around)
        if not waits:
            of_a_rule = any(isinstance(word, Lasting) for word in self.around)
            if of_a_rule or self.key == "enter_if" or (self.key == "if" and not card.effects):
                return "row"
            if self.key in ("bonus", "penalty"):
                return "after"
            if isinstance(card, TimeCard) and card.kind != "rule":
                return "between" if card.kind == "event" else "before"
        return _MOMENTS.get(self.when, "row")

    @property
    def span(self) -> str:
        """For a lasting rule, the word or the key that says how long it lasts."""
        holders = (word.word for word in reversed(self.around) if isinstance(word, Effect))
        return next(holders, "while")

    @cached_property
    def parts(self) -> set[object]:
        """What the word lowers to, less what the words inside it do."""
        inner = [part.lower() for _, part in self.word.parts()]
        return set(traits.parts(self.word.lower())).difference(traits.parts(inner))

    @property
    def is_sent(self) -> bool:
        """Whether a figure does it, in place of the vehicle."""
        by_itself = self.card.deck == "figures" and self.card.when != "meet"
        return by_itself or any(word.word in ("send", "send_one") for word in self.around)

    def gauge(self, id: object) -> Gauge | None:
        """The gauge with this id. A deck on its own can count on none."""
        return self.game.gauge(id) if isinstance(id, str) and not self.game.lone else None

    def error(
        self, code: str, message: str, hint: str, key: str = "", severity: Severity = "error"
    ) -> Finding:
        """At the word's value, or at another of its keys."""
        return Finding(code, (*self.holder, key or self.word.word), message, hint, severity)

    def warning(self, code: str, message: str, hint: str, key: str = "") -> Finding:
        return self.error(code, message, hint, key, "warning")

    def check_not_zero(self, value: object) -> Iterator[Finding]:
        if value == 0:
            message = f"has a '{self.word.word}' of 0, which changes nothing"
            yield self.warning("never-acts", message, "write another number, or remove it")

    def check_needs(self, need: Need) -> Iterator[Finding]:
        if need not in (self.card.deck, *self.card.needs):
            message = f"uses the {need} deck, but would be dealt without it too"
            yield self.error("missing-needs", message, f"add needs: {need}")

    def check_changes_a_tile(self, place: str) -> Iterator[Finding]:
        if place in ("hole", "collectible"):
            message = f"would change a {place}, which '{self.word.word}' always leaves alone"
            yield self.warning("never-acts", message, "name another place, such as ahead")

    def check_slots(self, slots: SlotChoice, key: str = "") -> Iterator[Finding]:
        if isinstance(slots, int) and slots > self.game.rules.max_slots:
            yield self.bad_slots(f"names slot {slots}, which no row has", key)

    def bad_slots(self, message: str, key: str = "") -> Finding:
        rules = self.game.rules
        hint = f"a row has {rules.min_slots} to {rules.max_slots} slots"
        return self.error("bad-slots", message, hint, key)

    def check_not_ruinous(self, stops_all_driving: bool) -> Iterator[Finding]:
        for_good = self.card.deck in ("health", "rules") and self.key == "while"
        limited = self.around or (self.card.deck == "rules" and self.card.condition)
        if stops_all_driving and for_good and not limited:
            message = "leaves the players no way to drive for the rest of the game"
            yield self.warning("ruinous", message, "name some slots only, such as 'first'")


def uses(game: Game, card: Card) -> Iterator[Use]:
    for name, field in type(card).model_fields.items():
        if name in card.model_fields_set:
            for path, word in words_in(getattr(card, name), (field.alias or name,)):
                yield from _within(Use(game, card, word, path))


def _within(use: Use) -> Iterator[Use]:
    yield use
    for path, part in use.word.parts():
        around = (*use.around, use.word)
        yield from _within(replace(use, word=part, holder=use.holder + path, around=around))
