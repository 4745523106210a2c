"""Reading a game's folder, on top of the game that it extends."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator.bundle import CONTENT
from generator.core import traits
from generator.core.operations import Step
from generator.core.selectors import Level
from generator.loading import limits
from generator.loading.findings import Findings
from generator.loading.game_file import Setting, base_key, read_setting
from generator.loading.layouts import read_styling
from generator.loading.names import deck_called, deck_in_file_name
from generator.loading.paths import SPREADSHEETS, YAML, files_in, is_inside
from generator.loading.reading import Reading
from generator.loading.stacking import Layers, stacked
from generator.loading.text import read_text
from generator.loading.validation import validate
from generator.loading.yaml.file import read_keys
from generator.model.base import Origin
from generator.model.game import Outline
from generator.model.layouts import Styling
from generator.model.modules import Module
from generator.model.scenery import Scenery
from generator.problems import Position, Problem, suggest

GAMES = CONTENT / "games"
_SUFFIXES = {"game": YAML, "scenery": YAML, "layouts": YAML, "rulebook": (".md", ".txt")}
_OTHER_SPREADSHEETS = (".xls", ".numbers", ".xlsm", ".txt", ".json")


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


def module_file(folder: Path) -> Path | None:
    """If the folder is a module's."""
    if not os.path.isdir(folder) or is_game(folder):  # noqa: PTH112, as Path raises for a long name
        return None
    files = (path for path in files_in(folder) if path.suffix.lower() in YAML)
    return next((path for path in files if path.stem.lower() == "module"), None)


@dataclass
class Folder:
    setting: Setting | None = None
    """None where mistakes leave too little of game.yaml."""
    scenery: Scenery = field(default_factory=Scenery)
    styling: Styling = field(default_factory=Styling)
    chapter: str = ""
    chapter_files: dict[int, str] = field(default_factory=dict)
    layers: Layers = field(default_factory=Layers)
    """The decks of its base, then its own, then those of each module."""
    on_offer: dict[str, Path] = field(default_factory=dict)
    """Its modules and those of its base, by id."""
    modules: list[Module] = field(default_factory=list)
    """Those that have been stacked on it."""
    homes: tuple[str, ...] = ()

    @property
    def own_decks(self) -> list[str]:
        return [deck.id for deck in self.setting.outline.decks] if self.setting else []


def read_folder(path: Path, findings: Findings, with_decks: bool = True, depth: int = 0) -> Folder:
    """Even without its own decks, it has those of its base."""
    folder, under = Folder(), None
    with findings.reading():
        for file in _sort_files(path, Findings())["game"]:
            data, origin = read_keys(file, findings.problems)
            if base := _find_base(data, origin, path, findings, depth):
                folder = read_folder(base, findings, depth=depth + 1)
            under = folder.setting
            folder.setting = read_setting(data, origin, under, findings)
    if chapter := read_contents(path, folder, findings, with_decks):
        folder.chapter_files[len(folder.chapter)] = chapter[0]
        folder.chapter += chapter[1]
    with findings.reading():
        folder.on_offer |= _modules_in(path)
    if under and folder.setting and with_decks:
        _miss_gauges(under.outline, folder.setting.outline, folder.layers, findings)
    return folder


def read_contents(
    path: Path, folder: Folder, findings: Findings, with_decks: bool = True, module: str = ""
) -> tuple[str, str] | None:
    """Add the scenery, styling and decks of a game or a module. Gives its chapter and its path."""
    files, chapter = _sort_files(path, findings, folder.own_decks), None
    folder.homes += (str(path),)
    with findings.reading():
        for file in files["scenery"]:
            folder.scenery = _read_scenery(file, folder.scenery, findings, module)
    with findings.reading():
        for file in files["rulebook"]:
            chapter = str(file), read_text(file, findings.problems)
    folder.styling = read_styling(path, folder.styling, findings)
    head = module_file(path)
    decks = [file for file in files["deck"] if with_decks and file != head]
    reading = Reading(fields=folder.styling.fields)
    folder.layers.read(decks, findings, folder.own_decks, module, reading)
    return chapter


def _miss_gauges(base: Outline, game: Outline, layers: Layers, findings: Findings) -> None:
    """One message for all the base's cards that have lost a gauge to the game's own list."""
    gone = {gauge.id for gauge in base.gauges} - {gauge.id for gauge in game.gauges}
    if not gone or findings.adrift:
        return
    cards = [card for deck in stacked(layers).values() for card in deck.values() if card.count]
    programs = [it.program for it in (*cards, *game.always) if it.origin.root != game.origin.root]
    used = {level.gauge for level in traits.every(Level, programs)}
    used |= {step.toward for step in traits.every(Step, programs) if isinstance(step.toward, str)}
    if missed := sorted(gone & {*used, game.driving.altitude, game.driving.switch}):
        names = " and ".join(f"'{id}'" for id in missed)
        message = f"these gauges replace those of {base.name}, which can't do without {names}"
        hint = f"copy {names} into this list from that game, or add your gauges in a module"
        findings.lose(Problem("unknown-gauge", message, game.origin.at("gauges"), hint))
        findings.adrift = True


def _modules_in(game: Path) -> dict[str, Path]:
    homes = [path for path in files_in(game) if path.name.lower() == "modules" and path.is_dir()]
    inside = (path for home in homes for path in files_in(home) if is_inside(path, game))
    return {path.name.lower(): path for path in inside if module_file(path)}


def _sort_files(
    folder: Path, findings: Findings, own_decks: Collection[str] = ()
) -> dict[str, list[Path]]:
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
        elif path.suffix.lower() == ".ods" and (why := _why_not_read(path, own_decks)):
            message, hint = (
                f"'{path.name}' is ignored, as {why}",
                "to use it anyway, give it to --add",
            )
            findings.problems.append(Problem("ignored-file", message, position, hint, "note"))
        elif not is_inside(path, folder):
            message = f"'{path.name}' is a link to something outside the game's folder"
            findings.lose(Problem("outside-folder", message, position, "put a copy in its place"))
        elif role != "deck" and files[role]:
            message = f"'{path.name}' and '{files[role][0].name}' are both here"
            findings.problems.append(Problem("duplicate-file", message, position, "keep just one"))
        else:
            files[role].append(path)
    return files


def _find_base(
    data: dict[str, Any], origin: Origin, game: Path, findings: Findings, depth: int
) -> Path | None:
    if data.get(key := base_key(data)) is None:
        return None
    base, games = str(data[key]), built_in_games()
    if base.lower() in games:
        return GAMES / base.lower()
    path = game / base.replace("\\", "/")
    code, message = "unknown-game", f"there is no built-in game or game folder '{base[:60]}'"
    hint = suggest(base, [*games, *(inner.name for inner in files_in(game) if is_game(inner))])
    if not is_inside(path, game) or is_inside(game, path):
        message = f"'{base[:60]}' is not inside this game's folder"
        hint = "move that game's folder into this one, and give its path from here"
    elif depth >= limits.BASES:
        code, message = "too-deep", f"this game lies under over {limits.BASES} others"
        hint = "merge some of them"
    elif os.path.isdir(path) and is_game(path):  # noqa: PTH112
        return path
    findings.lose(Problem(code, message, origin.at(key), hint))
    findings.adrift = True
    return None


def _why_not_read(ods: Path, own_decks: Collection[str]) -> str:
    """Folders keep an ODS file as the source that their decks are exported from."""
    if not (deck := deck_in_file_name(ods.stem, own_decks)):
        return "it isn't named after a deck"
    others = (file for file in files_in(ods.parent) if file.suffix.lower() != ".ods")
    twins = (
        file for file in others if role_of(file) and deck_in_file_name(file.stem, own_decks) == deck
    )
    return next((f"'{file.name}' holds that deck" for file in twins), "")


def _read_scenery(path: Path, inherited: Scenery, findings: Findings, module: str) -> Scenery:
    data, origin = read_keys(path, findings.problems)
    origin = replace(origin, module=module)
    scenery, problems, lost = validate(Scenery, data, origin, inherited=inherited)
    findings.problems += problems
    if "scenes" in lost and isinstance(scenes := data.get("scenes"), dict):
        # A bad scene stays, with nothing in it, so that what names it isn't blamed too.
        for name, layers in list(scenes.items())[: limits.PROBLEMS]:
            if validate(Scenery, {"scenes": {name: layers}}, origin).lost:
                scenes[name] = []
        scenery = validate(Scenery, data, origin, inherited=inherited).value
    return scenery or inherited
