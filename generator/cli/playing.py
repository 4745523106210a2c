"""What the commands that let bots play have in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, cast

import click

from generator.cli.console import say_json
from generator.cli.options import together
from generator.cli.progress import progress_bar

if TYPE_CHECKING:
    from generator.playtest import Workers

T = TypeVar("T")

bot_option = click.option(
    "--bot",
    type=click.Choice(["random", "casual", "careful"], False),
    default="careful",
    help="Who plays.  [default: careful]",
)
workers_options = together(
    click.option(
        "--jobs",
        type=click.IntRange(min=1),
        metavar="N",
        help="How many processes play.  [default: one for each core]",
    ),
    click.option(
        "--scheduler", metavar="ADDRESS", help="Play on the workers of this Dask cluster."
    ),
)


def play(
    job: Callable[["Workers"], T],
    jobs: int | None,
    scheduler: str | None,
    show: Callable[[T], None],
    record: Callable[[T], dict[str, Any]] | None,
) -> T:
    """With a progress bar. Ctrl-C shows what is known by then, or with `record`, gives its JSON."""
    from generator.playtest.workers import Interrupted, Workers

    try:
        with progress_bar("Playing") as progress:
            found = job(Workers(jobs, scheduler, progress))
    except Interrupted as stopped:
        if record:
            say_json(record(cast(T, stopped.known)) | {"interrupted": True})
        else:
            show(cast(T, stopped.known))
        raise
    if not record:
        show(found)
    return found
