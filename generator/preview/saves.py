"""Noticing that a file was saved."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from watchfiles import Change, watch

from generator.loading.paths import SPREADSHEETS, YAML, files_in
from generator.problems import ContentError

_FONTS = {".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}
_SUFFIXES = {*YAML, *SPREADSHEETS, ".md", ".txt", ".png", ".jpg", ".jpeg", ".svg", ""} | _FONTS
# A deck on its own may lie in a home folder, with a great many folders below it.
_MOST_FOLDERS = 200


def saves(roots: Sequence[Path]) -> Iterator[None]:
    """Yields once as soon as it is watching, then after each save, without end."""
    while True:
        folders = _folders(roots)
        fresh = True
        with suppress(FileNotFoundError):  # One of them has just gone.
            for changes in watch(
                *folders,
                watch_filter=_matters,
                recursive=False,
                debounce=400,
                rust_timeout=200,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ):
                if changes and _folders(roots) != folders:
                    break
                if changes or fresh:
                    yield
                fresh = False


def _matters(change: Change, file: str) -> bool:
    path = Path(file)
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith((".", "~$"))


def _folders(roots: Sequence[Path]) -> list[Path]:
    """The roots and the folders nearest below them. A root that is gone is awaited from above."""
    found = list(dict.fromkeys(root for root in roots if root.is_dir()))
    if not found:
        return [next(folder for folder in roots[0].parents if folder.is_dir())]
    for folder in found:
        with suppress(ContentError, OSError):
            inside = [path for path in files_in(folder) if path.is_dir() and not path.is_symlink()]
            found += inside[: max(_MOST_FOLDERS - len(found), 0)]
    return found
