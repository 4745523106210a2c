"""The one game that `--show` plays: whatever was added is sure to be dealt in it."""

from dataclasses import replace
from typing import NamedTuple

from generator.model.game import Game
from generator.model.table import Table
from generator.playtest.arms import options_for
from generator.playtest.batches import deal_showing
from generator.playtest.comparing import changes_between
from generator.playtest.findings import Findings
from generator.playtest.games import record_of
from generator.playtest.story import Line, tell_story
from generator.playtest.summary import summarise
from generator.playtest.trials import Trial
from generator.playtest.watching import watch_game


class Shown(NamedTuple):
    findings: Findings
    table: Table
    story: list[Line]


def show_game(trial: Trial, before: Game | None = None) -> Shown:
    game, seed = trial.game, trial.seed
    changes = [change for change in changes_between(before or game, game) if change.new]
    if trial.table:
        changes = [change for change in changes if "teams" not in change.card.needs]
    cards = [change.card for change in changes]
    options = options_for(game, trial.options, cards)
    tiles = [card.id for card in cards if card.deck == "tiles"]
    table = trial.fixed_table(options) or deal_showing(game, options, seed, tiles)
    for change in reversed(changes):
        place = [card for card in cards if card.deck == change.card.deck].index(change.card)
        table = change.arms[0].table(game, table, seed, place)
    on_top = next((card for card in cards if card.deck in ("vehicle", "gps", "action")), None)
    state, scenes = watch_game(game, table, seed, trial.bot, on_top)
    record = record_of(state, table)
    trial = replace(trial, options=options, games=1)
    findings = Findings(trial, summarise(game, options, [[record]]), None, False)
    return Shown(findings, table, tell_story(game, table, scenes, record))
