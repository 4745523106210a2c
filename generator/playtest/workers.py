"""Where batches are played: here, on every core, or on a Dask cluster. The results are the same."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial

from generator.playtest.batches import Batch, Player, Results, play_batch
from generator.playtest.cluster import cluster_player
from generator.problems import NaivigationError

Progress = Callable[[int, int], None]
"""Told how many games are done, and of how many."""

_MOST_PROCESSES = 61  # Windows can wait for no more


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with what the games that had ended came to."""

    def __init__(self, known: object) -> None:
        self.known = known


class Sitting:
    """Workers that stay, so that what they are given next can depend on their results."""

    def __init__(self, player: Player, progress: Progress | None = None) -> None:
        self._player, self._done = player, 0
        self._progress = progress or (lambda done, total: None)

    def play(self, batches: Sequence[Batch], later: int = 0) -> Iterator[Results]:
        """In the order of the batches. `later` is how many games may follow them."""
        total = self._done + sum(batch.games for batch in batches) + later
        self._progress(self._done, total)
        for batch, results in zip(batches, self._player(batches), strict=True):
            self._done += batch.games
            self._progress(self._done, total)
            yield results


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None
    """Processes. By default, one for each core."""
    scheduler: str | None = None
    """The address of a Dask scheduler, whose workers play in their place."""
    progress: Progress | None = None

    def play(self, batches: Sequence[Batch]) -> list[Results]:
        with self.sitting(len(batches)) as sitting:
            return list(sitting.play(batches))

    @contextmanager
    def sitting(self, most: int) -> Iterator[Sitting]:
        """`most` is how many processes could be kept busy."""
        with self._player(min(self.jobs or _cores(), most)) as player:
            yield Sitting(player, self.progress)

    def _player(self, processes: int) -> AbstractContextManager[Player]:
        if self.scheduler is not None:
            return cluster_player(self.scheduler)
        if processes <= 1:
            return nullcontext(partial(map, play_batch))
        return _in_processes(min(processes, _MOST_PROCESSES) if os.name == "nt" else processes)


@contextmanager
def _in_processes(processes: int) -> Iterator[Player]:
    pool = ProcessPoolExecutor(processes, initializer=_leave_signals_to_the_parent)

    def play(batches: Sequence[Batch]) -> Iterator[Results]:
        # `map` cancels what waits, and a pool whose workers Ctrl-C has ended then trips over that.
        futures = [pool.submit(play_batch, batch) for batch in batches]
        return (future.result() for future in futures)

    try:
        yield play
    except BrokenProcessPool:
        hint = "it may have run out of memory: try fewer with --jobs"
        raise NaivigationError("a process that was playing games was stopped", hint) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_signals_to_the_parent() -> None:
    """Ctrl-C reaches every process. Workers just end, and the parent explains."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _cores() -> int:
    """That this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
