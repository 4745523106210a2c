"""Time the real commands beside their floors, and print the table of docs/performance.md.

A figure is the CPU time of a whole process, user and system: the least of a few runs, since other
work on the machine can only add to it. Needs Linux or macOS.
"""

import compileall
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from random import Random
from time import process_time
from timeit import repeat
from typing import NamedTuple

from generator.dealing import deal
from generator.engine import play
from generator.loading import built_in_games, load, modules_on_offer
from generator.model.options import choose_options
from tests.benchmarks.workload import write_deck
from tests.support.invariants import playing

HERE = Path(__file__).parent
GAMES = 400
MIB = 2**20 if sys.platform == "darwin" else 2**10


class Cost(NamedTuple):
    seconds: float
    mebibytes: float
    output: bytes


def cost(*command, runs=3):
    def once():
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([sys.executable, *map(str, command)], **pipes) as process:
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"this failed: {command}")
        return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MIB, output)

    return min(once() for _ in range(runs))


def ours(*arguments, runs=3):
    return cost("-m", "generator", *arguments, runs=runs)


def show(work, measured, against, target):
    print(f"| {work} | {measured} | {against} | {target} |", flush=True)


def sheets(folder):
    deck, costs = folder / "action.csv", {}
    for cards, target in [(200, "3 × floor"), (2000, "2 × floor, 150 MiB")]:
        write_deck(deck, cards)
        floor = cost(HERE / "floor_sheets.py", deck, folder / "floor.pdf").seconds
        seconds, memory, _ = costs[cards] = ours("sheets", deck, "--out", folder)
        against = f"{seconds / floor:.1f} × the floor's {floor:.2f} s"
        show(f"`sheets`, {cards:,} cards", f"{seconds:.2f} s, {memory:.0f} MiB", against, target)
    write_deck(deck, 20000)
    seconds, memory, _ = ours("sheets", deck, "--out", folder, runs=1)
    against = f"{seconds / costs[2000].seconds:.1f} × 2,000 cards"
    show("`sheets`, 20,000 cards", f"{seconds:.1f} s, {memory:.0f} MiB", against, "12 ×")


def playtests(folder):
    """The runs take turns, so that a busy spell slows the floor too."""
    options = ["--games", GAMES, "--players", 3, "--jobs", 1, "--seed", "bench", "--json"]
    floors, costs = [], defaultdict(list)
    for game in list(built_in_games()) * 3:
        floors.append(cost(HERE / "floor_rounds.py", GAMES, runs=1))
        costs[game].append(ours("playtest", game, *options, "--out", folder, runs=1))
    floor = 1000 * min(floors).seconds / int(floors[0].output)
    for game, runs in costs.items():
        each = 1000 * min(runs).seconds / GAMES / json.loads(runs[0].output)["mean_rounds"]
        against = f"{each / floor:.1f} × the floor's {floor:.2f} ms"
        show(f"`playtest {game}`", f"{each:.2f} ms a round", against, "3 × floor")


def copies(_):
    """In this process: a game of four, with every shared expansion, in its third round."""
    game = load("spaceships").game
    options = choose_options(game, 4, ["gps", "time", "actions-mixed"], health=9)
    state = play.start(game, deal(game, options, "bench"), "bench")
    list(playing(state, Random(1), rounds=2))
    seconds = min(repeat(state.copy, timer=process_time, number=10_000)) / 10_000
    show("Copying a game's state", f"{seconds * 1e6:.0f} µs", "", "30 µs")


def commands(folder):
    show("`--help`", f"{ours('--help').seconds:.2f} s", "", "about 0.2 s")
    times = [ours("validate", game).seconds for game in built_in_games()]
    show("`validate`, each game", f"{min(times):.2f} to {max(times):.2f} s", "", "about 1 s")
    options = ["--seed", "bench", "--out", folder]
    times = [ours("build", game, *options, runs=1).seconds for game in built_in_games()]
    size = max((folder / game / "sheets.pdf").stat().st_size for game in built_in_games()) / 1e6
    measured = f"{min(times):.1f} to {max(times):.1f} s, sheets up to {size:.1f} MB"
    show("`build`, each game", measured, "", "about 10 s, 3 MB")
    times = []
    for game in built_in_games():
        modules = ",".join(module.id for module in modules_on_offer(load(game).game))
        times.append(ours("build", game, "--with", modules, *options, runs=2).seconds)
    show("`build`, with all its modules", f"{min(times):.1f} to {max(times):.1f} s", "", "15 s")


def main():
    # As an installed copy is, even where PYTHONDONTWRITEBYTECODE is set.
    compileall.compile_dir(HERE.parents[1] / "generator", quiet=1)
    parts = {part.__name__: part for part in (sheets, playtests, copies, commands)}
    print("| Work | Measured | Ratio | Target |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))
