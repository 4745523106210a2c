"""Reading a game's folder, on top of the built-in game that it extends."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.bundle import CONTENT
from generator.loading.decks import DeckReader, Decks, stacked
from generator.loading.explain import check, keys_of
from generator.loading.findings import Findings
from generator.loading.names import deck_called, meant
from generator.loading.nodes import Document
from generator.loading.paths import SPREADSHEETS, YAML, files_in, is_inside
from generator.loading.text import read_text, refusal
from generator.loading.yaml_file import read_yaml
from generator.model.base import KeyPath, Origin, slug
from generator.model.game import Fonts, Outline
from generator.model.rules import Rules
from generator.model.scenery import Scenery
from generator.problems import Position, Problem, suggest

GAMES = CONTENT / "games"
_SUFFIXES = {"game": YAML, "scenery": YAML, "rulebook": (".md", ".txt")}
_OTHER_SPREADSHEETS = (".xls", ".ods", ".numbers", ".xlsm", ".txt", ".json")


def built_in_games() -> list[str]:
    return [folder.name for folder in files_in(GAMES) if is_game(folder)]


def is_game(folder: Path) -> bool:
    return folder.is_dir() and any(role_of(path) == "game" for path in files_in(folder))


def role_of(path: Path) -> str | None:
    """What a file in a game's folder is: game, scenery, rulebook, deck, or None for the rest."""
    stem, suffix = path.stem.lower(), path.suffix.lower()
    if suffix in _SUFFIXES.get(stem, ()):
        return stem
    return "deck" if suffix in YAML + SPREADSHEETS else None


@dataclass
class Folder:
    """The outline or the rules are None where mistakes leave too little of them."""

    outline: Outline | None = None
    rules: Rules | None = None
    scenery: Scenery = field(default_factory=Scenery)
    chapter: str = ""
    decks: Decks = field(default_factory=dict)
    written: dict[str, Any] = field(default_factory=dict)
    """The keys of game.yaml, for a game that extends this one."""


def read_rules(findings: Findings) -> Rules | None:
    path = CONTENT / "rules.yaml"
    data, origin = _read_keys(path, findings)
    rules, problems, _ = check(Rules, data, origin)
    findings.problems += problems
    return rules


def read_folder(path: Path, findings: Findings, with_decks: bool = True) -> Folder:
    files = _sort_files(path, findings)
    folder = Folder()
    with findings.reading():
        for file in files["game"]:
            folder = _read_game_file(file, findings, with_decks)
    with findings.reading():
        for file in files["scenery"]:
            data, origin = _read_keys(file, findings)
            scenery, problems, _ = check(Scenery, data, origin, inherited=folder.scenery)
            folder.scenery = scenery or folder.scenery
            findings.problems += problems
    with findings.reading():
        for file in files["rulebook"]:
            # Under a heading, so that it doesn't run on from the last section of the base's text.
            before = f"{folder.chapter}\n\n# In this game\n\n" if folder.chapter else ""
            folder.chapter = before + read_text(file)
    reader = DeckReader(findings)
    for file in files["deck"] if with_decks else ():
        reader.read(file)
    folder.decks = stacked([folder.decks, reader.decks])
    return folder


def _sort_files(folder: Path, findings: Findings) -> dict[str, list[Path]]:
    files: dict[str, list[Path]] = {role: [] for role in (*_SUFFIXES, "deck")}
    for path in files_in(folder):
        role, position = role_of(path), Position(str(path))
        if role is None:
            named = deck_called(path.name.partition(".")[0])
            if named and path.suffix.lower() in _OTHER_SPREADSHEETS:
                hint = f"to use its cards, save it as one of: {', '.join(YAML + SPREADSHEETS)}"
                message = f"'{path.name}' is ignored"
                findings.problems.append(
                    Problem("ignored-file", message, position, hint, "warning")
                )
        elif not is_inside(path, folder):
            message = f"'{path.name}' is a link to something outside the game's folder"
            findings.lose(Problem("outside-folder", message, position, "put a copy in its place"))
        elif role != "deck" and files[role]:
            message = f"'{path.name}' and '{files[role][0].name}' are both here"
            findings.problems.append(Problem("duplicate-file", message, position, "keep just one"))
        else:
            files[role].append(path)
    return files


def _read_keys(path: Path, findings: Findings) -> tuple[dict[str, Any], Origin]:
    document: Document = read_yaml(path, findings.problems)
    if not isinstance(document.data, dict | None):
        hint = "write each on its own line, with a colon and a space, like name: My Game"
        raise refusal("bad-value", "this should be keys with values", document.places[()], hint)
    folder = path.parent.absolute()
    return dict(document.data or {}), Origin(folder, folder, places=document.places)


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Groups of keys, such as `driving`, are merged. Any other value is replaced."""
    merged = under | {key: value for key, value in over.items() if key not in under}
    for key in under.keys() & over.keys():
        if isinstance(under[key], dict) and isinstance(over[key], dict):
            merged[key] = under[key] | over[key]
        elif over[key] is not None:
            merged[key] = over[key]
    return merged


class GameFile(Outline):
    """game.yaml: a game's name, its look, and how its vehicle drives."""

    base: str | None = None
    """The built-in game that this one extends."""
    rules: Rules | None = None
    """Numbers that differ from the usual rules."""


def _read_game_file(path: Path, findings: Findings, with_decks: bool) -> Folder:
    data, origin = _read_keys(path, findings)
    folder = _read_base(data, origin, findings, with_decks)
    inherited = (folder or Folder()).written or {
        "rules": _read_keys(CONTENT / "rules.yaml", findings)[0]
    }
    own = {key: value for key, value in inherited.items() if key not in ("id", "name", "base")}
    data = _merged(own, data)
    game, problems, lost = check(GameFile, data, origin)
    findings.problems += problems
    if folder is None or game is None or lost & {"driving", "gauges", "rules", "base"}:
        return Folder(decks=folder.decks if folder else {})
    if not re.fullmatch(r"\w[\w-]{0,63}", game.id) and slug(game.id) != game.id[:64]:
        message = "a game's id names a folder, so it has only letters, digits and hyphens"
        hint = f"write it like {slug(game.id)[:64] or 'my-game'}"
        findings.problems.append(Problem("bad-id", message, origin.at("id"), hint))
    parts = {key: getattr(game, key) for key in Outline.model_fields}
    folder.outline = Outline(**parts | {"fonts": _located(game.fonts, origin)})
    folder.rules, folder.written = game.rules, data
    return folder


def _read_base(
    data: dict[str, Any], origin: Origin, findings: Findings, with_decks: bool
) -> Folder | None:
    """An empty folder for a game that stands alone, and None if its base is unknown."""
    if data.get("base") is None:
        misspelt = any(
            meant(key, keys_of(GameFile)) == "base" for key in list(data)[:100] if key != "base"
        )
        return None if misspelt else Folder()
    base, games = str(data["base"]).lower(), built_in_games()
    if base in games:
        return read_folder(GAMES / base, findings, with_decks)
    message = f"there is no built-in game '{str(data['base'])[:60]}'"
    findings.lose(Problem("unknown-game", message, origin.at("base"), suggest(base, games)))
    return None


def _located(fonts: Fonts, game: Origin) -> Fonts:
    paths: list[KeyPath] = [(), *((key,) for key in keys_of(Fonts))]
    places = {path: place for path in paths if (place := game.at("fonts", *path))}
    return fonts.model_copy(update={"origin": Origin(game.folder, game.root, places=places)})
