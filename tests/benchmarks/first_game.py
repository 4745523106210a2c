"""Let casual bots play first tables, and print the table of docs/setups.md.

Arguments: the number of games in a cell, then any games to limit it to.
"""

import sys

from generator.loading import built_in_games, load
from generator.model.first_game import first_options, first_players
from generator.playtest import Trial, Workers
from generator.playtest.findings import run_playtest

GAMES = 400


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    print("| Game | Health cards | 2 players | 3 | 4 | 5 | Rounds |")
    print("|---|---|---|---|---|---|---|")
    missed = []
    for name in sys.argv[2:] or built_in_games():
        game = load(name).game
        trials = (
            Trial(game, first_options(game, players), games, f"first {players}", "casual")
            for players in first_players(game.rules)
        )
        played = [run_playtest(trial, Workers()).summary for trial in trials]
        rounds = sum(summary.mean_rounds for summary in played) / len(played)
        rates = [summary.won.share for summary in played]
        cells = [name, game.rules.first_health, *(f"{it:.0%}" for it in rates), f"{rounds:.0f}"]
        print("|", " | ".join(map(str, cells)), "|", flush=True)
        missed += [name] * (not all(0.55 <= rate <= 0.85 for rate in rates))
    if missed:
        raise SystemExit(f"Outside 55 to 85%: {', '.join(missed)}")
