"""Grade tables of each game, then play each on shuffles that the search never saw.

Arguments: how many seeds to grade, then the games.
"""

import os
import sys
from statistics import mean

from generator.documents.setups.grading import LEVELS, graded_setup
from generator.model.options import choose_options
from generator.playtest import Workers, play_tables
from tests.support.dealing import GAMES
from tests.support.scenario import built_in

FRESH = [f"fresh/{number}" for number in range(100)]


def main():
    seeds, *games = sys.argv[1:] or ["3"]
    gaps = []
    for game in map(built_in, games or GAMES):
        rates = {level: _measure(game, level, int(seeds)) for level in LEVELS}
        gaps.append(rates["easy"] - rates["hard"])
        print(f"{game.id}: easy tables are won {100 * gaps[-1]:.0f} points more often than hard")
    sys.exit(min(gaps) < 0.3)


def _measure(game, level, seeds):
    options, began = choose_options(game), sum(os.times()[:4])
    setups = [graded_setup(game, options, str(n), level, False, Workers()) for n in range(seeds)]
    seconds = (sum(os.times()[:4]) - began) / seeds
    played = play_tables(game, [setup.table for setup in setups], FRESH, Workers())
    rates = [mean(record.won for record in records) for records in played]
    tables = (
        f"{setup.grade.win_rate:.0%} then {rate:.0%} with {setup.table.options.health} health"
        + " (not reached)" * (not setup.grade.reached)
        for setup, rate in zip(setups, rates, strict=True)
    )
    print(f"  {level:<7}{seconds:5.1f} CPU s each: {'; '.join(tables)}", flush=True)
    return mean(rates)
