"""Let casual bots play first tables, and print the table of docs/setups.md.

Arguments: the number of games in a cell, then any games to limit it to.
"""

import sys
from statistics import mean

from generator.bots import Memory
from generator.dealing import good_attempts, lay_fair, reshuffled
from generator.documents.setups.setup import first_setup
from generator.loading import built_in_games, load
from generator.model.first_game import first_options, first_players
from generator.playtest.games import play_game, record_of

GAMES = 100
GAMES_A_MAP = 2


def play(game, table, name, games, memory):
    """Each game has its own shuffle of the health cards."""
    for seed in (f"{name}-{table.options.players}-{number}" for number in range(games)):
        laid = reshuffled(game, table, seed)
        yield record_of(play_game(game, laid, seed, "casual", memory=memory), laid)


def measure(game, games):
    """For each number of players on dealt maps, then for all of them on the printed one."""
    seats, memory = first_players(game.rules), Memory()
    cells = [[] for _ in seats]
    for seed in (f"first-{number}" for number in range(games // GAMES_A_MAP)):
        attempt, _ = next(good_attempts(game, first_options(game), seed))
        for cell, players in zip(cells, seats, strict=True):
            table = lay_fair(game, first_options(game, players), seed, attempt)
            cell += play(game, table, seed, GAMES_A_MAP, memory)
    printed = [first_setup(game, players).table for players in seats]
    each = (play(game, table, "printed", games // len(seats), memory) for table in printed)
    return [*cells, [record for records in each for record in records]]


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    print("| Game | Health cards | 2 players | 3 | 4 | 5 | The printed table | Rounds |")
    print("|---|---|---|---|---|---|---|---|")
    missed = []
    for name in sys.argv[2:] or built_in_games():
        game = load(name).game
        played = measure(game, games)
        rounds = mean(record.rounds for records in played for record in records)
        rates = [mean(record.won for record in records) for records in played]
        cells = [name, game.rules.first_health, *(f"{it:.0%}" for it in rates), f"{rounds:.0f}"]
        print("|", " | ".join(map(str, cells)), "|", flush=True)
        missed += [name] * (not all(0.55 <= rate <= 0.85 for rate in rates))
    if missed:
        raise SystemExit(f"Outside 55 to 85%: {', '.join(missed)}")
