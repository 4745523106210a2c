"""`naivigation rulebook`"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import counted, say, show_problems, styled
from generator.cli.options import (
    add_option,
    complete_source,
    examples,
    out_option,
    reading_options,
    table_options,
)
from generator.cli.printing import page_options

if TYPE_CHECKING:
    from generator.jobs.requests import TableRequest
    from generator.loading.reading import Reading
    from generator.model.paper import Page


@click.command(
    "rulebook",
    epilog=examples(
        "rulebook spaceships",
        "rulebook trains --with gps,time --paper letter --ink low",
        "rulebook my-game --booklet",
    ),
)
@click.argument("game", shell_complete=complete_source)
@out_option
@add_option
@reading_options
@table_options
@page_options
@click.option("--booklet", is_flag=True, help="Also write booklet.pdf, to fold in half and staple.")
def command(
    game: str,
    out: Path,
    add: tuple[Path, ...],
    reading: "Reading",
    table: "TableRequest",
    page: "Page",
    booklet: bool,
) -> None:
    """Write a game's rulebook, as a PDF and as one HTML file for a phone.

    The book always holds every rule: the table options only mark the ones that you play with.
    """
    from generator.jobs.rulebook import no_pango, write_rulebook

    written = write_rulebook(game, out, add, reading, table, page, booklet)
    show_problems(written.warnings)
    notes = {
        "rulebook.pdf": f"{counted(written.book.pages, 'page')} of {page.paper.name}",
        "booklet.pdf": "print it on both sides, flipped on the short edge, and fold the stack",
        "rulebook.html": "the rules for a phone",
    }
    for name, note in notes.items():
        if name in written.book.files:
            say(styled(written.folder / name, "cyan"), f": {note}")
    if not written.book.pages:
        show_problems([replace(no_pango(written.folder), severity="error")])
        raise click.exceptions.Exit(1)
