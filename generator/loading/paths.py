"""Finding the files that content names, and only inside its own folder."""

import os
import re
import unicodedata
from pathlib import Path

from generator.problems import ContentError, Position, Problem

YAML = (".yaml", ".yml")
SPREADSHEETS = (".csv", ".tsv", ".xlsx")


def files_in(folder: Path) -> list[Path]:
    """In one order on every system, without hidden files and the locks of office programs."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    except OSError as error:
        message = f"this folder can't be read: {error.strerror}"
        problem = Problem("unreadable", message, Position(str(folder)), "check its permissions")
        raise ContentError([problem]) from None
    return sorted(paths, key=lambda path: (_plain(path.name), path.name))


def is_inside(path: Path, root: Path) -> bool:
    """Whether the path is in the folder once every link has been followed."""
    try:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))
    except (OSError, ValueError):
        return False


def locate(typed: str, folder: Path, position: Position | None) -> str:
    """A picture's or a font's path as it is on this disk, whichever system it was typed on."""
    path = typed.strip().replace("\\", "/")
    if not re.match(r"/|[A-Za-z]:|[A-Za-z]+://", path) and is_inside(folder / path, folder):
        path = _as_on_disk(path, folder)
        if is_inside(folder / path, folder):
            return path
    hint = "copy the file into that folder, and write its path from there, like art/rocket.png"
    message = f"'{typed[:200]}' is outside the folder of this file"
    raise ContentError([Problem("outside-folder", message, position, hint)])


def _as_on_disk(path: str, folder: Path) -> str:
    """Windows and macOS ignore the case of names, so a game made there counts on that."""
    found = folder
    try:
        if (folder / path).exists():
            return path
        for part in Path(path).parts:
            if not is_inside(found, folder):
                return path
            found = next(file for file in files_in(found) if _plain(file.name) == _plain(part))
    except (OSError, ContentError, StopIteration):
        return path  # The print check says that it is missing.
    return found.relative_to(folder).as_posix()


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
