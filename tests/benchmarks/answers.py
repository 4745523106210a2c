"""What `compare` and `tune` cost, and how often they mislead, for docs/playtests.md.

Arguments: any of `shuffle`, `large` and `tune`, or `fresh`, which is slow and runs only if it is
named. Times are CPU seconds in one process.
"""

import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from generator.jobs.compare import compare, plan_comparison
from generator.jobs.requests import TableRequest
from generator.jobs.tune import plan_tuning, tune
from generator.playtest import Workers
from generator.playtest.tuning.account import why
from generator.playtest.why import why_duel
from tests.support.verdicts import is_a_call, last_look

RUNS = 1000
RENAMED = "[{extends: thrust, id: push, name: Push}, {extends: thrust, count: 0}]"
"""Piles are shuffled by their cards' ids, so this alters the shuffle and nothing else."""


def timed(job, plan):
    began = process_time()
    found = job(plan, Workers(1))
    return found, f"{process_time() - began:.0f} s."


def renaming(seed, **options):
    with TemporaryDirectory() as folder:
        file = Path(folder, "vehicle.yaml")
        file.write_text(RENAMED)
        return plan_comparison("spaceships", add=[file], table=TableRequest(seed=seed), **options)


def fresh(runs=200):
    plans = (renaming(f"null-{number}", within=8) for number in range(runs))
    calls = sum(compare(plan, Workers()).verdict in ("easier", "harder") for plan in plans)
    print(f"Called easier or harder in {calls} of {runs} fresh runs.", flush=True)


def shuffle():
    duel, took = timed(compare, renaming("1"))
    print("Only the shuffle:", took, duel.verdict, why_duel(duel)[0], flush=True)
    print(f"Called easier or harder in {false_calls(duel)} of {RUNS} resampled runs.", flush=True)
    return duel


def false_calls(duel):
    """Recorded maps are drawn again, each with its sides swapped or not, so the truth is zero."""
    random, maps = Random(1), duel.measured.changes

    def changes_on_a_map(pairs):
        sign = random.choice((-1, 1))
        games = random.choice([games for games in maps if len(games) >= pairs])
        return [sign * change for change in random.sample(games, pairs)]

    return sum(is_a_call(last_look(duel.first, duel.within, changes_on_a_map)) for _ in range(RUNS))


def large():
    for seed in "123":
        plan = plan_comparison("spaceships", table=TableRequest(health=3, seed=seed))
        duel, took = timed(compare, plan)
        print("Two health less:", took, duel.verdict, why_duel(duel)[0], flush=True)
    return duel


def tuning():
    vary = ["thrust=16..30", "health=3..8"]
    found, took = timed(tune, plan_tuning("spaceships", 80, vary, table=TableRequest(seed="1")))
    games = sum(result.games for result in found.tried)
    print("Tuning for 80%:", took, f"{games} games of search.", *why(found), flush=True)
    return found


def main():
    parts = {"shuffle": shuffle, "large": large, "tune": tuning}
    for name in sys.argv[1:] or parts:
        (parts | {"fresh": fresh})[name]()
