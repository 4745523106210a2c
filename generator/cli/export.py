"""`naivigation export`"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.console import counted, say, show_problems, styled
from generator.cli.options import (
    add_option,
    complete_source,
    examples,
    out_option,
    reading_options,
    with_option,
)
from generator.cli.printing import card_size_option, paper_option
from generator.problems import OptionError

if TYPE_CHECKING:
    from generator.jobs.export import Target


@click.command(
    "export",
    epilog=examples(
        "export cars --to png --dpi 150",
        "export my-game --to tts --base-url https://example.com/my-game",
        "export --to tts --code CODE",
        "export trains --to mpc --only base",
    ),
)
@click.argument("game", required=False, shell_complete=complete_source)
@click.option(
    "--to",
    required=True,
    type=click.Choice(["png", "tts", "tgc", "mpc"], False),
    help="Plain images, Tabletop Simulator, The Game Crafter or MakePlayingCards.",
)
@out_option
@add_option
@with_option
@reading_options
@click.option(
    "--only",
    multiple=True,
    metavar="PART",
    help="Just first-game, base, own, shared, a module, a deck or DECK/ID. Repeatable.",
)
@click.option("--code", metavar="CODE", help="For tts: lay out the table that has this code.")
@card_size_option
@click.option("--dpi", type=click.IntRange(30, 1200), metavar="N", help="For png.  [default: 300]")
@click.option(
    "--base-url", metavar="URL", help="For tts: where you will put the images, for other players."
)
@paper_option
def command(game: str | None, to: "Target", out: Path, **options: Any) -> None:
    """Write the pieces as images, to play online or to have them printed.

    A GAME is a built-in game or a game folder. A deck file on its own works too, and a --code
    stands in for a built-in game.
    """
    from generator.jobs.export import export
    from generator.jobs.tables import game_of_code

    if game is None and options["code"] is None:
        raise OptionError("which game?", "name one, as in: export spaceships; or give a --code")
    exported = export(game or game_of_code(options["code"]), to, out, **options)
    show_problems(exported.warnings)
    images = sum(name.endswith(".png") for name in exported.files)
    say(f"Wrote {counted(images, 'image')} to ", styled(exported.folder, "cyan"))
    if to == "tts":
        say(f"Copy {exported.files[-1]} into Tabletop Simulator's Saves/Saved Objects folder.")
        if options["code"]:
            say("Health decks lie face down, in order: to play them face up, turn the top card.")
        if options["base_url"]:
            say(f"Upload the images to {options['base_url']}")
        else:
            say("Only this computer can see the images. To play online, add --base-url.")
    else:
        say("counts.csv says how many of each you need, and which back goes with it.")
    if "tokens.pdf" in exported.files:
        say("The service makes the cards and tiles. Print tokens.pdf yourself.")
