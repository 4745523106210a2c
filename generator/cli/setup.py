"""`naivigation setup`"""

from contextlib import nullcontext
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING

import click

from generator.cli.console import (
    counted,
    notes_record,
    say,
    say_facts,
    say_json,
    say_table,
    show_problems,
    styled,
    tell,
)
from generator.cli.options import (
    add_option,
    booklet_options,
    code_option,
    complete_source,
    difficulty_option,
    examples,
    json_option,
    out_option,
    reading_options,
)
from generator.cli.printing import page_options
from generator.cli.progress import progress_bar
from generator.cli.summary import grade_text

if TYPE_CHECKING:
    from generator.documents.setups.setup import Difficulty, Setup
    from generator.jobs.requests import TableRequest
    from generator.loading.reading import Reading
    from generator.model.paper import Page

_ROLES = {"collectible": ("yellow", "* "), "start": ("green", "> "), "plain": (None, "")}
_TURNED = ("", "top east", "top south", "top west")
_TEXT_WIDTH = 62


@click.command(
    "setup",
    epilog=examples(
        "setup spaceships",
        "setup spaceships --first-game --players 3",
        "setup cars --players 6 --with gps,time --seed friday",
        "setup sails --difficulty easy",
        "setup flights --players 2,3,5",
        "setup trains --count 10 --ink low",
        "setup --code CODE",
    ),
)
@click.argument("game", required=False, shell_complete=complete_source)
@booklet_options
@difficulty_option
@code_option
@click.option("--count", type=int, default=1, metavar="N", help="N tables of each size.")
@click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes for the bots of --difficulty.  [default: all cores]",
)
@add_option
@reading_options
@page_options
@out_option
@json_option
def command(
    game: str | None,
    table: "TableRequest",
    sizes: list[int] | None,
    difficulty: "Difficulty | None",
    code: str | None,
    count: int,
    jobs: int | None,
    add: tuple[Path, ...],
    reading: "Reading",
    page: "Page",
    out: Path,
    as_json: bool,
) -> None:
    """Deal a table for GAME, show it, and write it to setup.pdf.

    GAME is a built-in game or a game folder. A --code stands in for a built-in one.
    """
    from generator.documents.setups.needs import to_print
    from generator.documents.setups.record import setup_record
    from generator.jobs.setup import make_setups
    from generator.playtest import Workers

    with progress_bar("Bots are trying tables") if difficulty else nullcontext() as progress:
        setups, file, warnings = make_setups(
            game,
            out,
            add=add,
            reading=reading,
            table=table,
            sizes=sizes or (),
            code=code,
            difficulty=difficulty,
            count=count,
            page=page,
            workers=Workers(jobs, progress=progress),
        )
    show_problems(warnings, as_json)
    if as_json:
        parts = [{"part": part.id, "copies": n} for part, n in to_print(setups).items()]
        tables = [setup_record(setup) for setup in setups]
        say_json({"setups": tables, "print": parts} | notes_record(warnings))
    else:
        for setup in setups:
            _show(setup)
        _show_parts(setups)
    (tell if as_json else say)(f"Wrote {file} ({counted(len(setups), 'page')})")


def _show_parts(setups: list["Setup"]) -> None:
    from generator.documents.setups.needs import to_print

    at_once = f"these {len(setups)} tables at once" if len(setups) > 1 else "this table"
    say(styled(f"To play {at_once}, print", bold=True))
    say_table(
        (f"{copies} x", part.title, f"sheets --only {part.id}")
        for part, copies in to_print(setups).items()
    )
    say()


def _show(setup: "Setup") -> None:
    from generator.documents.setups import words
    from generator.wording.gauges import plain_reading
    from generator.wording.table import options_text

    game, table = setup.game, setup.table
    say(styled(game.name, bold=True), f": {options_text(table.options)}")
    say("Code ", styled(setup.code, "cyan", bold=True), f"   seed {setup.seed}")
    say()
    _show_map(setup)
    legend = f"> start   * {game.outline.terms.collectible}   North is up."
    say("  ", styled(legend, dim=True))
    say()
    facts = [
        (
            "Vehicle",
            f"{words.vehicle_text(setup, crew)}. {words.start_player_text(setup, crew)}.",
        )
        for crew in range(table.options.crews)
    ]
    for gauge, value in zip(game.gauges, table.gauges, strict=True):
        facts.append((gauge.name, plain_reading(gauge, value)))
    if figures := words.figure_texts(setup):
        facts.append(("Figures", " · ".join(figures)))
    for stack in words.stacks(setup):
        names = " · ".join(card.name for card in stack.cards)
        facts.append((stack.title, f"{names} ({stack.note})"))
    if setup.grade:
        facts.append(("Difficulty", grade_text(setup.grade)))
    say_facts((title, wrap(text, _TEXT_WIDTH)) for title, text in facts)
    say()


def _show_map(setup: "Setup") -> None:
    from generator.wording.table import column_name

    width = setup.game.rules.columns
    lines = [["", *(styled(column_name(column), bold=True) for column in range(width))]]
    for row in range(setup.game.rules.rows):
        names: list[str] = [styled(row + 1, bold=True)]
        turns = [""]
        for placed in setup.table.map[row * width : (row + 1) * width]:
            color, mark = _ROLES[placed.tile.role]
            names.append(styled(placed.tile.name, color, bold=bool(color)))
            turns.append(styled(mark + _TURNED[placed.rotation // 90], color))
        lines += [names, turns, [""] * (width + 1)]
    say_table(lines)
