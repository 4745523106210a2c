"""`naivigation compare`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import notes_record, say, say_json, show_problems, tell
from generator.cli.options import (
    add_option,
    complete_source,
    examples,
    json_option,
    out_option,
    reading_options,
    table_options,
)
from generator.cli.playing import bot_option, play, workers_options

if TYPE_CHECKING:
    from generator.bots import BotName
    from generator.jobs.requests import TableRequest
    from generator.loading.reading import Reading


@click.command(
    "compare",
    epilog=examples(
        "compare spaceships --add ideas.yaml",
        "compare cars --with police --health 7",
        "compare spaceships my-game --players 3",
        "compare sails --without wildcard --within 5",
    ),
)
@click.argument("game", shell_complete=complete_source)
@click.argument("other", required=False, shell_complete=complete_source)
@click.option(
    "--within",
    type=float,
    default=3,
    metavar="POINTS",
    help="Stop once the interval is this near to the figure.  [default: 3]",
)
@click.option(
    "--games", type=int, default=10_000, metavar="N", help="The most on a side.  [default: 10000]"
)
@bot_option
@add_option
@reading_options
@table_options
@workers_options
@out_option
@json_option
def command(
    game: str,
    other: str | None,
    within: float,
    games: int,
    bot: "BotName",
    add: tuple[Path, ...],
    reading: "Reading",
    table: "TableRequest",
    jobs: int | None,
    scheduler: str | None,
    out: Path,
    as_json: bool,
) -> None:
    """Say whether a change makes GAME easier or harder, and why, and write compare.html.

    GAME as it is plays against GAME, or OTHER, with all of --add, --with, --without, --health and
    --actions. Bots play the same seeds on both sides, until the answer is clear.
    """
    from generator.cli.answers import show_duel
    from generator.jobs.compare import compare, plan_comparison, write_comparison
    from generator.playtest.record import duel_record

    plan = plan_comparison(
        game, other, add=add, reading=reading, table=table, games=games, within=within, bot=bot
    )
    show_problems(plan.warnings, as_json)
    duel = play(
        partial(compare, plan), jobs, scheduler, show_duel, duel_record if as_json else None
    )
    file = write_comparison(plan, duel, out)
    if as_json:
        say_json(duel_record(duel) | notes_record(plan.warnings))
    (tell if as_json else say)(f"Wrote {file}")
