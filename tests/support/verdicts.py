"""Putting `compare`'s stopping rule to the test without playing a game."""

from generator.playtest.stopping import Stopping


def last_look(trial, within, changes_on_a_map):
    """`changes_on_a_map(n)` stands in for n pairs of games on a new map."""
    stopping, changes = Stopping(trial.games, within), []
    span = range(stopping.first)
    while span:
        changes += [changes_on_a_map(len(batch.seeds)) for batch in trial.batches(span=span)]
        look = stopping.look(changes)
        span = range(span.stop, look.go_on_to)
    return look


def is_a_call(look):
    low, high = look.interval
    return not low <= 0 <= high
