"""Play every built-in game with every bot, and print the balance table of docs/playtests.md.

Arguments: the number of games in a careful cell, then any games to limit it to.
"""

import sys

from generator.loading import built_in_games, load
from generator.model.options import choose_options
from generator.playtest import Trial, Workers
from generator.playtest.findings import run_playtest

GAMES = 400
PLAYERS = (2, 3, 4, 5)


def play(game, players, bot, games):
    trial = Trial(game, choose_options(game, players), games, f"balance {players}", bot)
    return run_playtest(trial, Workers()).summary


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    print("| Game | Players | Careful | 95% interval | Rounds | Casual | Random |")
    print("|---|---|---|---|---|---|---|")
    missed = []
    for name in sys.argv[2:] or built_in_games():
        game = load(name).game
        for players in PLAYERS:
            summary = play(game, players, "careful", games)
            careful, (low, high) = summary.won.share, summary.won.interval
            casual = play(game, players, "casual", games // 4).won.share
            random = play(game, players, "random", games // 4).won.share
            cells = [name, players, f"{careful:.0%}", f"{low:.0%} to {high:.0%}"]
            cells += [f"{summary.mean_rounds:.1f}", f"{casual:.0%}", f"{random:.0%}"]
            print("|", " | ".join(map(str, cells)), "|", flush=True)
            fair = 0.40 <= careful <= 0.75 and 6 <= summary.mean_rounds <= 20
            if not (fair and random < 0.10 and random < casual < careful):
                missed.append(f"{name} for {players}")
    if missed:
        raise SystemExit(f"Out of balance: {', '.join(missed)}")
