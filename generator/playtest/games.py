"""One game played by bots, and what is kept of it."""

from collections import Counter
from typing import Literal, NamedTuple, get_args

from generator.bots import BotName, Memory, make_bot
from generator.chance import Chance
from generator.engine.events import Deed
from generator.engine.play import apply, decision, start
from generator.engine.state import Defeat, State
from generator.engine.view import View
from generator.model.cards import Card, DeckName
from generator.model.game import Game
from generator.model.table import Table

MOST_ROUNDS = 60
"""A game that is still going after so many counts as not won."""

CardKey = tuple[DeckName, str]
Ending = Literal["collected", "goal", "unfinished"] | Defeat

_DEEDS = frozenset(get_args(Deed))


class Record(NamedTuple):
    winner: int | None
    """A crew, from 0."""
    ending: Ending
    rounds: int
    collected: int
    """By the crew that took most."""
    harms: dict[str, int]
    """Damage by its cause, whether it was paid for with health or with time."""
    hurt_by: dict[CardKey, int]
    """The part of it that cards and tiles dealt out in so many words."""
    effects: dict[CardKey, int]
    """For each card that came into play, the number of rounds in which it took effect."""
    modules: frozenset[str]
    """Those whose own cards, tiles, figures or rules took effect."""

    @property
    def won(self) -> bool:
        """By the only crew, or by team A."""
        return self.winner == 0


def play_game(
    game: Game,
    table: Table,
    seed: str,
    bot: BotName = "careful",
    on_top: Card | None = None,
    memory: Memory | None = None,
) -> State:
    """Play to the end, or until the rounds run out. Any games may share a memory."""
    state, memory = start(game, table, seed, on_top, MOST_ROUNDS), memory or Memory()
    chance = Chance(seed).stream("bot")
    bots = [make_bot(bot, chance.stream(seat), memory) for seat in range(table.options.players)]
    while asked := decision(state):
        apply(state, bots[asked.seat].choose(View(state, asked.seat), asked))
    return state


def record_of(state: State, table: Table) -> Record:
    harms, hurt_by = Counter[str](), Counter[CardKey]()
    laid_out = [placed.tile for placed in table.map if placed.tile.simulated] + list(table.actions)
    rounds: dict[CardKey, set[int]] = {(card.deck, card.id): set() for card in laid_out}
    now, doers = 0, {}
    for event in state.log:
        kind, card = event.kind, event.card
        if kind == "flip" and event.other:
            rounds.setdefault((event.other.deck, event.other.id), set()).add(now)
        if kind == "round":
            now = event.amount
        elif kind in ("damage", "paid"):
            harms[event.detail] += 1
            if card and event.detail == "card":
                hurt_by[card.deck, card.id] += 1
        if card:
            acted = rounds.setdefault((card.deck, card.id), set())
            if kind in _DEEDS:
                acted.add(now)
                doers[card.origin.module, card.deck, card.id] = card
    outcome = state.outcome
    # A time deck is found empty as a round begins, and that round is never played.
    played = state.round - (outcome is not None and outcome.reason == "time")
    return Record(
        outcome.winner if outcome else None,
        outcome.reason if outcome else "unfinished",
        min(played, MOST_ROUNDS),
        max(crew.collected for crew in state.crews),
        dict(harms),
        dict(hurt_by),
        {key: len(acted) for key, acted in rounds.items()},
        frozenset(filter(None, (module_of(state.game, card) for card in doers.values()))),
    )


def module_of(game: Game, card: Card) -> str:
    """The module whose own it is, if any. More or fewer copies of the game's card don't count."""
    return "" if game.original(card) else card.origin.module
