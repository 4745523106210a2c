"""Starting a game folder."""

import json
import re
from pathlib import Path
from string import Template

from generator.bundle import DEFAULT_GAME, TEMPLATES
from generator.jobs.output import Output
from generator.loading import built_in_games, find_source, load
from generator.loading.folders import is_game, role_of
from generator.loading.modules import is_taken
from generator.loading.paths import YAML, files_in, is_inside
from generator.loading.schema import json_schema
from generator.loading.text import read_bytes, read_text
from generator.model.base import slug
from generator.model.game import Outline
from generator.problems import ContentError, NaivigationError, OptionError, errors, suggest
from generator.text.fonts import typeface

SCHEMA = "naivigation.schema.json"
_FOR_EDITORS = "# yaml-language-server: $schema="


def new_game(
    folder: Path, base: str | None = None, copy: str | None = None, module: bool = False
) -> list[Path]:
    """Make a game that extends a built-in one, a copy of any game, or a module. Gives its files."""
    if copy and module:
        raise OptionError("--copy makes a game, so it can't go with --module", "choose one")
    if base and copy:
        hint = "--base adds to a game, and --copy starts from all of its files"
        raise OptionError("choose either --base or --copy", hint)
    if folder.is_symlink() or folder.is_file() or (folder.is_dir() and files_in(folder)):
        hint = "choose a new name, or an empty folder. Nothing was changed"
        raise NaivigationError(f"{folder} already exists", hint)
    words = re.sub(r"[-_\s]+", " ", folder.resolve().name).strip()
    id = slug(words)[:64].rstrip("-") or "my-game"
    name = words.title() if words.islower() else words
    if not name or typeface().missing(name, "black"):
        name = "My Game"  # Another script can't be printed until the game has a font for it.
    if module:
        files = _starter("module", _base_of_module(folder, base), _module_id(id), name)
    else:
        files = _copied(copy, id, name) if copy else _starter("new", _built_in(base), id, name)
    files[Path(SCHEMA)] = json.dumps(json_schema(), indent=2) + "\n"
    with Output(elsewhere="another place for the game") as output:
        return [output.write(folder / path, _for_editors(path, files[path])) for path in files]


def _built_in(base: str | None) -> str:
    base, games = base or DEFAULT_GAME, built_in_games()
    if base.lower() not in games:
        hint = "to start from a folder, use --copy" if Path(base).is_dir() else suggest(base, games)
        raise OptionError(f"there is no built-in game '{base}'", hint)
    return base.lower()


def _base_of_module(folder: Path, base: str | None) -> str:
    """Only a built-in game can be named in a module. Any other is named in each command."""
    is_own = is_game(Path(base)) if base else folder.absolute().parent.name == "modules"
    return "" if is_own else _built_in(base)


def _module_id(id: str) -> str:
    return f"my-{id}" if is_taken(id) else id[:40].rstrip("-")


def _starter(template: str, base: str, id: str, name: str) -> dict[Path, str | bytes]:
    values = {"id": _scalar(id), "name": _scalar(name), "base": base}
    return {
        Path(path.name): Template(read_text(path, [])).substitute(values)
        for path in files_in(TEMPLATES / template)
    }


def _copied(source: str, id: str, name: str) -> dict[Path, str | bytes]:
    folder = find_source(source)
    if not is_game(folder):
        raise OptionError(
            f"{source} is {'a module' if folder.is_dir() else 'a deck file'}",
            "--copy takes a built-in game or a folder",
        )
    loaded = load(folder)
    if loaded.game is None or errors(loaded.problems):
        raise ContentError(loaded.problems)
    files: dict[Path, str | bytes] = {}
    for path in _walk(folder, folder):
        if path.parent == folder and role_of(path) == "game":
            files[Path(path.name)] = _renamed(read_text(path, []), loaded.game.outline, id, name)
        elif path.parent == folder and path.suffix.lower() in YAML:
            files[Path(path.name)] = read_text(path, [])
        else:
            files[path.relative_to(folder)] = read_bytes(path)
    return files


def _walk(folder: Path, root: Path) -> list[Path]:
    """Without what was built from it, and without whatever links would bring in from outside."""
    found = []
    for path in files_in(folder):
        if path.is_dir() and not path.is_symlink() and path != root / "output":
            found += _walk(path, root)
        elif path.is_file() and is_inside(path, root):
            found.append(path)
    return found


def _renamed(text: str, outline: Outline, id: str, name: str) -> str:
    """Only the two values change, so the comments stay."""
    lines = text.split("\n")
    places = [(outline.origin.places["id",], id), (outline.origin.places["name",], name)]
    for at, value in sorted(places, reverse=True):
        line, start = lines[at.line - 1], at.column - 1
        lines[at.line - 1] = line[:start] + _scalar(value) + line[start + at.length :]
    return "\n".join(lines)


def _scalar(text: str) -> str:
    return text if re.fullmatch(r"\w[\w -]*", text) else json.dumps(text, ensure_ascii=False)


def _for_editors(path: Path, content: str | bytes) -> str | bytes:
    if isinstance(content, str) and path.suffix.lower() in YAML and _FOR_EDITORS not in content:
        return f"{_FOR_EDITORS}{SCHEMA}\n{content}"
    return content
