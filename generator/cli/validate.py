"""`naivigation validate`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import notes_record, say, say_json, show_problems, styled, tally
from generator.cli.options import (
    add_option,
    complete_source,
    examples,
    json_option,
    reading_options,
    with_option,
)
from generator.cli.printing import style_options
from generator.problems import errors, problem_record, without_notes

if TYPE_CHECKING:
    from generator.faces.style import Style
    from generator.loading.reading import Reading


@click.command(
    "validate",
    epilog=examples(
        "validate my-game",
        "validate spaceships --add ideas.csv --deck action",
        "validate my-game --strict --card-size mini-us",
    ),
)
@click.argument(
    "sources", nargs=-1, required=True, metavar="SOURCE...", shell_complete=complete_source
)
@add_option
@with_option
@reading_options
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@style_options
@json_option
def command(
    sources: tuple[str, ...],
    add: tuple[Path, ...],
    with_: tuple[str, ...],
    reading: "Reading",
    strict: bool,
    style: "Style",
    as_json: bool,
) -> None:
    """Show every problem at once, with its file, its line and a hint.

    A SOURCE is a built-in game, a game folder, or a deck file on its own.
    """
    from generator.jobs.check import in_order
    from generator.jobs.validate import validate_source

    found = {source: validate_source(source, add, reading, style, with_) for source in sources}
    problems = in_order(problem for some in found.values() for problem in some)
    faults = without_notes(problems)
    if as_json:
        say_json({"problems": list(map(problem_record, faults))} | notes_record(problems))
    else:
        show_problems(problems)
        for source, some in found.items():
            color = "red" if errors(some) else "yellow" if without_notes(some) else "green"
            say(source, ": ", styled(tally(some), color))
    if faults if strict else errors(problems):
        raise click.exceptions.Exit(1)
