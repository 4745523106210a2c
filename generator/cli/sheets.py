"""`naivigation sheets`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import say, say_table, show_problems, styled
from generator.cli.options import (
    add_option,
    complete_source,
    examples,
    out_option,
    reading_options,
    with_option,
)
from generator.cli.printing import sheet_options
from generator.cli.summary import show_settings, show_sheets
from generator.documents.sheets.press import Press

if TYPE_CHECKING:
    from generator.faces.style import Style
    from generator.jobs.sheets import Extras
    from generator.loading.reading import Reading


@click.command(
    "sheets",
    epilog=examples(
        "sheets spaceships --paper letter --backs long-edge",
        "sheets ideas.csv --deck action --ink low",
        "sheets cars --only own",
        "sheets my-game --changed-since output/my-game/manifest.json",
    ),
)
@click.argument("source", shell_complete=complete_source)
@out_option
@add_option
@with_option
@reading_options
@sheet_options
@click.option(
    "--only",
    multiple=True,
    metavar="PART",
    help="Write only.pdf: first-game, base, own, shared, a module, a deck or DECK/ID. Repeatable.",
)
@click.option(
    "--changed-since",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="MANIFEST",
    help="Write reprint.pdf, with just what is new since the print that wrote this manifest.",
)
def command(
    source: str,
    out: Path,
    add: tuple[Path, ...],
    with_: tuple[str, ...],
    reading: "Reading",
    press: Press,
    style: "Style",
    extras: "Extras",
    only: tuple[str, ...],
    changed_since: Path | None,
) -> None:
    """Write the pieces to print and cut as sheets.pdf, and list them in manifest.json.

    A SOURCE is a built-in game, a game folder, or a deck file on its own.
    """
    from generator.jobs.check import open_source
    from generator.jobs.requests import modules_for
    from generator.jobs.sheets import write_sheets

    game, warnings = open_source(source, add, reading, style, modules_for(with_, only=only))
    sheets = write_sheets(game, out, style, press, only, changed_since, extras)
    show_problems(warnings + sheets.warnings)
    say(styled(game.name, bold=True))
    if sheets.pdf:
        show_sheets(sheets)
    else:
        say("  Nothing is new, so there is nothing to print.")
    if sheets.manifest:
        say("  ", styled(sheets.manifest, "cyan"), ": keep it, for --changed-since")
    if sheets.removals:
        say()
        say(styled("Take out of the box", bold=True))
        say_table(
            (f"{gone.copies} x", f"{gone.deck}/{gone.id}", gone.reason) for gone in sheets.removals
        )
    if sheets.pdf:
        show_settings(press, [sheets])
