"""`naivigation tune`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import notes_record, say, say_json, show_problems, tell
from generator.cli.options import complete_source, examples, json_option, out_option, table_options
from generator.cli.playing import bot_option, play, workers_options

if TYPE_CHECKING:
    from generator.bots import BotName
    from generator.jobs.requests import TableRequest


def percent(text: str) -> float:
    try:
        return float(text.removesuffix("%"))
    except ValueError:
        raise click.BadParameter(f"'{text}' is not a percentage, such as 60") from None


@click.command(
    "tune",
    epilog=examples(
        "tune spaceships --win-rate 60 --vary thrust=16..30 --vary health=3..8",
        "tune cars --with police --win-rate 50 --vary patrol=0..10 --players 2",
        "tune sails --win-rate 70 --rounds 8..12 --vary slots=4..7 --vary health=4..9",
    ),
)
@click.argument("game", shell_complete=complete_source)
@click.option(
    "--win-rate", type=percent, required=True, metavar="PERCENT", help="How often bots should win."
)
@click.option(
    "--vary",
    multiple=True,
    metavar="NAME=LOW..HIGH",
    help="A card's count, or one of the rules' numbers, may change this far. Repeatable.",
)
@click.option("--rounds", metavar="LOW..HIGH", help="How long a game should take, on average.")
@click.option(
    "--within", type=float, default=5, metavar="POINTS", help="How near will do.  [default: 5]"
)
@click.option(
    "--games",
    type=int,
    default=4000,
    metavar="N",
    help="About the most that the search plays.  [default: 4000]",
)
@bot_option
@table_options
@workers_options
@out_option
@json_option
def command(
    game: str,
    win_rate: float,
    vary: tuple[str, ...],
    rounds: str | None,
    within: float,
    games: int,
    bot: "BotName",
    table: "TableRequest",
    jobs: int | None,
    scheduler: str | None,
    out: Path,
    as_json: bool,
) -> None:
    """Find the smallest change to GAME that reaches a win rate, and write it as a module.

    The answer is confirmed on games that the search never saw. If the target is out of reach, the
    module holds the nearest.
    """
    from generator.cli.answers import show_tuning
    from generator.jobs.tune import plan_tuning, tune, write_tuning
    from generator.playtest.tuning.account import tuning_record

    plan = plan_tuning(
        game, win_rate, vary, rounds=rounds, table=table, games=games, within=within, bot=bot
    )
    show_problems(plan.warnings, as_json)
    so_far = partial(tuning_record, module=None) if as_json else None
    tuning = play(partial(tune, plan), jobs, scheduler, show_tuning, so_far)
    written = write_tuning(plan, tuning, out)
    if as_json:
        say_json(tuning_record(tuning, written.module) | notes_record(plan.warnings))
    report = tell if as_json else say
    report(f"Wrote {written.report}, and the module {written.module}. To play it, and to print it:")
    for step in written.next_steps:
        report("  ", step)
