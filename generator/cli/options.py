"""Options that several commands take. Heavy modules are imported only once a command runs."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from generator.bundle import CONTENT
from generator.problems import OptionError

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def examples(*commands: str) -> str:
    """An epilog for `--help`, which click leaves unwrapped."""
    return "\n".join(["\b", "Examples:", *(f"  naivigation {command}" for command in commands)])


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def gathered(gather: Callable[..., dict[str, object]], *names: str) -> Decorator:
    """Hand the command what `gather` makes of the named parameters, in place of them."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: object) -> object:
            made = gather(**{name: given.pop(name) for name in names})
            return command(**given, **made)

        return run

    return decorate


def read_with(read: Callable[[str], object]) -> Callable[..., object]:
    """A click callback that reads an option's text, and names the option if that fails."""

    def callback(ctx: click.Context, option: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None or ctx.resilient_parsing else read(text)
        except OptionError as error:
            raise OptionError(f"{option.opts[0]}: {error.message}", error.hint) from None

    return callback


def complete_source(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    games = sorted(folder.name for folder in (CONTENT / "games").iterdir())
    found = [CompletionItem(game) for game in games if game.startswith(typed)]
    return found or [CompletionItem(typed, type="file")]


def _complete_option(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from generator.model.options import OPTIONS

    done, comma, last = typed.rpartition(",")
    modules = sorted({path.name for path in CONTENT.glob("games/*/modules/*")})
    return [done + comma + name for name in (*OPTIONS, *modules) if name.startswith(last)]


def _reading(**given: Any) -> dict[str, object]:
    from generator.loading.reading import choose_reading

    return {"reading": choose_reading(**given)}


def _table(**given: Any) -> dict[str, object]:
    from generator.jobs.requests import TableRequest

    return {"table": TableRequest(**given)}


def _read_sizes(text: str) -> list[int]:
    try:
        return [int(size) for size in text.split(",")]
    except ValueError:
        raise OptionError(f"'{text}' is not a number of players", "write 4, or 2,3,5") from None


out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    metavar="DIR",
    help="Files go to a folder for each game in here.  [default: output]",
)
add_option = click.option(
    "--add",
    type=click.Path(path_type=Path),
    multiple=True,
    metavar="FILE",
    help="A deck file joins the game, replacing cards of the same id. Repeatable.",
)
reading_options = together(
    click.option(
        "--deck",
        type=click.Choice(["tiles", "vehicle", "health", "action", "gps", "time"], False),
        help="Which deck a deck file holds, whatever its `deck` key and its name say.",
    ),
    click.option(
        "--sheet", multiple=True, metavar="NAME", help="Read only this sheet. Repeatable."
    ),
    click.option(
        "--column",
        multiple=True,
        metavar="HEADING=KEY",
        help="Read a column as this key, or with no key, ignore it. Repeatable.",
    ),
    click.option("--encoding", metavar="NAME", help="A deck file's, such as windows-1250."),
    click.option(
        "--language", metavar="CODE", help="Of all that players read, such as de.  [default: en]"
    ),
    gathered(_reading, "deck", "sheet", "column", "encoding", "language"),
)
"""Gives the command `reading`, a Reading."""
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Put one JSON document on stdout, and nothing else."
)
code_option = click.option(
    "--code", metavar="CODE", help="Bring back the table that has this code, options and all."
)
difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(["easy", "normal", "hard"], False),
    help="Pick a table by how often bots win it.",
)
with_option = click.option(
    "--with",
    "with_",
    multiple=True,
    metavar="NAME",
    shell_complete=_complete_option,
    help="Add variants or modules, such as gps,time, or a module's folder. `list` names them.",
)
_rules_options = together(
    with_option,
    click.option(
        "--without",
        multiple=True,
        metavar="NAME",
        shell_complete=_complete_option,
        help="Leave out what is in by default, such as wildcard.",
    ),
    click.option("--health", type=int, metavar="N", help="Cards in the health deck.  [default: 5]"),
    click.option("--actions", type=int, metavar="N", help="How many action cards are dealt."),
    click.option("--seed", metavar="TEXT", help="The same seed always gives the same result."),
)
table_options = together(
    click.option("--players", type=int, metavar="N", help="How many play.  [default: 4]"),
    _rules_options,
    gathered(_table, "players", "with_", "without", "health", "actions", "seed"),
)
"""Gives the command `table`, a TableRequest."""
booklet_options = together(
    click.option(
        "--players",
        "sizes",
        metavar="N,...",
        callback=read_with(_read_sizes),
        help="How many play. 2,3,5 makes a booklet, with a table for each.  [default: 4]",
    ),
    _rules_options,
    click.option("--first-game", is_flag=True, help="A gentle table, from the first-game kit."),
    gathered(_table, "with_", "without", "health", "actions", "seed", "first_game"),
)
"""Gives the command `table`, and `sizes`, the numbers of players if any were given."""
