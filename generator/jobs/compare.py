"""Setting one game against another, and writing the report."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.bots import BotName
from generator.jobs.check import in_order, open_game
from generator.jobs.playtest import (
    asked_again,
    check_games,
    portraits_of,
    read_within,
    write_page,
)
from generator.jobs.requests import TableRequest, modules_for, pick_seed
from generator.loading.reading import UNAIDED, Reading
from generator.model.cards import Card
from generator.model.options import advice
from generator.playtest import Trial, Workers
from generator.playtest.arms import options_for
from generator.playtest.comparing import changes_between
from generator.playtest.duel import Duel, run_duel
from generator.playtest.report import duel_html
from generator.problems import OptionError, Problem

GAMES = 10_000
WITHIN = 3


class ComparePlan(NamedTuple):
    first: Trial
    second: Trial
    within: float
    warnings: list[Problem]
    command: str


def plan_comparison(
    source: str | Path,
    other: str | Path | None = None,
    *,
    add: Sequence[Path] = (),
    reading: Reading = UNAIDED,
    table: TableRequest | None = None,
    games: int = GAMES,
    within: float = WITHIN,
    bot: BotName = "careful",
) -> ComparePlan:
    """The first side takes only the players and the seed from `table`. The second takes it all."""
    check_games(games)
    margin, table = read_within(within), table or TableRequest()
    seed = pick_seed() if table.seed is None else table.seed
    if other is None and not add and table == TableRequest(table.players, seed=table.seed):
        hint = "name another game, or a change: --add, --with, --without or --health"
        raise OptionError(f"there is nothing to compare {source} with", hint)
    modules = modules_for(table.with_)
    one, warnings = open_game(source, reading=reading)
    two, more = open_game(other or source, add, reading, None, modules)
    first = Trial(one, TableRequest(table.players).options(one), games, seed, bot)
    options = replace(table, players=first.options.players).options(two)
    second = Trial(two, options, games, seed, bot)
    if add:
        files = {str(file) for file in add}
        cards = [change.new for change in changes_between(one, two) if change.new]
        first, second = _dealing(first, second, [c for c in cards if _file_of(c) in files], table)
    flags = {"--games": (games, GAMES), "--within": (within, WITHIN)}
    sources = [source] if other is None else [source, other]
    command = asked_again(
        ["compare", *sources], replace(table, seed=seed), bot, add, reading, flags
    )
    warnings = in_order(warnings + more) + advice(two, second.options)
    return ComparePlan(first, second, margin, warnings, command)


def compare(plan: ComparePlan, workers: Workers) -> Duel:
    return run_duel(plan.first, plan.second, plan.within, workers)


def write_comparison(plan: ComparePlan, duel: Duel, out: Path) -> Path:
    sides = plan.first.game, plan.second.game
    watched = [change for change in duel.differences.watched if duel.measured]
    portraits = portraits_of([(sides[bool(change.new)], change.card) for change in watched])
    html = duel_html(duel, plan.command, portraits)
    return write_page(out, plan.first.game, "compare.html", html)


def _dealing(
    first: Trial, second: Trial, added: list[Card], table: TableRequest
) -> tuple[Trial, Trial]:
    """An expansion that the added cards need is no part of the change, so both sides get it."""
    if table.without:
        unwanted = replace(table, with_=table.without).variants
        added = [
            card
            for card in added
            if options_for(second.game, second.options, [card]).chosen.isdisjoint(unwanted)
        ]
    unmet = [
        card for card in added if options_for(second.game, second.options, [card]) != second.options
    ]
    one, two = (
        replace(side, options=options_for(side.game, side.options, unmet))
        for side in (first, second)
    )
    return one, two


def _file_of(card: Card) -> str | None:
    place = card.origin.at()
    return place and place.file
