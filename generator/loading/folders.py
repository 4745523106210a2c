"""Reading a game's folder, on top of the built-in game that it extends."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.bundle import CONTENT
from generator.loading import limits
from generator.loading.decks import DeckReader, Decks
from generator.loading.findings import Findings
from generator.loading.game_file import Setting, base_of, read_setting
from generator.loading.layouts import read_styling
from generator.loading.names import deck_called
from generator.loading.paths import SPREADSHEETS, YAML, files_in, is_inside
from generator.loading.text import read_text
from generator.loading.validation import validate
from generator.loading.yaml.file import read_keys
from generator.model.layouts import Styling
from generator.model.scenery import Scenery
from generator.problems import Position, Problem

GAMES = CONTENT / "games"
_SUFFIXES = {"game": YAML, "scenery": YAML, "layouts": YAML, "rulebook": (".md", ".txt")}
_OTHER_SPREADSHEETS = (".xls", ".ods", ".numbers", ".xlsm", ".txt", ".json")


def built_in_games() -> list[str]:
    return [folder.name for folder in files_in(GAMES) if is_game(folder)]


def is_game(folder: Path) -> bool:
    return folder.is_dir() and any(role_of(path) == "game" for path in files_in(folder))


def role_of(path: Path) -> str | None:
    """What a file in a game's folder is: a key of `_SUFFIXES`, deck, or None for the rest."""
    stem, suffix = path.stem.lower(), path.suffix.lower()
    if suffix in _SUFFIXES.get(stem, ()):
        return stem
    return "deck" if suffix in YAML + SPREADSHEETS else None


@dataclass
class Folder:
    setting: Setting | None = None
    """None where mistakes leave too little of game.yaml."""
    scenery: Scenery = field(default_factory=Scenery)
    styling: Styling = field(default_factory=Styling)
    chapter: str = ""
    chapter_files: dict[int, str] = field(default_factory=dict)
    layers: list[Decks] = field(default_factory=list)
    """The decks of its base, then its own."""


def read_folder(path: Path, findings: Findings, with_decks: bool = True) -> Folder:
    files = _sort_files(path, findings)
    folder = Folder()
    with findings.reading():
        for file in files["game"]:
            folder = _read_game_file(file, findings, with_decks)
    with findings.reading():
        for file in files["scenery"]:
            folder.scenery = _read_scenery(file, folder.scenery, findings)
    with findings.reading():
        for file in files["rulebook"]:
            folder.chapter_files[len(folder.chapter)] = str(file)
            folder.chapter += read_text(file)
    folder.styling = read_styling(path, folder.styling, findings)
    reader = DeckReader(findings)
    for file in files["deck"] if with_decks else ():
        reader.read(file)
    folder.layers.append(reader.decks)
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


def _read_game_file(path: Path, findings: Findings, with_decks: bool) -> Folder:
    data, origin = read_keys(path, findings.problems)
    base = base_of(data, origin, built_in_games(), findings)
    folder = read_folder(GAMES / base, findings, with_decks) if base else Folder()
    folder.setting = read_setting(data, origin, folder.setting, findings)
    return folder


def _read_scenery(path: Path, inherited: Scenery, findings: Findings) -> Scenery:
    data, origin = read_keys(path, findings.problems)
    scenery, problems, lost = validate(Scenery, data, origin, inherited=inherited)
    findings.problems += problems
    if "scenes" in lost and isinstance(scenes := data.get("scenes"), dict):
        # A bad scene stays, with nothing in it, so that what names it isn't blamed too.
        for name, layers in list(scenes.items())[: limits.PROBLEMS]:
            if validate(Scenery, {"scenes": {name: layers}}, origin).lost:
                scenes[name] = []
        scenery = validate(Scenery, data, origin, inherited=inherited).value
    return scenery or inherited
