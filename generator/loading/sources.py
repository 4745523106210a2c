"""Loading whatever a command was given: a game, a module, or one deck file."""

import os
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from generator.loading import limits
from generator.loading.findings import Findings
from generator.loading.folders import (
    GAMES,
    Folder,
    built_in_games,
    is_game,
    module_file,
    read_folder,
    role_of,
)
from generator.loading.game_file import Setting, usual_rules
from generator.loading.languages.overlay import translated, translated_module
from generator.loading.layouts import read_styling
from generator.loading.modules import NO_MODULES, Wanted, game_of_module, read_module, stack_modules
from generator.loading.paths import files_in
from generator.loading.reading import UNAIDED, Reading
from generator.loading.stacking import Layers, slips, stacked
from generator.model.game import DECKS, Game, Outline
from generator.model.modules import Module
from generator.problems import (
    ContentError,
    NaivigationError,
    OptionError,
    Position,
    Problem,
    closest,
    errors,
)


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

    def by_cause(self, problems: Iterable[Problem]) -> list[Problem]:
        return self._findings.by_cause(problems)


def load(
    source: str | Path,
    add: Iterable[str | Path] = (),
    reading: Reading = UNAIDED,
    modules: Wanted = NO_MODULES,
) -> Loaded:
    """Bad content gives problems. A source, deck or module that doesn't exist is an OptionError.

    A module's folder stands for its game with that module.
    """
    findings = Findings()
    game = None
    with findings.reading():
        path, added = find_source(source), [find_file(Path(file)) for file in add]
        if module_file(path):
            path, modules = game_of_module(path), modules._replace(names=(*modules.names, path))
        if path.is_dir():
            folder = _read_game(path, findings)
        elif modules.names:
            hint = f"join it to one, as in: GAME --add {source} --with {modules.names[0]}"
            raise OptionError(f"{source} is a deck file, and a module needs a whole game", hint)
        else:
            folder = _read_lone(path, reading, findings)
        alone = replace(folder, layers=copy(folder.layers), modules=[])
        stack_modules(folder, modules, findings)
        for home in dict.fromkeys(file.parent for file in added):
            folder.styling = read_styling(home, folder.styling, findings)
        reading = reading._replace(fields=folder.styling.fields)
        for file in added:
            folder.layers.read([file], findings, folder.own_decks, reading=reading)
        if path.is_dir():
            found = islice(slips(folder.layers), limits.PROBLEMS)
            findings.problems += [problem for problem in found if not findings.echoes(problem)]
        if folder.setting and not findings.overfull:
            homes = [path.resolve(), *(module.origin.root for module in folder.modules)]
            built_in = path.is_dir() and all(home.is_relative_to(GAMES) for home in homes)
            game = _game(folder, built_in and not added, lone=not path.is_dir())
            if folder.modules:
                game = replace(game, unstacked=_game(alone, homes[0].parent == GAMES, lone=False))
            if reading.language:
                game = translated(game, reading.language, findings)
    # A mistake under an anchor is found once for each use of it.
    unique = {(p.code, p.message, p.position): p for p in findings.problems}
    return Loaded(game, sorted(unique.values(), key=_place), findings)


def modules_on_offer(game: Game) -> list[Module]:
    """The game's own, stacked or not, as their module.yaml tells of them, if it can be read.

    They come in the order that they are best tried in.
    """
    modules = []
    for folder in game.on_offer.values():
        with suppress(ContentError):
            module = read_module(Path(folder), game.rules, Findings())
            modules.append(translated_module(game, module))
    return sorted(modules, key=lambda module: module.order)


def each_alone(game: Game) -> dict[str, Game]:
    """By the id of each of its modules, the game with just that one and those that it needs.

    One that can't be read without the others keeps them.
    """
    games = {module.id: game for module in game.modules}
    if len(games) < 2:
        return games
    base = read_folder(Path(game.base.homes[-1]), Findings())
    base.on_offer |= dict(zip(games, map(Path, game.homes[-len(games) :]), strict=True))
    for id in games:
        folder, findings = replace(base, layers=copy(base.layers), modules=[]), Findings()
        stack_modules(folder, Wanted(picks=id.__eq__), findings)
        if not errors(findings.problems):
            with suppress(OptionError):  # Another module may have brought the language.
                alone = _game(folder, game.built_in, lone=False)
                alone = translated(alone, game.language.code, findings)
                games[id] = replace(alone, unstacked=game.base)
    return games


def _game(folder: Folder, built_in: bool, lone: bool) -> Game:
    assert folder.setting
    decks = stacked(folder.layers) if lone else folder.layers.whole()
    names = [*DECKS, *folder.own_decks]
    return Game(
        *folder.setting,
        {name: tuple(decks[name].values()) for name in names if name in decks},
        folder.scenery,
        folder.chapter,
        built_in,
        lone,
        folder.chapter_files,
        folder.styling,
        tuple(folder.modules),
        {id: str(path) for id, path in folder.on_offer.items()},
        homes=folder.homes,
    )


def find_source(source: str | Path) -> Path:
    """The folder or the deck file. A game's folder comes before a built-in game of its name."""
    path, games = Path(source), built_in_games()
    if os.path.isdir(path) and (is_game(path) or module_file(path)):  # noqa: PTH112
        return path
    if str(source).lower() in games:
        return GAMES / str(source).lower()
    if os.path.exists(path):  # noqa: PTH110
        is_head = role_of(path) == "game" or path == module_file(path.parent)
        return path.parent if is_head else path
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


def _read_lone(path: Path, reading: Reading, findings: Findings) -> Folder:
    """A deck that lies in a game's folder is written for that game's gauges, fonts and scenery."""
    home, unheard = Folder(), Findings()
    with suppress(NaivigationError):
        if is_game(path.parent):
            home = read_folder(path.parent, unheard, with_decks=False)
        elif module_file(path.parent):
            home = read_folder(game_of_module(path.parent), unheard)
            stack_modules(home, Wanted((path.parent,)), unheard)
            home.layers.pop()
    outline, rules = home.setting or (Outline(id=path.stem, name=path.stem), usual_rules())
    setting = Setting(outline.model_copy(update={"id": path.stem}), rules)
    styling = read_styling(path.parent, home.styling, findings)
    reading = reading._replace(fields=styling.fields)
    home.layers.read([path], findings, home.own_decks, reading=reading)
    return Folder(
        setting,
        home.scenery,
        styling,
        layers=Layers(home.layers[-1:]),
        homes=home.homes or (str(path.parent),),
    )


def _place(problem: Problem) -> tuple[str, int, int]:
    return problem.position[:3] if problem.position else ("", 0, 0)
