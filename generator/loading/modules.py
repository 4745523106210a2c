"""Finding the modules that are asked for, and stacking them on a game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.loading import limits
from generator.loading.additions import LISTS, RESERVED, joined, placed
from generator.loading.clashes import card_clashes, clashes
from generator.loading.findings import Findings
from generator.loading.folders import (
    GAMES,
    Folder,
    built_in_games,
    is_game,
    module_file,
    read_contents,
)
from generator.loading.game_file import OF_PLAY, Setting, merged, misspelt, usual_rules
from generator.loading.grafts import grafted
from generator.loading.names import deck_called
from generator.loading.validation import validate
from generator.loading.yaml.file import read_keys
from generator.model.game import Outline
from generator.model.modules import Module
from generator.model.options import NEEDABLE, OPTIONS, no_such_option
from generator.model.rules import Rules
from generator.problems import ContentError, OptionError, Problem, closest, refusal, suggest


class Wanted(NamedTuple):
    """The modules to stack."""

    names: tuple[str | Path, ...] = ()
    """Ids of the game's own, and paths of folders."""
    picks: Callable[[str], bool] = lambda id: False
    """Given the id of each of the game's own, whether to have that too."""


NO_MODULES = Wanted()


def find_module(name: str, on_offer: Mapping[str, Path]) -> Path:
    """A module's folder comes before one of the game's own by that name."""
    path = Path(name)
    if module_file(path):
        return path
    if path.suffix and path == module_file(path.parent):
        return path.parent
    if name.lower() in on_offer:
        return on_offer[name.lower()]
    if len(path.parts) > 1 or name.startswith("."):
        hint = "give the path of a folder with a module.yaml. A deck file joins with --add"
        raise OptionError(f"there is no module at '{name}'", hint)
    raise no_such_option(name, on_offer)


def game_of_module(path: Path) -> Path:
    """The game that it lies in, or else its `base`."""
    home = path.parent if path.parent.name else path.absolute().parent
    if home.name.lower() == "modules" and is_game(home.parent):
        return home.parent
    module, games = read_module(path, usual_rules(), Findings()), built_in_games()
    if (module.base or "").lower() in games:
        return GAMES / str(module.base).lower()
    if module.base:
        message = f"there is no built-in game '{module.base[:60]}'"
        raise refusal(
            "unknown-game", message, module.origin.at("base"), suggest(module.base, games)
        )
    hint = f"name its game too, as in: GAME --with {path}; or give its module.yaml a 'base'"
    raise OptionError(f"{path} is a module, which needs a game", hint)


def read_module(path: Path, rules: Rules, findings: Findings) -> Module:
    """Its module.yaml alone, or else a ContentError."""
    file = module_file(path)
    assert file
    data, origin = read_keys(file, findings.problems)
    origin = replace(origin, module=str(data.get("id")))
    module, problems, lost = validate(Module, merged({"rules": rules.model_dump()}, data), origin)
    findings.adrift |= module is None or bool(OF_PLAY & {*lost, *misspelt(data, Module)})
    if module is None or "decks" in lost:  # Its deck files would all seem to be misnamed.
        raise ContentError(problems)
    findings.problems += [*problems, *_slips(module, path)]
    return placed(module, findings)


def stack_modules(folder: Folder, wanted: Wanted, findings: Findings) -> None:
    """The game's own in the order of their ids, then the others, each after those that it needs."""
    paths = [find_module(str(name), folder.on_offer) for name in wanted.names]
    picked = list(filter(wanted.picks, folder.on_offer))
    if len({*paths, *picked}) > limits.MODULES:
        raise OptionError(f"at most {limits.MODULES} modules can be stacked", "leave some out")
    if not folder.setting:
        return
    chosen = _Chosen(folder.setting.rules, folder.on_offer, findings)
    outline, rules = folder.setting
    for module, path in chosen.in_order(paths, picked):
        findings.problems += clashes(module, folder.modules)
        whole = joined(outline, [outline, *folder.modules, module], LISTS, findings)
        rules = rules.model_copy(update=module.numbers)
        folder.setting = Setting(_with_settings(whole, [*folder.modules, module]), rules)
        chapter = read_contents(path, folder, findings, module=module.id)
        findings.problems += card_clashes(module, folder)
        folder.modules.append(module.model_copy(update={"chapter": chapter}))


class _Chosen:
    def __init__(self, rules: Rules, on_offer: Mapping[str, Path], findings: Findings) -> None:
        self._rules, self._on_offer, self._findings = rules, on_offer, findings
        self._read: dict[str, tuple[Module, Path]] = {}
        self._begun: set[str] = set()

    def in_order(self, paths: list[Path], picked: list[str]) -> Iterator[tuple[Module, Path]]:
        for path in {path.resolve(): path for path in paths}.values():
            self._take(path)
        for id in picked:
            if id not in self._read:
                self._take(self._on_offer[id])
        own = {path.resolve() for path in self._on_offer.values()}
        first = sorted(id for id, (_, path) in self._read.items() if path.resolve() in own)
        for id in [*first, *self._read]:
            yield from self._after_its_needs(id)

    def _take(self, path: Path) -> None:
        with self._findings.reading():
            module = read_module(path, self._rules, self._findings)
            first, there = self._read.setdefault(module.id, (module, path))
            if first is not module:
                message = f"the module in {there} has the id '{module.id}' too"
                hint = "leave one out, or give each its own"
                self._findings.lose(Problem("duplicate-id", message, module.origin.at("id"), hint))

    def _after_its_needs(self, id: str) -> Iterator[tuple[Module, Path]]:
        if id in self._begun or id not in self._read:
            return
        self._begun.add(id)
        module = self._read[id][0]
        for index, need in enumerate(module.needs):
            if need in NEEDABLE or need in self._read:
                pass
            elif need in self._on_offer and len(self._read) < limits.MODULES:
                self._take(self._on_offer[need])
            else:
                message = f"{module.name} needs '{need[:60]}', which is not there"
                hint = (
                    f"add its folder with --with, or {suggest(need, [*self._on_offer, *NEEDABLE])}"
                )
                at = module.origin.at("needs", index)
                self._findings.lose(Problem("missing-module", message, at, hint))
                self._findings.adrift = True
            yield from self._after_its_needs(need)
        yield self._read[id]


def _with_settings(outline: Outline, modules: list[Module]) -> Outline:
    """A number of the rules, or a sentence, is found where it was last set."""
    paths = [(module, ("rules", key)) for module in modules for key in module.numbers]
    paths += [(module, ("sentences", id)) for module in modules for id in module.sentences]
    sentences = outline.sentences | {
        id: text for it in modules for id, text in it.sentences.items()
    }
    origin = grafted(outline.origin, {path: (module.origin, path) for module, path in paths})
    return outline.model_copy(update={"origin": origin, "sentences": sentences})


def is_taken(id: str) -> bool:
    """Whether --with or --only has another meaning for it."""
    return id in NEEDABLE or id in RESERVED or bool(deck_called(id))


def _slips(module: Module, path: Path) -> Iterator[Problem]:
    at = module.origin.at("id")
    if is_taken(module.id):
        message = f"'{module.id}' already names an option or a part of the box"
        yield Problem("bad-id", message, at, "give the module another id")
    elif path.parent.name.lower() == "modules" and path.name.lower() != module.id:
        message = f"the module '{module.id}' lies in the folder '{path.name}'"
        yield Problem("bad-id", message, at, "in modules/, a folder is named after its module's id")
    for name in module.not_with:
        if name not in NEEDABLE and (option := closest(name, OPTIONS)) and name in option:
            message, hint = f"there is no option '{name}'", f"did you mean '{option}'?"
            yield Problem("unknown-option", message, module.origin.at("not_with"), hint, "warning")
