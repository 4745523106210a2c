"""Playing batches on a Dask cluster. Dask plays a lost worker's batches again on another."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from importlib.metadata import version
from typing import Any

from generator.playtest.batches import Batch, Player, Results, play_batch
from generator.problems import NaivigationError, OptionError

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 60
"""How long a cluster may be without any worker."""


@contextmanager
def cluster_player(address: str) -> Iterator[Player]:
    dask = _import_dask()
    with _connect(dask, address) as client:
        try:
            _wait_for_a_worker(client, address)
            _check_versions(client)
            yield partial(_play, client, address, {})
        except (OSError, dask.CancelledError, dask.KilledWorker) as error:
            message = f"the cluster at {address} failed: {_first_line(error)}"
            raise NaivigationError(message, "see its log, or leave --scheduler out") from None


def _play(
    client: Any, address: str, games: dict[bytes, Any], batches: Sequence[Batch]
) -> Iterator[Results]:
    # A game is sent once, as a task of its own: scattered data would be lost with its worker.
    for game in {batch.game for batch in batches} - games.keys():
        games[game] = client.submit(bytes, game)
    waiting = deque(
        client.submit(_play_with, games[batch.game], _Sealed(batch), pure=False)
        for batch in batches
    )
    while waiting:
        try:
            results = waiting[0].result(timeout=CONNECT_SECONDS)
        except TimeoutError:
            _wait_for_a_worker(client, address)
        else:
            waiting.popleft()
            yield results


class _Sealed:
    """Dask looks into tuples for tasks and futures, and would take a batch apart."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch._replace(game=b"")


def _play_with(game: bytes, sealed: _Sealed) -> Results:
    return play_batch(sealed.batch._replace(game=game))


def _import_dask() -> Any:
    try:
        return import_module("distributed")
    except ImportError:
        hint = 'install the cluster extra, as in: pip install ".[cluster]"'
        raise NaivigationError("--scheduler needs Dask, which is not installed", hint) from None


def _connect(dask: Any, address: str) -> Any:
    hint = "give the address that `dask scheduler` prints, such as tcp://127.0.0.1:8786"
    if not address.strip():
        raise OptionError("--scheduler needs an address", hint)
    try:
        return dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError) as error:
        message = f"'{address}' is not a scheduler's address: {_first_line(error)}"
        raise OptionError(message, hint) from None
    except (OSError, RuntimeError):
        raise NaivigationError(f"no Dask scheduler answers at {address}", hint) from None


def _wait_for_a_worker(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
    except TimeoutError:
        message = f"the cluster at {address} has had no worker for {PATIENCE_SECONDS} seconds"
        raise NaivigationError(message, f"start one with: dask worker {address}") from None


def _check_versions(client: Any) -> None:
    """Another release may deal or play differently, and the seed would no longer fix the result."""
    ours = version("naivigation")
    for worker, theirs in client.run(version, "naivigation", on_error="return").items():
        if theirs != ours and not isinstance(theirs, OSError):
            has = f"naivigation {theirs}" if isinstance(theirs, str) else "no naivigation"
            hint = f"install naivigation {ours} on the scheduler and on every worker"
            raise NaivigationError(f"the worker at {worker} has {has}", hint)


def _first_line(error: BaseException) -> str:
    return (str(error).splitlines() or [type(error).__name__])[0]
