"""How bots use the cards that are on trial: how long they hold them, where they play them, and
what they choose."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import get_args

from generator.core.operations import Ops
from generator.engine import choices
from generator.engine.choices import Choice, Decision
from generator.engine.events import Deed
from generator.engine.state import State
from generator.model.cards import Card, DeckName, VehicleCard
from generator.model.game import Game
from generator.model.words import lowered
from generator.text.markup import plain
from generator.wording.cards import behaviour_text
from generator.words.effects.choose import Choose

CardKey = tuple[DeckName, str]
EVERY_CARD: CardKey = "", ""
"""Under it are `held` and `slots` for all the cards of the hands, to set one's beside."""
DEEDS = frozenset(get_args(Deed))

_COMPASS = "north", "east", "south", "west"
_WAYS = "ahead", "half right", "right", "back right", "back", "back left", "left", "half left"
"""Clockwise from the heading."""


def key_of(card: Card) -> CardKey:
    return card.deck, card.id


@dataclass(slots=True)
class Usage:
    held: int = 0
    """Copies in a hand as a round's play began, over all rounds."""
    slots: Counter[int] = field(default_factory=Counter)
    """Plays, by their slot from 0."""
    turned_up: int = 0
    wasted: int = 0
    """The times that it was turned up, and did nothing."""
    in_force: int = 0
    """Rounds."""
    dormant: int = 0
    """The rounds in which it was in force, and did nothing."""
    choices: Counter[str] = field(default_factory=Counter)
    """Among what the card offers."""
    ways: Counter[str] = field(default_factory=Counter)
    """Choices of where a step or a turn ends."""

    @property
    def taken(self) -> Counter[str]:
        """A card's own choices are not mixed with those of the steps that follow them."""
        return self.choices or self.ways

    @property
    def plays(self) -> int:
        return self.slots.total()

    @property
    def wait(self) -> float | None:
        """Rounds in a hand for each play."""
        return self.held / self.plays if self.plays else None

    @property
    def idle_share(self) -> float | None:
        """Of its chances to act."""
        if self.turned_up:
            return self.wasted / self.turned_up
        return self.dormant / self.in_force if self.in_force else None


def summed(usages: Iterable[Usage]) -> Usage:
    total, names = Usage(), [part.name for part in fields(Usage)]
    for usage in usages:
        for name in names:
            setattr(total, name, getattr(total, name) + getattr(usage, name))
    return total


class Onlooker:
    """Follows some cards through one game."""

    def __init__(self, cards: Iterable[CardKey]) -> None:
        self._usage = {key: Usage() for key in (*cards, EVERY_CARD)}
        self._in_force: dict[CardKey, set[int]] = defaultdict(set)
        self._round = 0

    def see(self, state: State, asked: Decision, choice: Choice) -> None:
        """Before the choice is applied."""
        usage = self._usage
        if asked.card and key_of(asked.card) in usage and asked.question != "damage":
            own = usage[key_of(asked.card)]
            if isinstance(choice, choices.Landing):
                own.ways[_way_called(state, choice)] += 1
            else:
                own.choices[_called(state, asked.card, asked, choice)] += 1
        if asked.question == "play" and state.round != self._round:
            self._round = state.round
            held = [key_of(card) for hand in state.hands for card in hand]
            usage[EVERY_CARD].held += len(held)
            for key in filter(usage.__contains__, held):
                usage[key].held += 1
            for law in (law for crew in state.crews for law in crew.laws):
                if law.card:
                    self._in_force[key_of(law.card)].add(state.round)

    def usage(self, state: State) -> dict[CardKey, Usage]:
        """Once the game is over."""
        usage, now = self._usage, 0
        turned: list[tuple[CardKey, int, int, int | None]] = []
        did: set[tuple[CardKey, int, int, int | None]] = set()
        for event in state.log:
            now = event.amount if event.kind == "round" else now
            if event.card is None:
                continue
            key = key_of(event.card)
            if event.kind == "play" and event.seat is not None and event.slot is not None:
                for each in filter(usage.__contains__, (key, EVERY_CARD)):
                    usage[each].slots[event.slot] += 1
            elif key in usage and event.kind == "turn-up":
                turned.append((key, now, event.crew, event.slot))
            elif key in usage and event.kind in DEEDS:
                # These name another slot than the card's own, or none: any copy may have done them.
                own = event.kind not in ("swap", "mark", "replace") and event.card.when != "played"
                did.add((key, now, event.crew, event.slot if own else None))
        for turn in turned:
            usage[turn[0]].turned_up += 1
            usage[turn[0]].wasted += did.isdisjoint((turn, (*turn[:3], None)))
        for key in usage.keys() & self._in_force.keys():
            acted = {number for doer, number, *_ in did if doer == key}
            usage[key].in_force = len(self._in_force[key] | acted)
            usage[key].dormant = len(self._in_force[key] - acted)
        return usage


def _called(state: State, card: Card, asked: Decision, choice: Choice) -> str:
    match choice:
        case choices.Decline() | choices.Branch(do=()):
            return "leave it"
        case choices.Branch() if asked.question == "event":
            return "after the row" if asked.options.index(choice) else "before the row"
        case choices.Branch(do=do) if asked.question == "branch":
            return _branch_text(state.game, card, do) or f"option {asked.options.index(choice) + 1}"
        case choices.StandFor(card=other) | choices.PlayExtra(card=other):
            return other.name
        case choices.ChangeTokens(by=by):
            return "a longer row" if by > 0 else "a shorter row"
    return "use it"


@lru_cache(maxsize=256)
def _branch_text(game: Game, card: Card, do: Ops) -> str:
    forks = (effect.choose for effect in card.effects if isinstance(effect, Choose))
    for branch in (branch for fork in forks for branch in fork if lowered(branch) == do):
        text = plain(behaviour_text(game, VehicleCard(name=card.name, id=card.id, do=branch)))
        return ", ".join(part[:1].lower() + part[1:] for part in text.rstrip(".").split(". "))
    return ""


def _way_called(state: State, landing: choices.Landing) -> str:
    assert state.asked
    cause = state.asked[0]
    heading = state.crews[cause.crew].pose.heading
    if cause.manner.figure is not None:
        if landing.side is None:
            return "turn a figure" if landing.cell is None else "a tile for a figure"
        return f"move a figure {_COMPASS[landing.side // 90]}"
    if landing.side is not None:
        return f"step {_WAYS[(landing.side - heading) % 360 // 45]}"
    if landing.harm:
        return "crash"
    if landing.cell is not None or landing.heading is None:
        return "a tile to go to"
    angle = 180 - (180 + heading - landing.heading) % 360
    turn = f"turn {abs(angle)}° {'left' if angle < 0 else 'right'}"
    return {0: "don't turn", 180: "turn around"}.get(angle, turn)
