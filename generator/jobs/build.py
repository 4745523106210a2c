"""A whole box for each game: sheets, rulebook and a first table, written together or not at all."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from generator.bundle import DEFAULT_GAME
from generator.documents.rulebook.start_here import Printing
from generator.documents.setups.page import setup_pdf
from generator.documents.setups.setup import Difficulty, Setup
from generator.documents.sheets.press import Press
from generator.faces.style import Style
from generator.jobs.check import open_games
from generator.jobs.editions import language_notes
from generator.jobs.output import Output, folder_for
from generator.jobs.replacing import replacement_notes
from generator.jobs.requests import TableRequest, modules_for, pick_seed
from generator.jobs.rulebook import START_HERE, make_rulebook, no_pango
from generator.jobs.sheets import Extras, SheetJob, Sheets
from generator.jobs.tables import choose_setup
from generator.loading.reading import UNAIDED, Reading
from generator.model.options import advice
from generator.model.paper import Page
from generator.problems import OptionError, Problem


@dataclass(frozen=True)
class BuiltGame:
    setup: Setup
    folder: Path
    sheets: Sheets
    rulebook_pages: int
    """0 where the system can't make the PDF."""


@dataclass(frozen=True)
class Build:
    games: list[BuiltGame]
    shared: Sheets | None
    warnings: list[Problem]


def build(
    sources: Sequence[str | Path] = (DEFAULT_GAME,),
    out: Path | str = "output",
    *,
    add: Iterable[Path] = (),
    reading: Reading = UNAIDED,
    table: TableRequest | None = None,
    code: str | None = None,
    difficulty: Difficulty | None = None,
    style: Style | None = None,
    press: Press | None = None,
    extras: Extras | None = None,
    share: bool = False,
    progress: Callable[[str], object] = lambda step: None,
) -> Build:
    """With `share`, the pieces that every game uses are printed once, in a folder of their own."""
    table, style, press = table or TableRequest(), style or Style(), press or Press()
    games, warnings = open_games(sources, add, reading, style, modules_for(table.with_, code))
    _refuse_one_folder([game.id for game in games] + ["shared"] * share, out)
    if code is None:
        table = replace(table, seed=pick_seed() if table.seed is None else table.seed)
        for game in games:
            table.options(game)  # a bad option is refused before any slow work
    built, shared = [], None
    job = partial(SheetJob, out=Path(out), style=style, press=press, extras=extras or Extras())
    with Output() as output:
        if share:
            progress("Drawing the shared pieces")
            shared = job(games[0]).whole(output, "shared")
            warnings += shared.warnings
        for game in games:
            folder, page = folder_for(out, game.id), Page(press.paper, press.margins, style.ink)
            progress(f"{game.name}: drawing the sheets")
            sheets = job(game).whole(output, "own" if share else "all")
            progress(f"{game.name}: dealing a table")
            setup = choose_setup(game, table, code, difficulty)
            warnings += replacement_notes(folder / "setup.pdf", [setup])
            output.write(folder / "setup.pdf", setup_pdf([setup], page))
            progress(f"{game.name}: setting the rulebook")
            files = {"own": sheets.ranges} | ({"shared": shared.ranges} if shared else {})
            book = make_rulebook(game, setup.table.options, page, False, Printing(press, files))
            for name, data in book.files.items():
                output.write(folder / name, data)
            for name in ("setup.pdf", *["rulebook.pdf"] * bool(book.pages)):
                warnings += language_notes(folder / name, game.language.code)
            warnings += [*advice(game, setup.table.options), *sheets.warnings, *book.warnings]
            if not book.pages:
                warnings.append(no_pango(folder, f"{START_HERE} and rulebook.pdf were"))
            built.append(BuiltGame(setup, folder, sheets, book.pages))
    return Build(built, shared, list(dict.fromkeys(warnings)))


def _refuse_one_folder(ids: list[str], out: Path | str) -> None:
    folders = [str(folder_for(out, id)).casefold() for id in ids]
    for id, folder in zip(ids, folders, strict=True):
        if folders.count(folder) > 1:
            hint = "give each game its own id in game.yaml, or build them with different --out"
            raise OptionError(f"two games would both be written to {folder_for(out, id)}", hint)
