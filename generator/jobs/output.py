"""Writing files so that a failed or interrupted run leaves all earlier output whole."""

import errno
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.model.file_names import file_name
from generator.problems import NaivigationError

_REMEDIES: dict[int | None, str] = {
    errno.ENOSPC: "Make room, or choose",
    errno.EACCES: "Close any program that has the file open, or choose",
}


class Output:
    """The files of one job. They wait under other names, and take their places together.

    with Output() as output:
        output.write(folder / "sheets.pdf", pdf)
    """

    def __init__(self, elsewhere: str = "another folder with --out") -> None:
        self._elsewhere = elsewhere
        self._waiting: dict[Path, Path | None] = {}
        self._new_folders: list[Path] = []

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
            for path, draft in self._waiting.items():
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
    return path.with_name(f".{secrets.token_hex(6)}.part")
