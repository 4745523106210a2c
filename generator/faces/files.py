"""The art and font files that content names."""

from functools import lru_cache
from pathlib import Path

from generator.drawing.art import Art, read_art
from generator.model.base import Origin, composed
from generator.model.game import Game
from generator.problems import NaivigationError, closest


def locate(name: str, origin: Origin) -> Path:
    """The file, which must lie inside the content's own folder once links are followed.

    Backslashes, the wrong case and accents as Macs store them are forgiven, so folders travel.
    """
    outside = NaivigationError(
        f"'{name}' is outside the content's own folder",
        "copy the file into the folder, and give its path from this file",
    )
    origin = origin.home_of(name)
    written = name.strip().replace("\\", "/")
    if written.startswith("/") or ":" in written:
        raise outside
    try:
        root, path = origin.root.resolve(), origin.folder.resolve()
        for part in filter(None, written.split("/")):
            path = _child(path, part, name).resolve()
            if not path.is_relative_to(root):
                raise outside
        if not path.is_file():
            raise NaivigationError(f"'{name}' is not a file", "give the path of a file")
    except (OSError, ValueError, RuntimeError) as error:
        raise NaivigationError(f"'{name}' can't be opened", "check the path") from error
    return path


def drawing(game: Game, name: str, origin: Origin) -> Art | None:
    """A picture file. One that can't be used is left to the print check."""
    return _drawing(game, name, origin, origin.home_of(name).folder)


@lru_cache(maxsize=1024)
def _drawing(_game: Game, name: str, origin: Origin, _folder: object) -> Art | None:
    # The game is in the key so that a reload sees edited files, and the folder because all
    # origins are equal.
    try:
        return read_art(locate(name, origin))
    except NaivigationError:
        return None


def _child(folder: Path, part: str, name: str) -> Path:
    if part == ".." or (folder / part).exists():
        return folder / part
    there = {_folded(child.name): child for child in sorted(folder.iterdir())}
    if _folded(part) in there:
        return there[_folded(part)]
    near = closest(part, there)
    hint = f"did you mean '{there[near].name}'?" if near else "paths start from this file's folder"
    raise NaivigationError(f"there is no file '{name}'", hint)


def _folded(name: str) -> str:
    return composed(name).lower()
