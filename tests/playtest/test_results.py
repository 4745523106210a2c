import re
from dataclasses import replace
from random import Random

import pytest

from generator.dealing import deal
from generator.model.options import OPTIONS, choose_options
from generator.model.table import Placed
from generator.playtest import MOST_ROUNDS, Trial, Workers, play_game, play_tables, wilson
from generator.playtest.findings import run_playtest
from generator.playtest.games import record_of
from generator.playtest.intervals import difference_interval, rate_interval
from generator.playtest.remarks import notes
from generator.playtest.story import tell_story
from generator.playtest.watching import watch_game
from generator.playtest.words import points_range
from tests.support.dealing import GAMES, variant
from tests.support.scenario import built_in, card

HERE = Workers(jobs=1)


def test_careful_beats_casual_and_casual_beats_random():
    game = built_in("trains")
    options = choose_options(game, 3)
    table = deal(game, options, "order")
    careful, casual, random = (
        run_playtest(Trial(game, options, 50, "order", bot, table), HERE).summary
        for bot in ("careful", "casual", "random")
    )
    assert careful.won.share > casual.won.share > random.won.share
    assert random.won.share < 0.1


def test_a_map_with_a_walled_in_collectible_is_never_won():
    game = built_in("spaceships")
    table = deal(game, choose_options(game, 3, health=12), "walls")
    tiles = {tile.role: tile for tile in game.tiles if not tile.do}
    signs = {"*": tiles["collectible"], "^": tiles["start"], ".": tiles["plain"]}
    signs["#"] = card("blocked: true", "tiles")
    open_map = "*...*" + "..^.." + "....." + "..*.." + "*...*"
    walled = "*...*" + "..^.." + "..#.." + ".#*#." + "*.#.*"
    tables = [replace(table, map=tuple(Placed(signs[s]) for s in m)) for m in (open_map, walled)]
    possible, impossible = play_tables(game, tables, ["1", "2", "3"], HERE)
    assert any(record.won for record in possible)
    assert not any(record.won or record.collected == 5 for record in impossible)


def test_a_game_still_going_after_the_last_round_is_not_won_and_is_reported():
    game = variant("spaceships", vehicle=["name: spin, count: 40, do: {turn: left}"])
    table = deal(built_in("spaceships"), choose_options(game, 2), "1")
    table = replace(table, health=((card("name: blank", "health"),) * 5,))
    findings = run_playtest(Trial(game, table.options, 2, "1", table=table), HERE)
    summary = findings.summary
    assert (summary.unfinished, summary.won.wins, summary.mean_rounds) == (2, 0, MOST_ROUNDS)
    assert "Still going after 60 rounds, and counted as not won: 2 games." in notes(findings)


def test_running_out_of_time_counts_only_the_rounds_that_were_played():
    game = built_in("spaceships")
    table = deal(game, choose_options(game, with_=["time"], health=20), "1")
    table = replace(table, time=((card("name: blank", "time"),) * 2,))
    record = record_of(play_game(game, table, "1", "random"), table)
    assert (record.ending, record.rounds) == ("time", 2)


def test_team_play_reports_both_sides():
    game = built_in("trains")
    summary = run_playtest(
        Trial(game, choose_options(game, 6), 12, "teams", "casual"), HERE
    ).summary
    a, b = summary.sides
    assert a.wins and b.wins and a.wins + b.wins + summary.draws + summary.unfinished == 12


@pytest.mark.parametrize("number", range(5))
def test_bots_finish_and_the_story_is_told_with_any_options(number):
    random, game = Random(number), built_in(GAMES[number % 5])
    wanted = {name for name in OPTIONS if random.random() < 0.45} - {"teams"}
    wanted -= {random.choice(["actions-public", "actions-mixed"])}
    options = choose_options(game, random.randint(2, 10), wanted, health=3)
    table = deal(game, options, str(number))
    state, scenes = watch_game(game, table, "1", ("careful", "casual", "random")[number % 3])
    record = record_of(state, table)
    story = [line.text for line in tell_story(game, table, scenes, record)]
    assert f"after {record.rounds} round" in story[-1]
    told = len(re.findall(r"damage(?! is repaired)[^;\n]*, leaving \d+ health", "\n".join(story)))
    assert told == sum(event.kind == "damage" for event in state.log)
    assert all(line.endswith(".") and "None" not in line for line in story)


def test_wilsons_interval_matches_worked_values():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_intervals_hold_the_truth_nineteen_times_in_twenty_though_games_share_maps():
    random, runs = Random(1), 600
    held = naive = held_difference = 0
    for _ in range(runs):
        rates = [random.uniform(0.2, 0.9) for _ in range(20)]
        without = [[int(random.random() < rate) for _ in range(10)] for rate in rates]
        changes = [
            [(random.random() < rate**2) - won for won in games]
            for rate, games in zip(rates, without, strict=True)
        ]
        low, high = rate_interval(without)
        held += low <= 0.55 <= high
        low, high = wilson(sum(map(sum, without)), 200)
        naive += low <= 0.55 <= high
        low, high = difference_interval(changes)
        held_difference += low <= 0.55**2 + 0.7**2 / 12 - 0.55 <= high
    assert naive / runs < 0.9
    assert 0.93 < held / runs < 0.99 and 0.93 < held_difference / runs < 0.995


def test_an_interval_that_keeps_clear_of_zero_is_not_said_to_touch_it():
    assert points_range((-0.28, -0.003)) == "−28 to −0.3"
    assert points_range((-0.28, 0.003)) == "−28 to 0"


def test_pairs_that_never_differ_still_leave_some_doubt():
    low, high = difference_interval([[0]] * 20)
    assert low < 0 < high
