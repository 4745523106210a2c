"""Writing files so that a failed or interrupted run leaves all earlier output whole."""

import errno
import os
import re
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.model.file_names import file_name
from generator.problems import NaivigationError

_REMEDIES: dict[int | None, str] = {
    errno.ENOSPC: "Make room, or choose",
    errno.EACCES: "You may not write in that folder: change its permissions, or choose",
    errno.EROFS: "That disk is read-only: choose",
}
_IN_USE = (5, 32)  # what Windows says when an open file is renamed
_DRAFT = re.compile(r"\.(?:([1-9]\d{0,8})-)?[0-9a-f]{12}\.part")
_DAY = 24 * 60 * 60


class Output:
    """The files of one job. They wait under other names, and take their places together.

    with Output() as output:
        output.write(folder / "sheets.pdf", pdf)
    """

    def __init__(self, elsewhere: str = "another folder with --out") -> None:
        self._elsewhere = elsewhere
        self._waiting: dict[Path, Path | None] = {}
        self._new_folders: list[Path] = []
        self._swept: set[Path] = set()

    def __enter__(self) -> "Output":
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        try:
            if kind is None:
                self._swap()
        finally:
            self._tidy()

    def write(self, path: Path, data: bytes | str) -> Path:
        with self._explained(path):
            if path.is_dir():
                raise NaivigationError(f"can't write {path}: it is a folder", "move it away")
            missing = [folder for folder in path.parents if not folder.exists()]
            self._new_folders += reversed(missing)
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.parent not in self._swept:
                self._swept.add(path.parent)
                _sweep(path.parent)
            draft = self._waiting[path] = self._waiting.get(path) or _beside(path)
            with draft.open("wb") as file:
                file.write(data.encode() if isinstance(data, str) else data)
                file.flush()
                os.fsync(file.fileno())  # some disks only admit to being full here
        return path

    def remove(self, path: Path) -> None:
        """Drop a file of an earlier run, unless this job writes it too."""
        self._waiting.setdefault(path, None)

    def _swap(self) -> None:
        moves: list[tuple[Path, Path]] = []
        earlier = []
        try:
            # Removals come first: on a disk that ignores case, a stale name may be a new file's.
            for path, draft in sorted(self._waiting.items(), key=lambda it: it[1] is not None):
                with self._explained(path):
                    if path.is_file():
                        earlier.append(_beside(path))
                        moves.append((path, earlier[-1]))
                        path.replace(earlier[-1])
                    if draft:
                        moves.append((draft, path))
                        draft.replace(path)
        except BaseException:
            for source, target in reversed(moves):
                if not source.exists():
                    with suppress(OSError):
                        target.replace(source)
            raise
        self._new_folders.clear()
        for path in earlier:
            with suppress(OSError):
                path.unlink()

    @contextmanager
    def _explained(self, path: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            remedy = _REMEDIES.get(error.errno, "Choose")
            if getattr(error, "winerror", None) in _IN_USE:
                remedy = "Close any program that has the file open, or choose"
            message = f"can't write {path}: {error.strerror or error}"
            hint = f"earlier output is as it was. {remedy} {self._elsewhere}"
            raise NaivigationError(message, hint) from error

    def _tidy(self) -> None:
        for draft in filter(None, self._waiting.values()):
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()


def folder_for(out: Path | str, game_id: str) -> Path:
    return Path(out) / file_name(game_id)


def _beside(path: Path) -> Path:
    return path.with_name(f".{os.getpid()}-{secrets.token_hex(6)}.part")


def _sweep(folder: Path) -> None:
    """Remove the drafts of runs that were killed, and leave those of any that is still going."""
    for path in folder.glob(".*.part"):
        with suppress(OSError):
            if (named := _DRAFT.fullmatch(path.name)) and not _is_wanted(path, named[1]):
                path.unlink()


def _is_wanted(draft: Path, process: str | None) -> bool:
    if sys.platform == "win32":  # where any signal would end that process
        return time.time() - draft.stat().st_mtime < _DAY
    with suppress(ProcessLookupError):
        if process:
            os.kill(int(process), 0)
            return True
    return False
