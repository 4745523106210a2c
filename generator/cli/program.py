"""The `naivigation` program: it finds the command, and turns every failure into plain words."""

import atexit
import gc
import os
import signal
import sys
import threading
from collections.abc import Sequence
from importlib import import_module

import click

from generator.cli.console import prepare_console, show_error, show_problems
from generator.cli.options import examples
from generator.problems import ContentError, NaivigationError, OptionError, suggest

COMMANDS = {
    "build": "Make a whole game: sheets, rulebook and a first table",
    "sheets": "Make the sheets of pieces, or reprint a part",
    "rulebook": "Make the rulebook, as PDF and HTML",
    "setup": "Deal a table",
    "list": "Show the games and their options, or a source's cards",
    "calibrate": "Measure a printer, and save it as a profile",
    "new": "Start a game folder of your own",
    "validate": "Show every problem in a game or a deck",
    "preview": "Watch cards change in the browser as you edit them",
    "playtest": "Let bots play, and see what a card does to the game",
    "compare": "See whether a change makes a game easier or harder, and why",
    "tune": "Find the counts and numbers that reach a win rate",
    "export": "Make images for Tabletop Simulator and print services",
    "translate": "Write the files that put a game into another language",
    "schema": "Give editors the JSON Schema of the content files",
}
"""Each is the `command` of the module of that name, which is imported only when it runs."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise OptionError(f"there is no command '{cmd_name}'", suggest(cmd_name, COMMANDS))
        command: click.Command = import_module(f"generator.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples(
        "build",
        "build cars --paper letter --backs long-edge",
        "setup sails --players 3 --with gps",
        "new my-game --base spaceships",
        "build --help",
    ),
)
@click.version_option(package_name="naivigation", message="%(prog)s %(version)s")
def program() -> None:
    """Print and play Naivigation: steer one vehicle together, without talking."""


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_console()
    # Nearly all that a command builds lasts until it ends, so looking for garbage is time lost.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it asks every package for one
    if threading.current_thread() is threading.main_thread():
        # Being told to stop should tidy up just as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, signal.default_int_handler)  # `nohup` has it ignored
    try:
        status = program.main(arguments, "naivigation", standalone_mode=False)
    except (Exception, KeyboardInterrupt) as error:
        return _explain(error)
    except SystemExit as leaving:  # click leaves this way after completion, and on a broken pipe
        status = leaving.code
    return status if isinstance(status, int) else 0


def _explain(error: BaseException) -> int:
    match error:
        case ContentError():
            show_problems(error.problems)
        case NaivigationError():
            show_error(error.message, error.hint)
            return 2 if isinstance(error, OptionError) else 1
        case click.exceptions.NoArgsIsHelpError():
            error.show()
            return 2
        case click.UsageError():
            path = error.ctx.command_path if error.ctx else "naivigation"
            show_error(error.format_message(), f"see '{path} --help'")
            return 2
        case click.ClickException():
            show_error(error.format_message())
        case KeyboardInterrupt() | click.Abort():
            show_error("interrupted", "earlier output is as it was")
        case MemoryError():
            show_error("out of memory", "earlier output is as it was")
        case OSError():
            where = f"{error.filename}: " if error.filename else ""
            show_error(f"{where}{error.strerror or error}")
            _drop_unwritable_output()
        case _ if os.environ.get("NAIVIGATION_DEBUG"):
            raise error
        case _:
            hint = "this is a fault in naivigation. Set NAIVIGATION_DEBUG=1 to see where it lies"
            show_error(f"{type(error).__name__}: {error}", hint)
    return 1


def _drop_unwritable_output() -> None:
    """Python would otherwise try again as it exits, and print that failure too."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
