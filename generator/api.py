"""The functions of the public API. They take and give plain values, so the rest can change."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack, get_args

from generator.bots import BotName
from generator.documents.setups.record import setup_record
from generator.documents.sheets.press import Backs, Marks, Press
from generator.faces.style import Style
from generator.jobs import build as building
from generator.jobs import compare as comparing
from generator.jobs import tune as tuning
from generator.jobs.check import open_game, open_source
from generator.jobs.listing import list_cards as describe_cards
from generator.jobs.playtest import GAMES, plan_playtest, playtest
from generator.jobs.requests import TableRequest, modules_for
from generator.jobs.sheets import Extras
from generator.jobs.tables import choose_setups
from generator.jobs.validate import validate_source
from generator.loading.reading import Reading, choose_reading
from generator.model.paper import Ink, read_card_size, read_fold_gap, read_paper
from generator.playtest import Workers
from generator.playtest.record import duel_record, playtest_record
from generator.playtest.tuning.account import tuning_record
from generator.problems import OptionError, Problem, notes, problem_record, suggest, without_notes

Source = str | PathLike[str]
"""A built-in game's id, or the path of a game folder or a deck file."""
Files = Source | Iterable[Source]
Length = float | str
"""Millimetres, or a text like "0.25in"."""
Ends = tuple[float, float]


class FileOptions(TypedDict, total=False):
    """The flags of the same names."""

    with_: Files
    deck: str
    sheet: str | Iterable[str]
    column: str | Iterable[str] | Mapping[str, str]
    encoding: str
    language: str


class PlayOptions(TypedDict, total=False):
    with_: Files
    players: int
    without: str | Iterable[str]
    health: int
    actions: int
    seed: str | int


class TableOptions(FileOptions, PlayOptions):
    pass


def validate(source: Source, *, add: Files = (), **options: Unpack[FileOptions]) -> list[Problem]:
    """Every problem, by file and line. Bad content is the result here, not an exception."""
    reading, with_ = _reading(options), _names(options.get("with_", ()))
    return _log_notes(validate_source(_source(source), _paths(add), reading, Style(), with_))


def list_cards(
    source: Source, *, add: Files = (), **options: Unpack[FileOptions]
) -> list[dict[str, Any]]:
    """The `cards` of `list --json`."""
    reading, modules = _reading(options), modules_for(_names(options.get("with_", ())))
    game, warnings = open_source(_source(source), _paths(add), reading, None, modules)
    _log_notes(warnings)
    return describe_cards(game)


def deal_table(
    game: Source,
    *,
    add: Files = (),
    code: str | None = None,
    difficulty: Literal["easy", "normal", "hard"] | None = None,
    first_game: bool = False,
    jobs: int = 1,
    **options: Unpack[TableOptions],
) -> dict[str, Any]:
    """One of the `setups` of `setup --json`. Nothing is written."""
    reading, table = _reading(options, TableOptions), _request(options)
    opened, warnings = open_game(
        _source(game), _paths(add), reading, None, modules_for(table.with_, code)
    )
    _log_notes(warnings)
    table = replace(table, first_game=first_game)
    (setup,) = choose_setups(opened, table, code, difficulty, workers=_workers(jobs))
    return setup_record(setup)


def run_playtest(
    game: Source,
    *,
    add: Files = (),
    code: str | None = None,
    games: int = GAMES,
    bot: BotName = "careful",
    each_card: bool = False,
    jobs: int = 1,
    **options: Unpack[TableOptions],
) -> dict[str, Any]:
    """What `playtest --json` gives. Nothing is written."""
    _require("bot", bot, BotName)
    table = _request(options)
    plan = plan_playtest(
        _source(game),
        add=_paths(add),
        reading=_reading(options, TableOptions),
        table=table,
        code=code,
        games=games,
        bot=bot,
    )
    record = playtest_record(playtest(plan, _workers(jobs), each_card))
    return record | _notes_record(plan.warnings)


def compare(
    game: Source,
    other: Source | None = None,
    *,
    add: Files = (),
    within: float = comparing.WITHIN,
    games: int = comparing.GAMES,
    bot: BotName = "careful",
    jobs: int = 1,
    **options: Unpack[TableOptions],
) -> dict[str, Any]:
    """What `compare --json` gives. Nothing is written."""
    _require("bot", bot, BotName)
    plan = comparing.plan_comparison(
        _source(game),
        None if other is None else _source(other),
        add=_paths(add),
        reading=_reading(options, TableOptions),
        table=_request(options),
        games=games,
        within=within,
        bot=bot,
    )
    return duel_record(comparing.compare(plan, _workers(jobs))) | _notes_record(plan.warnings)


def tune(
    game: Source,
    out: Source = "output",
    *,
    win_rate: float,
    vary: str | Iterable[str] | Mapping[str, Ends],
    rounds: float | str | Ends | None = None,
    within: float = tuning.WITHIN,
    games: int = tuning.GAMES,
    bot: BotName = "careful",
    jobs: int = 1,
    **options: Unpack[PlayOptions],
) -> dict[str, Any]:
    """Write the module and the report. Gives what `tune --json` does."""
    _require("bot", bot, BotName)
    _refuse_unknown(options, PlayOptions)
    if isinstance(vary, Mapping):
        vary = [f"{name}={_range(ends)}" for name, ends in vary.items()]
    plan = tuning.plan_tuning(
        _source(game),
        win_rate,
        _names(vary),
        rounds=None if rounds is None else _range(rounds),
        table=_request(options),
        games=games,
        within=within,
        bot=bot,
    )
    found = tuning.tune(plan, _workers(jobs))
    module = tuning.write_tuning(plan, found, Path(out)).module
    return tuning_record(found, module) | _notes_record(plan.warnings)


def build(
    game: Source,
    out: Source = "output",
    *,
    add: Files = (),
    code: str | None = None,
    paper: str = "a4",
    card_size: str = "poker",
    ink: Ink = "color",
    backs: Backs = "none",
    marks: Marks = "ticks",
    fold_gap: Length = 0,
    cut_files: bool = False,
    tuck_box: bool = False,
    **options: Unpack[TableOptions],
) -> tuple[Path, list[Problem]]:
    """Write a game's six files. Gives their folder, and the warnings."""
    _require("ink", ink, Ink)
    _require("backs", backs, Backs)
    _require("marks", marks, Marks)
    gap = read_fold_gap(str(fold_gap))
    done = building.build(
        [_source(game)],
        Path(out),
        add=_paths(add),
        reading=_reading(options, TableOptions),
        table=_request(options),
        code=code,
        style=Style(ink, read_card_size(card_size)),
        press=Press(read_paper(paper), backs=backs, marks=marks, fold_gap=gap),
        extras=Extras(cut_files, tuck_box),
    )
    return done.games[0].folder, _log_notes(done.warnings)


def _log_notes(problems: list[Problem]) -> list[Problem]:
    """Gives the rest. The notes reach stderr, unless the script has set up logging of its own."""
    for note in notes(problems):
        place = f"{note.position.file}:{note.position.line}: " if note.position else ""
        logging.getLogger("generator").warning("note: %s%s; %s", place, note.message, note.hint)
    return without_notes(problems)


def _notes_record(problems: list[Problem]) -> dict[str, object]:
    return {"notes": list(map(problem_record, notes(problems)))}


def _range(ends: float | str | Ends) -> str:
    return "..".join(map(str, ends)) if isinstance(ends, tuple | list) else str(ends)


def _source(source: Source) -> str | Path:
    return source if isinstance(source, str) else Path(source)


def _paths(files: Files) -> list[Path]:
    return [Path(file) for file in ([files] if isinstance(files, str | PathLike) else files)]


def _names(names: Files) -> tuple[str, ...]:
    return tuple(fspath(name) for name in ([names] if isinstance(names, str | PathLike) else names))


def _refuse_unknown(options: Mapping[str, object], allowed: type) -> None:
    for name in options.keys() - allowed.__annotations__.keys():
        raise TypeError(f"got an unexpected keyword argument '{name}'")


def _reading(options: FileOptions, allowed: type = FileOptions) -> Reading:
    _refuse_unknown(options, allowed)
    column = options.get("column", ())
    if isinstance(column, Mapping):
        column = [f"{heading}={key}" for heading, key in column.items()]
    sheet = _names(options.get("sheet", ()))
    return choose_reading(
        options.get("deck"), sheet, _names(column), options.get("encoding"), options.get("language")
    )


def _request(options: PlayOptions) -> TableRequest:
    seed = options.get("seed")
    return TableRequest(
        options.get("players"),
        _names(options.get("with_", ())),
        _names(options.get("without", ())),
        options.get("health"),
        options.get("actions"),
        None if seed is None else str(seed),
    )


def _workers(jobs: int) -> Workers:
    if jobs < 1:
        raise OptionError(f"there can't be {jobs} jobs", "choose 1 or more")
    return Workers(jobs)


def _require(name: str, value: str, choices: object) -> None:
    if value not in get_args(choices):
        raise OptionError(f"'{value}' is no choice of {name}", suggest(value, get_args(choices)))
