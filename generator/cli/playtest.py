"""`naivigation playtest`"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.console import notes_record, say, say_json, show_problems, tell
from generator.cli.options import (
    add_option,
    code_option,
    complete_source,
    examples,
    json_option,
    out_option,
    reading_options,
    table_options,
)
from generator.cli.playing import bot_option, play, workers_options
from generator.problems import OptionError

if TYPE_CHECKING:
    from generator.bots import BotName
    from generator.jobs.requests import TableRequest
    from generator.loading.reading import Reading


@click.command(
    "playtest",
    epilog=examples(
        "playtest spaceships --players 3",
        "playtest cars --add ideas.yaml",
        "playtest cars --add ideas.yaml --show",
        "playtest sails --each-card --games 100",
        "playtest trains --each-card --scheduler tcp://127.0.0.1:8786",
    ),
)
@click.argument("game", required=False, shell_complete=complete_source)
@click.option("--games", type=int, default=200, metavar="N", help="How many.  [default: 200]")
@bot_option
@click.option("--each-card", is_flag=True, help="Rank the cards by what each does to the win rate.")
@click.option("--show", is_flag=True, help="Tell one game move by move, and write no report.")
@add_option
@reading_options
@table_options
@code_option
@workers_options
@out_option
@json_option
def command(
    game: str | None,
    games: int,
    bot: "BotName",
    each_card: bool,
    show: bool,
    add: tuple[Path, ...],
    reading: "Reading",
    table: "TableRequest",
    code: str | None,
    jobs: int | None,
    scheduler: str | None,
    out: Path,
    as_json: bool,
) -> None:
    """Let bots play GAME, sum up how it went, and write playtest.html.

    With --add, the same seeds are played with and without each new card. With --code, every game
    is on that table, and --seed picks the shuffles.
    """
    from generator.cli.findings import show_findings, show_story
    from generator.jobs.playtest import plan_playtest, playtest, show_one_game, write_report
    from generator.playtest.record import playtest_record

    if show and each_card:
        raise OptionError("--show tells one game, so it can't go with --each-card", "choose one")
    plan = plan_playtest(
        game, add=add, reading=reading, table=table, code=code, games=games, bot=bot
    )
    show_problems(plan.warnings, as_json)
    notes = notes_record(plan.warnings)
    if show:
        shown = show_one_game(plan)
        if as_json:
            story = [line.text for line in shown.story]
            say_json(playtest_record(shown.findings) | {"story": story} | notes)
        else:
            show_story(shown)
        return
    job = partial(playtest, plan, each_card=each_card)
    findings = play(job, jobs, scheduler, show_findings, playtest_record if as_json else None)
    file = write_report(plan, findings, out)
    if as_json:
        say_json(playtest_record(findings) | notes)
    (tell if as_json else say)(f"Wrote {file}")
