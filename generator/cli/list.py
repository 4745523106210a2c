"""`naivigation list`"""

from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.console import (
    counted,
    notes_record,
    say,
    say_json,
    say_table,
    show_problems,
    styled,
)
from generator.cli.options import (
    add_option,
    complete_source,
    examples,
    json_option,
    reading_options,
    with_option,
)
from generator.problems import OptionError

if TYPE_CHECKING:
    from generator.loading.reading import Reading


@click.command("list", epilog=examples("list", "list trains", "list ideas.csv --deck time --json"))
@click.argument("source", required=False, shell_complete=complete_source)
@add_option
@with_option
@reading_options
@json_option
def command(
    source: str | None,
    add: tuple[Path, ...],
    with_: tuple[str, ...],
    reading: "Reading",
    as_json: bool,
) -> None:
    """Show the games and their options, or the cards of a SOURCE.

    A SOURCE is a built-in game, a game folder, or a deck file on its own.
    """
    from generator.jobs.check import open_source
    from generator.jobs.listing import list_cards, list_games, list_modules, list_options
    from generator.jobs.requests import modules_for
    from generator.loading import languages_of

    listing: dict[str, Any]
    if source is None:
        if add or with_ or any(reading._replace(language="")):
            message = "--add, --deck, --sheet, --column and --encoding need a SOURCE"
            raise OptionError(message, "as in: list spaceships --add FILE")
        listing = {
            "games": list_games(reading),
            "options": list_options(),
            "languages": languages_of(),
        }
    else:
        game, warnings = open_source(source, add, reading, None, modules_for(with_))
        show_problems(warnings, as_json)
        listing = {
            "cards": list_cards(game),
            "modules": list_modules(game),
            "languages": languages_of(game),
            **notes_record(warnings),
        }
    if as_json:
        say_json(listing)
    elif source is None:
        _show_games(**listing)
    else:
        _show_cards(listing["cards"])
        _show_modules(listing["modules"])


def _show_modules(modules: list[dict[str, Any]]) -> None:
    if modules:
        say()
        say(styled("Modules", bold=True), ", for --with")
        say_table((styled(it["id"], "cyan"), it["text"] or it["name"]) for it in modules)


def _show_games(
    games: list[dict[str, Any]], options: list[dict[str, Any]], languages: list[str]
) -> None:
    say(styled("Games", bold=True))
    say_table((styled(game["id"], "cyan"), game["tagline"]) for game in games)
    say()
    say(styled("Options", bold=True), ", for --with and --without")
    say_table(
        (styled(option["name"], "cyan"), option["text"] + " (in by default)" * option["default"])
        for option in options
    )
    say()
    say(styled("Languages", bold=True), f", for --language: {', '.join(languages)}")


def _show_cards(cards: list[dict[str, Any]]) -> None:
    for number, (deck, group) in enumerate(groupby(cards, itemgetter("deck"))):
        designs = list(group)
        total = sum(card["count"] for card in designs)
        if number:
            say()
        say(styled(deck, bold=True), f": {counted(len(designs), 'design')}, {total:,} in all")
        say_table(
            (
                f"{card['count']:>3}",
                styled(card["id"], "cyan"),
                card["text"].replace("**", "") + " (not simulated)" * (not card["simulated"]),
            )
            for card in designs
        )
