"""What the words on some cards mean, for paper that is read without the rulebook's rulings."""

from collections.abc import Iterable

from generator.core import operations as op
from generator.core import traits
from generator.core.rules import Modify, On
from generator.core.selectors import Cells, Distance, Tally, Within
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.standing import Figure
from generator.text.messages import messages

_MESSAGES = (
    "ruling-next-to", "ruling-repair", "ruling-chosen", "ruling-end-round",
    "ruling-chooser", "ruling-jump", "ruling-names", "module-random",
)  # fmt: skip
_AT_RANDOM = ("random", "edge", "collectible")


def terms(game: Game, cards: Iterable[Card]) -> list[str]:
    """A sentence or two for each word that they take for granted."""
    cards = list(cards)
    used = {_term(part) for part in traits.parts([card.program for card in cards])}
    if any(isinstance(it, Figure) and it.start in _AT_RANDOM for it in cards):
        used.add("module-random")
    return [messages(game)(id) for id in _MESSAGES if id in used]


def _term(part: object) -> str | None:
    match part:
        case Within(reading=Distance(), high=int(steps)) | Cells(within=int(steps)) if steps:
            return "ruling-next-to"
        case Cells(name="near") | op.Step(toward="steepest" | "vehicle"):
            return "ruling-next-to"
        case Modify(key="chooser", value=who) if who != "lot":
            return "ruling-chooser"
        case op.Jump(to=Cells(name=name)) if name not in ("began", "before"):
            return "ruling-jump"
        case op.Mend():
            return "ruling-repair"
        case Modify(key="shield") | Modify(key="immune", value="all" | "card"):
            return "ruling-chosen"
        case op.End(how="round"):
            return "ruling-end-round"
        case Tally(name="twins" | "row") | Modify(key="doubled" | "void" | "inverted"):
            return "ruling-names"
        case op.Set(to="random") | Modify(value="lot" | "random"):
            return "module-random"
    return None


def acts_after_a_round(cards: Iterable[Card]) -> bool:
    rules = traits.every(On, [card.program for card in cards])
    return any(rule.key == "round-end" for rule in rules)
