"""Running many games with bots, and saying what came of them."""

from generator.playtest.games import MOST_ROUNDS, Record, play_game
from generator.playtest.intervals import Interval, wilson
from generator.playtest.trials import Trial, play_tables
from generator.playtest.workers import Workers

__all__ = [
    "MOST_ROUNDS",
    "Interval",
    "Record",
    "Trial",
    "Workers",
    "play_game",
    "play_tables",
    "wilson",
]
