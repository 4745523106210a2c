"""One game played by bots, and what is kept of it."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from generator.bots import BotName, Memory, make_bot
from generator.chance import Chance
from generator.engine.play import apply, decision, start
from generator.engine.state import Defeat, State
from generator.engine.view import View
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.table import Table
from generator.playtest.usage import DEEDS, CardKey, Onlooker, Usage, key_of

MOST_ROUNDS = 60
"""A game that is still going after so many counts as not won."""

Ending = Literal["collected", "goal", "unfinished"] | Defeat
VICTORIES: tuple[Ending, ...] = "collected", "goal"
Culprit = str | CardKey
"""A kind of harm, or the card, tile, figure or rule that dealt it out in so many words."""


class Record(NamedTuple):
    winner: int | None
    """A crew, from 0."""
    ending: Ending
    rounds: int
    collected: int
    """By the crew that took most."""
    health: int
    """That the first crew has left."""
    harms: dict[Culprit, int]
    """Damage, whether it was paid for with health or with time."""
    blow: Culprit | None
    """What wrecked the vehicle, or lost the game outright."""
    effects: dict[CardKey, int]
    """For each card that came into play, the number of rounds in which it took effect."""
    modules: frozenset[str]
    """Those whose own cards, tiles, figures or rules took effect."""
    usage: Mapping[CardKey, Usage]
    """Of the cards that were watched."""

    @property
    def won(self) -> bool:
        """By the only crew, or by team A."""
        return self.winner == 0

    @property
    def achieved(self) -> bool:
        """Whether any crew did what it set out to. Of two teams, one nearly always wins."""
        return self.ending in VICTORIES


def play_game(
    game: Game,
    table: Table,
    seed: str,
    bot: BotName = "careful",
    on_top: Card | None = None,
    memory: Memory | None = None,
    onlooker: Onlooker | None = None,
) -> State:
    """Play to the end, or until the rounds run out. Any games may share a memory."""
    state, memory = start(game, table, seed, on_top, MOST_ROUNDS), memory or Memory()
    chance = Chance(seed).stream("bot")
    bots = [make_bot(bot, chance.stream(seat), memory) for seat in range(table.options.players)]
    while asked := decision(state):
        choice = bots[asked.seat].choose(View(state, asked.seat), asked)
        if onlooker:
            onlooker.see(state, asked, choice)
        apply(state, choice)
    return state


def record_of(state: State, table: Table, onlooker: Onlooker | None = None) -> Record:
    game, harms, doers = state.game, Counter[Culprit](), {}
    laid = (it for it in (*table.map, *table.unlaid) if it.is_laid and it not in state.unlaid)
    tiles = [placed.tile for placed in laid if placed.tile.simulated]
    laid_out = *tiles, *table.actions, *standing(game)
    rounds: dict[CardKey, set[int]] = {key_of(card): set() for card in laid_out}
    now = 0
    last: dict[str, Culprit] = {}
    for event in state.log:
        kind, card = event.kind, event.card
        if kind == "flip" and event.other:
            rounds.setdefault((event.other.deck, event.other.id), set()).add(now)
        if kind == "round":
            now = event.amount
        elif kind in ("damage", "paid"):
            last["wrecked"] = key_of(card) if card and event.detail == "card" else event.detail
            harms[last["wrecked"]] += 1
        elif kind == "end" and card:
            last["lost"] = key_of(card)
        if card:
            acted = rounds.setdefault((card.deck, card.id), set())
            if kind in DEEDS:
                acted.add(now)
                doers[card.origin.module, card.deck, card.id] = card
    outcome, crew = state.outcome, state.crews[0]
    ending: Ending = outcome.reason if outcome else "unfinished"
    return Record(
        outcome.winner if outcome else None,
        ending,
        # A time deck is found empty as a round begins, and that round is never played.
        min(state.round - (ending == "time"), MOST_ROUNDS),
        max(crew.collected for crew in state.crews),
        len(crew.health) - crew.damage,
        dict(harms),
        last.get(ending),
        {key: len(acted) for key, acted in rounds.items()},
        frozenset(filter(None, (module_of(game, card) for card in doers.values()))),
        onlooker.usage(state) if onlooker else {},
    )


def standing(game: Game) -> list[Card]:
    """The rules and figures that are there all game."""
    return [*game.outline.always, *game.figures]


def module_of(game: Game, card: Card) -> str:
    """The module whose own it is, if any. More or fewer copies of the game's card don't count."""
    return "" if game.original(card) else card.origin.module
