"""Deal 1,000 tables of each game, time that, and check each map apart from the dealer's judge."""

import sys
from time import process_time

from generator.dealing import deal
from generator.model.options import choose_options
from tests.support.dealing import GAMES, stranded
from tests.support.scenario import built_in

SEEDS = 1000


def main():
    failures = 0
    for game in map(built_in, sys.argv[1:] or GAMES):
        options = choose_options(game)
        began = process_time()
        tables = [deal(game, options, str(seed)) for seed in range(SEEDS)]
        each = 1000 * (process_time() - began) / SEEDS
        bad = [seed for seed, table in enumerate(tables) if stranded(game, table)]
        failures += len(bad)
        print(f"{game.id:<12}{each:5.1f} ms a deal   seeds that strand a collectible: {bad}")
    sys.exit(bool(failures))
