"""What a run of games comes to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.model.cards import EXPANSIONS, Card
from generator.model.game import Game
from generator.model.options import Options
from generator.playtest.games import Culprit, Ending, Record, module_of, standing
from generator.playtest.intervals import Groups, Interval, mean, rate_interval
from generator.playtest.usage import key_of

Maps = Sequence[Sequence[Record]]
"""Games, grouped by map."""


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
    harms: dict[Culprit, int]
    """Most first."""
    blows: dict[Culprit, int]
    """Games, by what ended them in defeat. Most first."""
    narrow_wins: int
    narrow_defeats: int
    cards: tuple[Activity, ...]
    """Those that can be simulated, and dealt with these options. Rules and figures too."""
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


def summarise(game: Game, options: Options, maps: Maps) -> Summary:
    records = [record for some in maps for record in some]
    lengths = Counter((record.rounds, record.won) for record in records)
    harms = Counter[Culprit]()
    for record in records:
        harms.update(record.harms)
    actors = [card for card in (*in_play(game, options), *standing(game)) if can_act(card)]
    acting = {module_of(game, card) for card in actors}
    modules = [module.id for module in game.modules if module.id in acting]
    crews = range(options.crews)
    return Summary(
        len(records),
        len(maps),
        tuple(rate_of([[one.winner == crew for one in some] for some in maps]) for crew in crews),
        sum(record.rounds for record in records) / len(records),
        sum(record.collected for record in records) / len(records),
        {n: (lengths[n, True], lengths[n, False]) for n in sorted({n for n, _ in lengths})},
        dict(Counter(record.ending for record in records).most_common()),
        dict(harms.most_common()),
        dict(Counter(record.blow for record in records if record.blow).most_common()),
        sum(map(is_narrow_win, records)),
        sum(is_narrow_defeat(game, record) for record in records),
        tuple(activity_of(card, records) for card in {key_of(c): c for c in actors}.values()),
        {id: sum(id in record.modules for record in records) for id in modules},
    )


def rate_of(wins: Groups) -> Rate:
    return Rate(sum(map(sum, wins)), mean(wins), rate_interval(wins))


def is_narrow_win(record: Record) -> bool:
    return record.won and record.health == 1


def is_narrow_defeat(game: Game, record: Record) -> bool:
    """For one crew."""
    return not record.won and record.collected >= max(game.rules.collectibles - 1, 1)


def activity_of(card: Card, records: Sequence[Record]) -> Activity:
    key = key_of(card)
    rounds = [record.effects[key] for record in records if key in record.effects]
    damage = sum(record.harms.get(key, 0) for record in records)
    return Activity(card, len(rounds), sum(map(bool, rounds)), sum(rounds), damage)


def in_play(game: Game, options: Options) -> list[Card]:
    """The cards and tiles that these options can deal."""
    unused = {deck for deck, need in EXPANSIONS.items() if need not in options}
    return [card for card in game.cards() if card.deck not in unused and options.allow(card)]


def can_act(card: Card) -> bool:
    """A tile or a figure may also count just by being there."""
    return bool(card.do) if card.deck in ("tiles", "figures") else card.simulated
