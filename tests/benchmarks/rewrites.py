"""Careful bots' win rates with each game as it is, and with its cards rewritten in equal ways.

Arguments: the number of games, then any games to limit it to.
"""

import sys
from random import Random

from generator.loading import built_in_games, load
from tests.benchmarks.balance import GAMES, play
from tests.support.rewrites import rewritten


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    print("| Game | As written | Rewritten |\n|---|---|---|")
    apart = []
    for name in sys.argv[2:] or built_in_games():
        game = load(name).game
        ours, theirs = (
            play(g, 3, "careful", games).won for g in (game, rewritten(game, Random(1)))
        )
        print(f"| {name} | {ours.share:.0%} | {theirs.share:.0%} |", flush=True)
        if ours.interval[0] > theirs.interval[1] or theirs.interval[0] > ours.interval[1]:
            apart.append(name)
    if apart:
        raise SystemExit(f"The win rates differ: {', '.join(apart)}")
