"""Writing the files that a translator fills in, and keeping them in step with the English."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from generator.bundle import CONTENT, is_bundled
from generator.jobs.check import in_order, open_game
from generator.jobs.output import Output
from generator.jobs.requests import modules_for
from generator.loading import built_in_games, find_source
from generator.loading.findings import Findings
from generator.loading.folders import module_file
from generator.loading.languages.forms import Form, chapter_form, written_out
from generator.loading.languages.locales import Locales, chapter_name, homes_of, locale_folders
from generator.loading.languages.originals import Original, chapters, originals
from generator.loading.languages.overlay import in_columns, mistakes
from generator.loading.modules import find_module, game_of_module
from generator.loading.paths import is_inside
from generator.model.base import FORMAT
from generator.model.game import Game
from generator.model.languages import ENGLISH, codes_for
from generator.problems import ContentError, OptionError, Problem, errors
from generator.text.catalogues import key_for
from generator.text.markup import plain
from generator.wording import card_text
from generator.words.voice import name_of

HomeFor = Callable[[Path], Path | None]
"""Given the folder that brings a text, the one whose locales/ is to hold its translation.

None for what is translated apart, as the game under a module is.
"""


@dataclass
class Translating:
    folder: Path
    """The game or the module to print from."""
    files: dict[Path, str] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    game_to_translate: Path | None = None
    """The game under a module, if it lacks translations: its folder, or a built-in one's name."""


def translate(
    source: str | Path, code: str, with_: Iterable[str] = (), out: Path = Path()
) -> Translating:
    """A built-in game can't be written to, so a game that extends it is begun in `out`."""
    if codes_for(code)[-1] == ENGLISH:
        hint = "name another language. To reword the English, use `sentences` in game.yaml"
        raise OptionError("English is what a translation starts from", hint)
    path, names = find_source(source), tuple(with_)
    folder = out / f"{path.name}-{code}" if is_bundled(path) else path
    if is_bundled(path) and (folder / "game.yaml").exists():
        source = path = folder
    games = with_each_module(source, names, code)
    alone = bool(module_file(path)) and not is_bundled(path)
    homes = [home for game in games for home in homes_of(game)]
    if alone:
        offered = {id: Path(it) for id, it in games[0].on_offer.items()}
        homes = [path, *(find_module(str(it), offered) for it in modules_for(names).names)]
    writable = {home.resolve(): home for home in homes if not is_bundled(home)}
    done = survey(games, code, folder, lambda it: writable.get(it, None if alone else folder))
    if alone and _lacks_any(games[0].base, code):
        under = game_of_module(path)
        done.game_to_translate = Path(under.name) if is_bundled(under) else under
    if is_bundled(path) and any(file.is_relative_to(folder) for file in done.files):
        game = games[0]
        head = f"format: {FORMAT}\nid: {game.id}\nname: {game.name}\nbase: {game.id}\n"
        done.files[folder / "game.yaml"] = head
    elif is_bundled(path):
        done.folder = Path(games[0].id)
    with Output() as output:
        for file, text in done.files.items():
            if not file.is_file() or file.read_bytes() != text.encode():
                output.write(file, text)
    return done


def with_each_module(
    source: str | Path, with_: tuple[str, ...] = (), code: str = ENGLISH
) -> list[Game]:
    """The game, then the game with each module that is named or is a part of its translation."""
    game, path = open_game(source).game, find_source(source)
    own = () if module_file(path) else _modules_of(game, path, code)
    names = [*own, *modules_for(with_).names]
    return [game, *(open_game(source, modules=modules_for([str(it)])).game for it in names)]


def _modules_of(game: Game, path: Path, code: str) -> Iterator[str]:
    """Its own, and those of its base that it has begun. A built-in game's stand-in has them all."""
    written = Locales(game, code, Findings()).written
    for id, folder in game.on_offer.items():
        names = written.get(f"{key_for('module', id)}-name", ())
        begun = any(is_inside(it.file, path) for it in names)
        if begun or game.id in built_in_games() or is_inside(Path(folder), path):
            yield folder


def _lacks_any(game: Game, code: str) -> bool:
    locales, columns = Locales(game, code, Findings()), in_columns(game, code)
    return not all(id in columns or locales.current(it) for id, it in originals(game).items())


def survey(games: list[Game], code: str, folder: Path, home_for: HomeFor) -> Translating:
    """What the files should hold. Nothing is written."""
    done, findings = Translating(folder), Findings()
    forms: dict[Path, dict[str, Form]] = defaultdict(dict)
    states: dict[tuple[Path, str], str] = {}
    read: set[Path] = set()
    for game in games:
        locales, homes = Locales(game, code, findings), {Path(it).resolve() for it in game.homes}
        unread = {
            place
            for home, place in locales.folders
            if home.resolve() in {CONTENT, *homes} and is_bundled(place) <= is_bundled(folder)
        } - read
        findings.problems += mistakes(game, locales, unread)
        read |= unread
        for place, form in _forms(game, code, locales, home_for):
            known = forms[place].get(form.id)
            forms[place][form.id] = known if known and known.original else form
        for english_file, english in chapters(game):
            if not (home := home_for(Path(english_file).parent.resolve())):
                continue
            file = _place(home, code) / chapter_name(english_file, home)
            found = list(locales.chapters(english_file))
            own = next((it for it in found if it.file == file), None)
            if own or not any(it.state(english) == "done" for it in found):
                done.files[file] = chapter_form(english, own)
                inner = home.relative_to(folder) if home.is_relative_to(folder) else Path()
                name = (inner / file.name).as_posix()
                states[file.parent, name] = own.state(english) if own else "missing"
    done.warnings = in_order(findings.problems)
    if errors(done.warnings):
        raise ContentError(done.warnings)
    for place, some in forms.items():
        done.files |= {place / name: text for name, text in written_out(some.values()).items()}
        states |= {(place, id): form.state for id, form in some.items()}
    done.missing = [id for (_, id), state in states.items() if state == "missing"]
    done.stale = [id for (_, id), state in states.items() if state == "stale"]
    return done


def _forms(
    game: Game, code: str, locales: Locales, home_for: HomeFor
) -> Iterator[tuple[Path, Form]]:
    """Each with its folder. What is translated elsewhere gets none, and nothing written is lost."""
    wanted, columns = _explained(game), in_columns(game, code)
    owners = {it.owner for it in wanted.values()}
    places = {owner: _place(home, code) for owner in owners if (home := home_for(owner))}
    apart = {id: it for id, it in wanted.items() if it.owner not in places}
    for id, original in wanted.items():
        if id in apart:
            continue
        place = places[original.owner]
        own = next((it for it in locales.written.get(id, ()) if it.file.parent == place), None)
        elsewhere = id in columns or locales.current(original) not in (None, own)
        if not elsewhere:
            yield place, Form(id, original, own)
    for id, found in locales.written.items():
        for it in found:
            if it.file.parent in places.values():
                yield it.file.parent, Form(id, apart.get(id) if it.entry.pattern else None, it)


def _explained(game: Game) -> dict[str, Original]:
    """A card's name is often a pun on what it does."""
    wanted = originals(game)
    for card in game.cards():
        id = name_of(card).id
        if id in wanted and card.text is None and (text := plain(card_text(game, card))):
            wanted[id] = wanted[id]._replace(note=f"A name, for: {' '.join(text.split())}")
    return wanted


def _place(home: Path, code: str) -> Path:
    there = locale_folders(home) if home.is_dir() else {}
    return there.get(code, home / "locales" / code)
