"""Searching for the counts and numbers that reach a win rate, and writing them as a module."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from generator.bots import BotName
from generator.jobs.check import open_game
from generator.jobs.output import Output, folder_for
from generator.jobs.playtest import asked_again, check_games, read_within
from generator.jobs.requests import TableRequest, modules_for, pick_seed
from generator.loading.modules import Wanted
from generator.model.game import Game
from generator.model.modules import MOST_NEEDS
from generator.model.options import advice
from generator.playtest import Trial, Workers
from generator.playtest.report import tuning_html
from generator.playtest.tuning.knobs import OPTIONAL, Panel, Setting
from generator.playtest.tuning.module import module_files, module_id
from generator.playtest.tuning.search import Target
from generator.playtest.tuning.tuner import Tuning, run_tuning
from generator.problems import OptionError, Problem

GAMES = 4000
WITHIN = 5


class TunePlan(NamedTuple):
    source: str | Path
    table: TableRequest
    panel: Panel
    target: Target
    warnings: list[Problem]
    command: str


class Tuned(NamedTuple):
    module: Path
    report: Path
    next_steps: list[str]


def plan_tuning(
    source: str | Path,
    win_rate: float,
    vary: Sequence[str],
    *,
    rounds: str | None = None,
    table: TableRequest | None = None,
    games: int = GAMES,
    within: float = WITHIN,
    bot: BotName = "careful",
) -> TunePlan:
    """Everything that can be wrong with what is asked is found here, before any game is played."""
    check_games(games)
    if not 1 <= win_rate <= 99:
        hint = "give a percentage from 1 to 99, as in --win-rate 60"
        raise OptionError(f"can't aim at a win rate of {win_rate:g}", hint)
    target = Target(win_rate / 100, read_within(within), _read_rounds(rounds))
    table = table or TableRequest()
    seed = pick_seed() if table.seed is None else table.seed
    game, warnings = open_game(source, modules=modules_for(table.with_))
    if len(game.modules) > MOST_NEEDS:
        raise OptionError(f"can't tune more than {MOST_NEEDS} modules at once", "leave some out")
    options = table.options(game)
    panel = Panel(Trial(game, options, games, seed, bot), vary)
    for name in (knob.id for knob in panel.knobs if knob.what in OPTIONAL):
        if getattr(table, name) is not None:
            raise OptionError(f"--{name} fixes what --vary is to change", f"leave --{name} out")
    varied = [part for text in vary for part in ("--vary", text)]
    asked = ["tune", source, "--win-rate", f"{win_rate:g}", *varied]
    flags = {"--rounds": (rounds, None), "--games": (games, GAMES), "--within": (within, WITHIN)}
    command = asked_again(asked, replace(table, seed=seed), bot, flags=flags)
    return TunePlan(source, table, panel, target, warnings + advice(game, options), command)


def tune(plan: TunePlan, workers: Workers) -> Tuning:
    def with_module(setting: Setting) -> Game:
        with TemporaryDirectory() as folder:
            for name, text in module_files(plan.panel, setting).items():
                Path(folder, name).write_text(text, "utf-8")
            modules = Wanted((*modules_for(plan.table.with_).names, folder))
            return open_game(plan.source, modules=modules).game

    return run_tuning(plan.panel, plan.target, workers, with_module)


def write_tuning(plan: TunePlan, tuning: Tuning, out: Path) -> Tuned:
    """The module takes the place of an earlier one."""
    game = plan.panel.trial.game
    folder, id = folder_for(out, game.id), module_id(game)
    table = replace(plan.table, with_=(*plan.table.with_, str(folder / id)), seed=None)
    modules = [part for name in modules_for(table.with_).names for part in ("--with", str(name))]
    next_steps = [
        asked_again(["playtest", plan.source], table, plan.panel.trial.bot),
        shlex.join(["naivigation", "build", str(plan.source), *modules]),
    ]
    html = tuning_html(tuning, plan.command, next_steps).encode(errors="replace")
    with Output() as output:
        for deck in game.deck_names:
            output.remove(folder / id / f"{deck}.yaml")
        for name, text in module_files(plan.panel, tuning.best).items():
            output.write(folder / id / name, text)
        return Tuned(folder / id, output.write(folder / "tune.html", html), next_steps)


def _read_rounds(text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    number = r"\s*([0-9]{1,2}(?:\.[0-9]+)?)\s*"
    if found := re.fullmatch(rf"{number}(?:\.\.{number})?", text[:40]):
        low = float(found[1])
        low, high = (low, float(found[2])) if found[2] else (max(low - 1, 0), low + 1)
        if low < high:
            return low, high
    hint = "write a range such as 8..12, or 10 for 9..11"
    raise OptionError(f"--rounds: '{text[:40]}' is not a length of game", hint)
