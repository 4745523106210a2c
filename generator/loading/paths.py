"""Finding the files of a folder."""

import os
from pathlib import Path

from generator.problems import Position, refusal

YAML = (".yaml", ".yml")
WORKBOOKS = (".xlsx", ".ods")
SPREADSHEETS = (".csv", ".tsv", *WORKBOOKS)


def files_in(folder: Path) -> list[Path]:
    """In one order on every system, without hidden files and the locks of office programs."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith((".", "~$"))]
    except OSError as error:
        message = f"this folder can't be read: {error.strerror}"
        hint = "check its permissions"
        raise refusal("unreadable", message, Position(str(folder)), hint) from None
    return sorted(paths, key=lambda path: (path.name.casefold(), path.name))


def is_inside(path: Path, root: Path) -> bool:
    """Whether the path is in the folder once every link has been followed."""
    try:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))
    except (OSError, ValueError):
        return False
