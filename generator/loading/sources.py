"""Loading whatever a command was given: a built-in game, a folder, or one deck file."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from generator.bundle import CONTENT
from generator.loading import limits
from generator.loading.decks import DeckReader, Decks
from generator.loading.findings import Findings
from generator.loading.folders import (
    GAMES,
    Folder,
    built_in_games,
    is_game,
    read_folder,
    role_of,
)
from generator.loading.game_file import Setting, usual_rules
from generator.loading.layouts import read_styling
from generator.loading.paths import files_in
from generator.loading.reading import UNAIDED, Reading
from generator.loading.stacking import slips, stacked
from generator.model.game import DECKS, Game, Outline
from generator.problems import ContentError, OptionError, Position, Problem, closest


@dataclass(frozen=True)
class Loaded:
    game: Game | None
    """Even with errors, there is a game if enough could be read to check it further."""
    problems: list[Problem]
    _findings: Findings = field(repr=False)

    @property
    def complete(self) -> bool:
        """Whether every card is there, though some may have mistakes."""
        return self.game is not None and not (self._findings.incomplete or self._findings.adrift)

    def without_echoes(self, problems: Iterable[Problem]) -> list[Problem]:
        """Drop the problems with the rules that may only follow from a card we couldn't read."""
        return [problem for problem in problems if not self._findings.echoes(problem)]


def load(source: str | Path, add: Iterable[str | Path] = (), reading: Reading = UNAIDED) -> Loaded:
    """Bad content gives problems. A source or a deck that doesn't exist is an OptionError."""
    findings = Findings()
    game = None
    with findings.reading():
        path, added = find_source(source), [find_file(Path(file)) for file in add]
        folder = (
            _read_game(path, findings) if path.is_dir() else _read_lone(path, reading, findings)
        )
        for home in dict.fromkeys(file.parent for file in added):
            folder.styling = read_styling(home, folder.styling, findings)
        layers = [*folder.layers, *(_read_deck(file, reading, findings) for file in added)]
        decks = _with_shared(layers, findings) if path.is_dir() else stacked(layers)
        if folder.setting and not findings.overfull:
            game = Game(
                folder.setting.outline,
                folder.setting.rules,
                {name: tuple(decks[name].values()) for name in DECKS if name in decks},
                folder.scenery,
                folder.chapter,
                built_in=not added and path.resolve().parent == GAMES,
                lone=not path.is_dir(),
                chapter_files=folder.chapter_files,
                styling=folder.styling,
            )
    # A mistake under an anchor is found once for each use of it.
    unique = {(p.code, p.message, p.position): p for p in findings.problems}
    return Loaded(game, sorted(unique.values(), key=_place), findings)


def find_source(source: str | Path) -> Path:
    """The folder or the deck file. A game's folder comes before a built-in game of its name."""
    path, games = Path(source), built_in_games()
    if os.path.isdir(path) and is_game(path):  # noqa: PTH112, as Path raises for a long name
        return path
    if str(source).lower() in games:
        return GAMES / str(source).lower()
    if os.path.exists(path):  # noqa: PTH110
        return path.parent if role_of(path) == "game" else path
    nearby = _neighbours(path)
    guess = closest(path.name, [*nearby, *games])
    hint = f"did you mean '{nearby.get(guess, guess)}'? " if guess else ""
    hint += f"The built-in games are: {', '.join(games)}"
    raise OptionError(f"there is no game, folder or file '{source}'", hint)


def find_file(path: Path) -> Path:
    if os.path.exists(path):  # noqa: PTH110
        return path
    nearby = _neighbours(path)
    guess = closest(path.name, nearby)
    hint = f"did you mean '{nearby[guess]}'?" if guess else "give the path of a deck file"
    raise OptionError(f"there is no file '{path}'", hint)


def _neighbours(path: Path) -> dict[str, Path]:
    if not os.path.isdir(path.parent):  # noqa: PTH112
        return {}
    return {file.name.lower(): file for file in files_in(path.parent)}


def _read_game(path: Path, findings: Findings) -> Folder:
    if is_game(path):
        return read_folder(path, findings)
    hint = "start a game with `naivigation new FOLDER`, or give the path of one deck file"
    findings.lose(Problem("no-game", "this folder has no game.yaml", Position(str(path)), hint))
    return Folder()


def _read_deck(path: Path, reading: Reading, findings: Findings) -> Decks:
    reader = DeckReader(findings)
    reader.read(path, reading)
    return reader.decks


def _read_lone(path: Path, reading: Reading, findings: Findings) -> Folder:
    """A deck that lies in a game's folder is written for that game's gauges, fonts and scenery."""
    folder = Folder()
    with suppress(ContentError):
        if is_game(path.parent):
            folder = read_folder(path.parent, Findings(), with_decks=False)
    outline, rules = folder.setting or (Outline(id=path.stem, name=path.stem), usual_rules())
    setting = Setting(outline.model_copy(update={"id": path.stem}), rules)
    styling = read_styling(path.parent, folder.styling, findings)
    return Folder(setting, folder.scenery, styling, layers=[_read_deck(path, reading, findings)])


def _with_shared(layers: list[Decks], findings: Findings) -> Decks:
    reader = DeckReader(findings, shared=True)
    for path in files_in(CONTENT / "shared"):
        if role_of(path) == "deck":
            reader.read(path)
    found = islice(slips([reader.decks, *layers]), limits.PROBLEMS)
    findings.problems += [problem for problem in found if not findings.echoes(problem)]
    decks = stacked(layers)
    for name, cards in reader.decks.items():
        for card in cards.values():
            decks.setdefault(name, {}).setdefault(card.id, card)
    return decks


def _place(problem: Problem) -> tuple[str, int, int]:
    return problem.position[:3] if problem.position else ("", 0, 0)
