"""Where batches are played: here, on every core, or on a Dask cluster. The results are the same."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass

from generator.playtest.batches import Batch, Results, play_batch
from generator.playtest.cluster import play_on_cluster
from generator.problems import NaivigationError

Progress = Callable[[int, int], None]
"""Told how many games are done, and of how many."""

_MOST_PROCESSES = 61  # Windows can wait for no more


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None
    """Processes. By default, one for each core."""
    scheduler: str | None = None
    """The address of a Dask scheduler, whose workers play in their place."""
    progress: Progress | None = None

    def play(self, batches: Sequence[Batch]) -> list[Results]:
        """In the order of the batches, whichever ends first."""
        results: dict[int, Results] = {}
        done, total = 0, sum(batch.games for batch in batches)
        if self.progress:
            self.progress(done, total)
        for index, result in self._as_they_end(batches):
            results[index] = result
            done += batches[index].games
            if self.progress:
                self.progress(done, total)
        return [results[index] for index in range(len(batches))]

    def _as_they_end(self, batches: Sequence[Batch]) -> Iterator[tuple[int, Results]]:
        if self.scheduler is not None:
            return play_on_cluster(self.scheduler, batches)
        processes = min(self.jobs or _cores(), len(batches))
        if processes <= 1:
            return enumerate(map(play_batch, batches))
        return _play_in_processes(
            min(processes, _MOST_PROCESSES) if os.name == "nt" else processes, batches
        )


def _play_in_processes(processes: int, batches: Sequence[Batch]) -> Iterator[tuple[int, Results]]:
    pool = ProcessPoolExecutor(processes, initializer=_leave_signals_to_the_parent)
    try:
        futures = {pool.submit(play_batch, batch): index for index, batch in enumerate(batches)}
        for future in as_completed(futures):
            yield futures[future], future.result()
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
