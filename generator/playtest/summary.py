"""What a run of games comes to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.model.cards import EXPANSIONS, Card
from generator.model.game import Game
from generator.model.options import Options
from generator.playtest.games import CardKey, Ending, Record, module_of
from generator.playtest.intervals import Interval, rate_interval


class Rate(NamedTuple):
    wins: int
    share: float
    interval: Interval


class Activity(NamedTuple):
    """How much a card did."""

    card: Card
    dealt: int
    """Games in which it came into play."""
    acted: int
    """Games in which it took effect."""
    rounds: int
    """Rounds in which it took effect, in all."""
    damage: int
    """That it dealt out in so many words."""


@dataclass(frozen=True)
class Summary:
    games: int
    maps: int
    sides: tuple[Rate, ...]
    """The crew's wins, or each team's."""
    mean_rounds: float
    mean_collected: float
    lengths: dict[int, tuple[int, int]]
    """For each number of rounds, the games that the first side won, and the others."""
    endings: dict[Ending, int]
    harms: dict[str, int]
    """Most first."""
    cards: tuple[Activity, ...]
    """Those that can be simulated, and dealt with these options."""
    modules: dict[str, int]
    """For each module that brings something that can act, the games in which that took effect."""

    @property
    def won(self) -> Rate:
        return self.sides[0]

    @property
    def unfinished(self) -> int:
        return self.endings.get("unfinished", 0)

    @property
    def draws(self) -> int:
        """In team play, the games that both sides lost at once."""
        teams = len(self.sides) > 1
        return teams * (self.games - self.unfinished - sum(side.wins for side in self.sides))

    @property
    def idle(self) -> list[Activity]:
        """The cards that came into play and never took effect."""
        return [use for use in self.cards if use.dealt and not use.acted]


def summarise(game: Game, options: Options, maps: Sequence[Sequence[Record]]) -> Summary:
    records = [record for some in maps for record in some]
    lengths = Counter((record.rounds, record.won) for record in records)
    harms = Counter[str]()
    for record in records:
        harms.update(record.harms)
    actors = [card for card in (*in_play(game, options), *standing(game)) if _can_act(card)]
    acting = {module_of(game, card) for card in actors}
    modules = [module.id for module in game.modules if module.id in acting]
    return Summary(
        len(records),
        len(maps),
        tuple(rate_of(maps, crew) for crew in range(options.crews)),
        sum(record.rounds for record in records) / len(records),
        sum(record.collected for record in records) / len(records),
        {n: (lengths[n, True], lengths[n, False]) for n in sorted({n for n, _ in lengths})},
        dict(Counter(record.ending for record in records).most_common()),
        dict(harms.most_common()),
        tuple(activity_of(card, records) for card in in_play(game, options) if _can_act(card)),
        {id: sum(id in record.modules for record in records) for id in modules},
    )


def rate_of(maps: Sequence[Sequence[Record]], crew: int = 0) -> Rate:
    wins = [[int(record.winner == crew) for record in some] for some in maps]
    total = sum(map(sum, wins))
    return Rate(total, total / sum(map(len, wins)), rate_interval(wins))


def activity_of(card: Card, records: Sequence[Record]) -> Activity:
    key: CardKey = card.deck, card.id
    rounds = [record.effects[key] for record in records if key in record.effects]
    damage = sum(record.hurt_by.get(key, 0) for record in records)
    return Activity(card, len(rounds), sum(map(bool, rounds)), sum(rounds), damage)


def in_play(game: Game, options: Options) -> list[Card]:
    """The cards and tiles that these options can deal."""
    unused = {deck for deck, need in EXPANSIONS.items() if need not in options}
    return [card for card in game.cards() if card.deck not in unused and options.allow(card)]


def standing(game: Game) -> list[Card]:
    """The rules and figures that are there all game."""
    return [*game.outline.always, *game.figures]


def _can_act(card: Card) -> bool:
    return bool(card.do) if card.deck == "tiles" else card.simulated
