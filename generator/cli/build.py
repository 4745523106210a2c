"""`naivigation build`"""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.bundle import DEFAULT_GAME
from generator.cli.console import counted, say, show_problems, styled, tell
from generator.cli.options import (
    add_option,
    code_option,
    complete_source,
    difficulty_option,
    examples,
    out_option,
    reading_options,
    table_options,
)
from generator.cli.printing import sheet_options
from generator.cli.summary import grade_text, show_settings, show_sheets
from generator.documents.sheets.press import Press
from generator.problems import OptionError

if TYPE_CHECKING:
    from generator.documents.setups.setup import Difficulty
    from generator.faces.style import Style
    from generator.jobs.build import BuiltGame
    from generator.jobs.requests import TableRequest
    from generator.jobs.sheets import Extras
    from generator.loading.reading import Reading


@click.command(
    "build",
    epilog=examples(
        "build",
        "build trains --players 3 --with gps,time --paper letter",
        "build --all --backs long-edge --ink low",
        "build my-game --printer home",
    ),
)
@click.argument("games", nargs=-1, metavar="[GAME]...", shell_complete=complete_source)
@click.option(
    "--all", "every", is_flag=True, help="Every built-in game, with the shared pieces once."
)
@out_option
@add_option
@reading_options
@table_options
@code_option
@difficulty_option
@sheet_options
def command(
    games: tuple[str, ...],
    every: bool,
    out: Path,
    add: tuple[Path, ...],
    reading: "Reading",
    table: "TableRequest",
    code: str | None,
    difficulty: "Difficulty | None",
    press: Press,
    style: "Style",
    extras: "Extras",
) -> None:
    """Check a game, then write start-here.pdf, its sheets, its rulebook and a table.

    A GAME is a built-in game or a game folder; with none, the first game. The sheets always hold
    the whole box: the table options only choose the table, and mark the rulebook.
    """
    from generator.jobs.build import build

    built = build(
        _sources(games, every, code),
        out,
        add=add,
        reading=reading,
        table=table,
        code=code,
        difficulty=difficulty,
        style=style,
        press=press,
        extras=extras,
        share=every,
        progress=lambda step: tell(styled(step, dim=True)),
    )
    tell()
    show_problems(built.warnings)
    if built.shared:
        say(styled("Shared by every game", bold=True), ": print these once")
        show_sheets(built.shared)
    for game in built.games:
        _show_game(game)
    say("The seed is ", styled(shlex.quote(built.games[0].setup.seed), bold=True), ".")
    show_settings(press, list(filter(None, [built.shared, *(game.sheets for game in built.games)])))
    setup = built.games[0].setup
    expansions = [name for name in ("actions", "gps", "time") if name in setup.table.options]
    if not (expansions or setup.game.modules):
        say("The table in setup.pdf needs the whole base game, and no expansion.")


def _sources(games: tuple[str, ...], every: bool, code: str | None) -> list[str]:
    from generator.jobs.tables import game_of_code
    from generator.loading import built_in_games

    if every and games:
        raise OptionError("--all builds the built-in games, and takes no GAME", "leave one out")
    if code is not None and (every or len(games) > 1):
        raise OptionError("a setup code is for one game", "build that game alone")
    if every:
        return list(built_in_games())
    return list(games) or [DEFAULT_GAME if code is None else game_of_code(code)]


def _show_game(game: "BuiltGame") -> None:
    setup = game.setup
    say(styled(setup.game.name, bold=True))
    if game.rulebook_pages:
        start = ": read this first. It says what to print, and teaches a first game"
        say("  ", styled(game.folder / "start-here.pdf", "cyan", bold=True), start)
    show_sheets(game.sheets)
    if game.rulebook_pages:
        pages = counted(game.rulebook_pages, "page")
        say("  ", styled(game.folder / "rulebook.pdf", "cyan"), f": {pages}")
    say("  ", styled(game.folder / "rulebook.html", "cyan"), ": the rules for a phone")
    table = f": a table for {setup.table.options.players} players, code "
    say("  ", styled(game.folder / "setup.pdf", "cyan"), table, styled(setup.code, bold=True))
    if setup.grade:
        say("    ", grade_text(setup.grade))
    say("  ", styled(game.sheets.manifest, "cyan"), ": keep it, for --changed-since")
    say()
