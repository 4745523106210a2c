"""Cutting a playtest into batches. The cut depends on the seed and the number of games alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.bots import BotName
from generator.dealing import reshuffled
from generator.model.game import Game
from generator.model.options import Options
from generator.model.table import Table
from generator.playtest.arms import Arm
from generator.playtest.batches import Batch, packed
from generator.playtest.games import Record
from generator.playtest.usage import CardKey
from generator.playtest.workers import Workers

# Dealing and surveying a map costs as much as a game or two, so games share maps. But intervals
# can only allow for the differences between maps if there are enough of them.
_MOST_ON_A_MAP = 10
_FEWEST_MAPS = 20
# In a pair, most of what the map does cancels out.
_MOST_PAIRS_ON_A_MAP = 20
_FEWEST_PAIRED_MAPS = 10


@dataclass(frozen=True)
class Trial:
    game: Game
    options: Options
    games: int
    seed: str
    bot: BotName = "careful"
    table: Table | None = None
    """If there is one, every game is played on it, and only the piles are shuffled anew."""

    def batches(
        self,
        options: Options | None = None,
        arms: Sequence[Arm | None] = (None,),
        span: range | None = None,
        watch: tuple[CardKey, ...] = (),
    ) -> list[Batch]:
        """Other options may switch more on, and leave the maps and the seeds as they are.

        A `span` is the next games of a run of pairs that may go on. Its maps are its own.
        """
        options = options or self.options
        if span is None:
            span, size = range(self.games), min(self.games // _FEWEST_MAPS, _MOST_ON_A_MAP) or 1
        else:
            size = min(span.stop // _FEWEST_PAIRED_MAPS, _MOST_PAIRS_ON_A_MAP) or 1
        size = _MOST_ON_A_MAP if self.table else size
        table, since = self.fixed_table(options), f" from {span.start}" if span.start else ""
        return [
            Batch(
                self.packed,
                self.bot,
                options,
                table or f"{self.seed}/map {first // size + 1}{since}",
                tuple(f"{self.seed}/{n + 1}" for n in span[first : first + size]),
                tuple(arms),
                watch,
            )
            for first in range(0, len(span), size)
        ]

    def fixed_table(self, options: Options) -> Table | None:
        """With the decks of any expansion that it lacks."""
        if self.table is None or options == self.table.options:
            return self.table
        fresh = reshuffled(self.game, replace(self.table, options=options), self.seed)
        time = self.table.time if "time" in self.table.options else fresh.time
        actions = self.table.actions or fresh.actions
        return replace(self.table, options=options, time=time, actions=actions)

    def by_map(self, played: Sequence[list[Record]]) -> list[list[Record]]:
        """The batches' records, grouped by map."""
        return [[record for some in played for record in some]] if self.table else list(played)

    @cached_property
    def packed(self) -> bytes:
        return packed(self.game)


def play_tables(
    game: Game, tables: Sequence[Table], seeds: Sequence[str], workers: Workers
) -> list[list[Record]]:
    """For each table, a game of careful bots for each seed."""
    data, size = packed(game), 2 * _MOST_ON_A_MAP
    cuts = [tuple(seeds[first : first + size]) for first in range(0, len(seeds), size)]
    batches = [Batch(data, "careful", t.options, t, cut) for t in tables for cut in cuts]
    results = iter(workers.play(batches))
    return [[record for _ in cuts for record in records_of(next(results)[0])] for _ in tables]


def records_of(result: list[Record] | str) -> list[Record]:
    """Of the game as it is. If that can't be dealt, the batch has already failed."""
    assert not isinstance(result, str)
    return result
