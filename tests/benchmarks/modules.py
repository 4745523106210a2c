"""Play the built-in modules, and print their balance table.

Arguments: the number of games in a careful cell, then any games, or GAME/MODULE, to limit it to.
"""

import sys
from functools import cache
from time import process_time

from generator.loading import built_in_games, load
from generator.loading.modules import Wanted
from generator.model.options import choose_options
from generator.playtest import Trial, Workers
from generator.playtest.findings import run_playtest

GAMES = 200
PLAYERS = (2, 4)


@cache
def play(name, module, players, bot, games):
    """The summary, and the CPU seconds that it took."""
    game = load(name, modules=Wanted((module,) if module else ())).game
    trial = Trial(game, choose_options(game, players), games, f"balance {players}", bot)
    began = process_time()
    return run_playtest(trial, Workers(1)).summary, process_time() - began


def row(name, module, games):
    """Its cells, and the targets that it misses."""
    careful, seconds = zip(*(play(name, module, n, "careful", games) for n in PLAYERS), strict=True)
    random = play(name, module, PLAYERS[-1], "random", games)[0].won.share
    cost = sum(seconds) / sum(play(name, None, n, "careful", games)[1] for n in PLAYERS)
    in_effect = min(summary.modules.get(module, 0) / games for summary in careful)
    cells = [name, module, *(f"{summary.won.share:.0%}" for summary in careful)]
    cells += [" and ".join(f"{summary.mean_rounds:.1f}" for summary in careful)]
    cells += [f"{random:.0%}", f"{in_effect:.0%}", f"{cost:.1f} ×"]
    targets = {
        "careful": all(0.3 <= summary.won.share <= 0.8 for summary in careful),
        "rounds": all(summary.mean_rounds <= 22 for summary in careful),
        "random": random < 0.1,
        "in effect": in_effect >= 0.8,
        "CPU": cost <= 3,
    }
    return cells, [f"{name}/{module} ({target})" for target, met in targets.items() if not met]


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    print("| Game | Module | Careful, 2 | Careful, 4 | Rounds | Random | In effect | CPU |")
    print("|---" * 8 + "|")
    missed = []
    for asked in sys.argv[2:] or built_in_games():
        name, _, only = asked.partition("/")
        for module in [only] if only else load(name).game.on_offer:
            cells, misses = row(name, module, games)
            print("|", " | ".join(cells), "|", flush=True)
            missed += misses
    if missed:
        raise SystemExit(f"Out of balance: {', '.join(missed)}")
