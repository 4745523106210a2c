"""`naivigation new`"""

import shlex
from pathlib import Path

import click

from generator.bundle import DEFAULT_GAME
from generator.cli.console import say, say_table, styled
from generator.cli.options import complete_source, examples


@click.command(
    "new",
    epilog=examples(
        "new my-game",
        "new night-drive --base cars",
        "new submarines --copy sails",
        "new leaky --module --base cars",
    ),
)
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "--base",
    metavar="GAME",
    shell_complete=complete_source,
    help=f"Add to this built-in game.  [default: {DEFAULT_GAME}]",
)
@click.option(
    "--copy",
    metavar="GAME",
    shell_complete=complete_source,
    help="Start from a full copy of this game, to change anything in it.",
)
@click.option("--module", is_flag=True, help="Start a module for the --base game, not a game.")
def command(folder: Path, base: str | None, copy: str | None, module: bool) -> None:
    """Start a working game or module in a new or empty FOLDER. Nothing is ever overwritten."""
    from generator.jobs.new import new_game

    files = new_game(folder, base, copy, module)
    names = dict.fromkeys(file.relative_to(folder).parts[0] for file in files)
    say("Made ", styled(folder, bold=True), " with ", ", ".join(names))
    say()
    say("Open its files in any text editor. Then:")
    where = shlex.quote(folder.as_posix()).replace("'", '"')
    if module and base:
        where = f"{shlex.quote(base)} --with {where}"
    say_table(
        [
            (f"naivigation preview {where}", "see the cards as you edit them"),
            (f"naivigation validate {where}", "check them"),
            (f"naivigation playtest {where}", "let bots play with them"),
            (f"naivigation build {where}", "make the sheets and the rulebook"),
        ]
    )
