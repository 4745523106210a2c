"""`naivigation preview`"""

import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import say, styled, tally, tell
from generator.cli.options import (
    add_option,
    complete_source,
    examples,
    reading_options,
    with_option,
)
from generator.cli.printing import style_options

if TYPE_CHECKING:
    from generator.faces.style import Style
    from generator.loading.reading import Reading


@click.command(
    "preview",
    epilog=examples(
        "preview my-game", "preview ideas.xlsx --deck action", "preview cars --add extra.yaml"
    ),
)
@click.argument("source", shell_complete=complete_source)
@add_option
@with_option
@reading_options
@style_options
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Serve on this port, not a free one."
)
@click.option(
    "--open/--no-open",
    "launch",
    default=None,
    help="Open the page in a browser.  [default: only from a terminal]",
)
def command(
    source: str,
    add: tuple[Path, ...],
    with_: tuple[str, ...],
    reading: "Reading",
    style: "Style",
    port: int | None,
    launch: bool | None,
) -> None:
    """Show every face at true size in the browser, and redraw it at each save.

    Problems stand beside the cards that they concern. Only this computer can open the page.
    """
    import webbrowser

    from generator.preview import preview

    with (
        suppress(KeyboardInterrupt),
        closing(preview(source, add, reading, style, port, with_)) as updates,
    ):
        for number, (url, problems) in enumerate(updates):
            if number == 0:
                say("Previewing at ", styled(url, bold=True), " until you press Ctrl-C")
                if sys.stdout.isatty() if launch is None else launch:
                    webbrowser.open(url)
            tell(styled(time.strftime("%H:%M:%S "), dim=True), tally(problems))
