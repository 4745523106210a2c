"""Letting bots play a game, and writing the report."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.bots import BotName
from generator.jobs.check import open_game
from generator.jobs.output import Output, folder_for
from generator.jobs.requests import TableRequest, modules_for, pick_seed
from generator.jobs.tables import choose_setup, game_of_code
from generator.loading.modules import Wanted
from generator.loading.reading import UNAIDED, Reading
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import advice
from generator.model.table import Table
from generator.playtest import Trial, Workers
from generator.playtest.findings import Findings, run_playtest
from generator.playtest.report import Portraits, report_html
from generator.playtest.showing import Shown, show_game
from generator.problems import ContentError, NaivigationError, OptionError, Problem

GAMES = 200
MOST_GAMES = 100_000
_MOST_PORTRAITS = 24


class Plan(NamedTuple):
    """A playtest that is ready to run."""

    trial: Trial
    before: Game | None
    """The game without the files that were added, if any were."""
    warnings: list[Problem]
    command: str
    """It asks for the same again."""


def plan_playtest(
    source: str | Path | None,
    *,
    add: Sequence[Path] = (),
    reading: Reading = UNAIDED,
    table: TableRequest | None = None,
    code: str | None = None,
    games: int = GAMES,
    bot: BotName = "careful",
) -> Plan:
    """Check the game and settle the options. A code may stand in for a built-in source."""
    check_games(games)
    if source is None:
        if code is None:
            raise OptionError("which game?", "name one, as in: playtest cars; or give a --code")
        source = game_of_code(code)
    table = table or TableRequest()
    seed = pick_seed() if table.seed is None else table.seed
    modules = modules_for(table.with_, code)
    game, warnings = open_game(source, add, reading, None, modules)
    before = _without_additions(source, modules) if add else None
    fixed = None if code is None else _table_of(code, game, before, replace(table, seed=None))
    options = fixed.options if fixed else table.options(game)
    trial = Trial(game, options, games, seed, bot, fixed)
    flags = {"--code": (code, None), "--games": (games, None)}
    command = asked_again(["playtest", source], replace(table, seed=seed), bot, add, reading, flags)
    return Plan(trial, before, warnings + advice(game, options), command)


def check_games(games: int) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise OptionError(f"can't play {games:,} games", f"choose from 1 to {MOST_GAMES:,}")


def read_within(points: float) -> float:
    """As a share."""
    if not 0.1 <= points <= 50:
        hint = "give percentage points, from 0.1 to 50"
        raise OptionError(f"--within can't be {points:g}", hint)
    return points / 100


def asked_again(
    start: Sequence[str | Path],
    table: TableRequest,
    bot: BotName,
    add: Sequence[Path] = (),
    reading: Reading = UNAIDED,
    flags: Mapping[str, tuple[object, object]] = {},
) -> str:
    """The command that gives the same results. `flags` has each one's value and its default."""
    asked: dict[str, Sequence[object]] = {
        "--add": add,
        "--deck": [reading.deck],
        "--sheet": reading.sheets,
        "--column": [f"{heading}={key}" for heading, key in reading.columns.items()],
        "--encoding": [reading.encoding],
        "--players": [table.players],
        "--with": table.with_,
        "--without": table.without,
        "--health": [table.health],
        "--actions": [table.actions],
        "--bot": [None if bot == "careful" else bot],
        **{flag: [value] for flag, (value, usual) in flags.items() if value != usual},
        "--seed": [table.seed],
    }
    pairs = [(flag, value) for flag in asked for value in asked[flag] if value is not None]
    return shlex.join(map(str, ["naivigation", *start, *(part for pair in pairs for part in pair)]))


def playtest(plan: Plan, workers: Workers | None = None, each_card: bool = False) -> Findings:
    return run_playtest(plan.trial, workers or Workers(), plan.before, each_card)


def show_one_game(plan: Plan) -> Shown:
    return show_game(plan.trial, plan.before)


def write_report(plan: Plan, findings: Findings, out: Path) -> Path:
    game, cards = plan.trial.game, [one.change.card for one in findings.comparisons or ()]
    portraits = portraits_of([(game, card) for card in cards if not findings.ranked])
    command = plan.command + " --each-card" * findings.ranked
    return write_page(out, game, "playtest.html", report_html(findings, command, portraits))


def write_page(out: Path, game: Game, name: str, html: str) -> Path:
    with Output() as output:
        return output.write(folder_for(out, game.id) / name, html.encode(errors="replace"))


def _without_additions(source: str | Path, modules: Wanted) -> Game:
    try:
        return open_game(source, modules=modules).game
    except ContentError as error:
        message = (
            f"{source} can't be played without the added files, so there is nothing to compare"
        )
        raise NaivigationError(message, f"on its own: {error}. Move them into its folder") from None


def _table_of(code: str, game: Game, before: Game | None, table: TableRequest) -> Table:
    """A new card is usually tried on a table that was dealt before there was such a card."""
    try:
        return choose_setup(game, table, code).table
    except NaivigationError:
        if before is None:
            raise
        return choose_setup(before, table, code).table


def portraits_of(cards: Sequence[tuple[Game, Card]]) -> Portraits:
    """Rules and figures have no face."""
    cards = [(game, card) for game, card in cards if card.deck in game.deck_names]
    if not cards:
        return Portraits()
    # Drawing takes a while to import, and most playtests have no card to show.
    from generator.drawing.svg import SvgWriter
    from generator.faces.pieces import face
    from generator.faces.style import Style

    writer, cards = SvgWriter(), cards[:_MOST_PORTRAITS]
    faces = {card: writer.write(face(game, card, Style()), card.name) for game, card in cards}
    return Portraits(faces, writer.font_css())
