"""The unit of work: some games on one map. A batch carries all it needs, and reads no file."""

import pickle
import threading
import zlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.bots import BotName, Memory
from generator.dealing import DealError, deal, reshuffled
from generator.garbage import uncollected
from generator.model.game import Game
from generator.model.options import Options
from generator.model.scenery import Scenery
from generator.model.table import Table
from generator.playtest.arms import Arm, Numbers, with_numbers
from generator.playtest.games import Record, play_game, record_of
from generator.playtest.usage import CardKey, Onlooker

_MOST_RESULTS = 150_000
"""A worker forgets its look-ahead once it holds this many results, to bound its memory."""
_GAMES_KEPT = 2
_MOST_VARIANTS = 40
_TRIES_FOR_A_TILE = 30


class Batch(NamedTuple):
    game: bytes
    """From `packed`."""
    bot: BotName
    options: Options
    map: str | Table
    """The seed to deal it from, or a table that is fixed."""
    seeds: tuple[str, ...]
    """One for each game."""
    arms: tuple[Arm | None, ...] = (None,)
    """Each plays every seed. None is the game as it is."""
    watch: tuple[CardKey, ...] = ()
    """The cards whose use is recorded."""
    numbers: Numbers = ()
    """In place of the game's."""

    @property
    def games(self) -> int:
        return len(self.seeds) * len(self.arms)


Results = list[list[Record] | str]
"""For each arm, its games, or the reason why it can't be dealt."""
Player = Callable[[Sequence[Batch]], Iterator[Results]]
"""Gives the results in the order of the batches."""


def packed(game: Game) -> bytes:
    return zlib.compress(pickle.dumps(replace(game, scenery=Scenery(), chapter="")), 1)


def play_batch(batch: Batch) -> Results:
    # Charts are large graphs that die together, so looking for garbage on the way only costs time.
    with uncollected():
        session = _Session(batch, _desk.open(batch.game))
        results = [session.play(arm) for arm in batch.arms]
        session.kept.memory.forget_maps()
    return results


class _Kept(NamedTuple):
    """What a worker keeps from one batch to the next."""

    games: dict[Numbers, Game]
    """They share their cards, and so most of the memory."""
    memory: Memory

    @property
    def is_full(self) -> bool:
        return self.memory.size > _MOST_RESULTS or len(self.games) > _MOST_VARIANTS

    def game(self, numbers: Numbers) -> Game:
        if numbers not in self.games:
            self.games[numbers] = with_numbers(self.games[()], numbers)
        return self.games[numbers]


class _Desk(threading.local):
    """A Dask worker may run several threads."""

    def __init__(self) -> None:
        self._kept: dict[bytes, _Kept] = {}

    def open(self, data: bytes) -> _Kept:
        kept = self._kept.pop(data, None)
        if kept is None or kept.is_full:
            kept = _Kept({(): pickle.loads(zlib.decompress(data))}, Memory())
        self._kept = dict([*self._kept.items(), (data, kept)][-_GAMES_KEPT:])
        return kept


_desk = _Desk()


class _Session:
    def __init__(self, batch: Batch, kept: _Kept) -> None:
        self.batch, self.kept, self.game = batch, kept, kept.game(batch.numbers)
        self._tables: list[Table] = []
        self._played: dict[Hashable, Record] = {}

    def play(self, arm: Arm | None) -> list[Record] | str:
        game = arm.game(self.game) if arm else self.game
        of_tiles = arm is not None and arm.deck == "tiles"
        try:
            if arm and of_tiles:
                tables = self._shuffles(self._deal_showing(game, arm))
            else:
                tables = self._tables = self._tables or self._shuffles(self._deal())
        except DealError as error:
            if not (of_tiles or self.batch.numbers):
                raise
            return error.message
        piles = tuple(map(game.deck, ("vehicle", "gps", *(own.id for own in game.outline.decks))))
        on_top = arm.card if arm else None
        records = []
        for table, seed in zip(tables, self.batch.seeds, strict=True):
            table = arm.table(game, table, seed) if arm else table
            # Leaving out a card that wasn't dealt changes nothing, so many arms share their games.
            key = piles, table, seed, on_top
            if key not in self._played:
                onlooker = Onlooker(self.batch.watch) if self.batch.watch else None
                bot, memory = self.batch.bot, self.kept.memory
                state = play_game(game, table, seed, bot, on_top, memory, onlooker)
                self._played[key] = record_of(state, table, onlooker)
            records.append(self._played[key])
        return records

    def _deal(self) -> Table:
        where = self.batch.map
        return where if isinstance(where, Table) else deal(self.game, self.batch.options, where)

    def _deal_showing(self, game: Game, arm: Arm) -> Table:
        where = self.batch.map
        assert isinstance(where, str)
        return deal_showing(game, self.batch.options, where, [arm.id] if arm.card else [])

    def _shuffles(self, table: Table) -> list[Table]:
        if isinstance(self.batch.map, Table):
            return [table] * len(self.batch.seeds)
        return [reshuffled(self.game, table, seed) for seed in self.batch.seeds]


def deal_showing(game: Game, options: Options, seed: str, tiles: list[str]) -> Table:
    """A table with these tiles on its map, if one turns up soon."""
    for again in range(_TRIES_FOR_A_TILE):
        table = deal(game, options, f"{seed}+{again}" if again else seed)
        if {placed.tile.id for placed in (*table.map, *table.unlaid)}.issuperset(tiles):
            break
    return table
