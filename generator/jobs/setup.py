"""Dealing tables, and writing their setup pages."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.documents.setups.page import setup_pdf
from generator.documents.setups.setup import Difficulty, Setup
from generator.jobs.check import open_game
from generator.jobs.editions import language_notes
from generator.jobs.output import Output, folder_for
from generator.jobs.replacing import replacement_notes
from generator.jobs.requests import TableRequest, modules_for
from generator.jobs.tables import choose_setups, game_of_code, refuse_beside_code
from generator.loading.reading import UNAIDED, Reading
from generator.model.options import advice
from generator.model.paper import Page
from generator.playtest import Workers
from generator.problems import OptionError, Problem


class Dealt(NamedTuple):
    setups: list[Setup]
    file: Path
    warnings: list[Problem]


def make_setups(
    source: str | Path | None,
    out: Path,
    *,
    add: Iterable[Path] = (),
    reading: Reading = UNAIDED,
    table: TableRequest | None = None,
    code: str | None = None,
    difficulty: Difficulty | None = None,
    count: int = 1,
    sizes: Sequence[int] = (),
    page: Page | None = None,
    workers: Workers | None = None,
) -> Dealt:
    """Write setup.pdf, with a page for each table. A code may stand in for a built-in source."""
    table = table or TableRequest()
    if code is not None:
        refuse_beside_code(table, difficulty, count, sizes)
    if source is None:
        if code is None:
            raise OptionError("which game?", "name one, as in: setup spaceships; or give a --code")
        source = game_of_code(code)
    game, warnings = open_game(source, add, reading, None, modules_for(table.with_, code))
    setups = choose_setups(game, table, code, difficulty, count, workers, sizes)
    file = folder_for(out, game.id) / "setup.pdf"
    warnings += replacement_notes(file, setups) + language_notes(file, game.language.code)
    with Output() as output:
        output.write(file, setup_pdf(setups, page or Page()))
    return Dealt(setups, file, warnings + advice(game, setups[0].table.options) + _missed(setups))


def _missed(setups: list[Setup]) -> list[Problem]:
    hint = "try another --seed or other options. Without --health, the search may change that too"
    return [
        Problem(
            "difficulty",
            f"could not reach '{grade.level}' with seed {setup.seed}",
            None,
            hint,
            "warning",
        )
        for setup in setups
        if (grade := setup.grade) and not grade.reached
    ]
