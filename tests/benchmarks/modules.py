"""Play the built-in modules, and print their balance table.

Arguments: the number of games in a careful cell, then any games, or GAME/MODULE, to limit it to.
"""

import json
import sys
from tempfile import TemporaryDirectory

from generator.loading import built_in_games, load
from tests.benchmarks.speed import ours

GAMES = 200
PLAYERS = (2, 4)


def play(name, module, players, games, bot="careful"):
    """What the command reports, and the CPU seconds that it took."""
    options = ["--players", players, "--games", games, "--seed", f"balance {players}", "--bot", bot]
    options += ["--with", module] if module else []
    with TemporaryDirectory() as folder:
        run = ours("playtest", name, *options, "--jobs", 1, "--json", "--out", folder, runs=1)
    return json.loads(run.output), run.seconds


def row(name, module, games):
    """Its cells, and the targets that it misses. The game alone takes turns with the module."""
    runs = [(play(name, None, n, games)[1], *play(name, module, n, games)) for n in PLAYERS]
    alone, careful, seconds = zip(*runs, strict=True)
    random = play(name, module, PLAYERS[-1], games, "random")[0]["win_rate"]
    cost = sum(seconds) / sum(alone)
    in_effect = min(report["modules"][0]["share"] for report in careful)
    cells = [name, module, *(f"{report['win_rate']:.0%}" for report in careful)]
    cells += [" and ".join(f"{report['mean_rounds']:.1f}" for report in careful)]
    cells += [f"{random:.0%}", f"{in_effect:.0%}", f"{cost:.1f} ×"]
    targets = {
        "careful": all(0.3 <= report["win_rate"] <= 0.8 for report in careful),
        "rounds": all(report["mean_rounds"] <= 22 for report in careful),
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
