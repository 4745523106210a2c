"""`tune`. Its search is tried on made-up games, whose true win rates are known."""

from math import exp
from pathlib import Path
from random import Random

import pytest

import generator
from generator.jobs.requests import TableRequest
from generator.jobs.tune import plan_tuning
from generator.playtest import Record, Workers, workers
from generator.playtest.tuning import account
from generator.playtest.tuning.tuner import run_tuning
from tests.support.cli import run
from tests.support.reports import Page, interrupt_after

VARY = ["thrust=16..30", "health=3..8"]
QUICK = ["--games", 10, "--bot", "random", "--seed", 1]


def true_rate(thrusts, health):
    return 1 / (1 + exp(-(0.3 + 0.7 * (health - 5) - 0.05 * (thrusts - 22))))


def true_rounds(thrusts):
    return 8 + (22 - thrusts) / 2


def tuned(monkeypatch, win_rate, seed="1", **asked):
    plan = plan_tuning("spaceships", win_rate, VARY, table=TableRequest(seed=seed), **asked)
    confirmed, seeds = [], []

    def with_module(setting):
        confirmed.append(setting[0])
        return plan.panel.trial.game

    def play(batch):
        seeds.extend(batch.seeds)
        random, counts = Random(batch.map), dict(batch.numbers)
        thrusts = confirmed[-1] if "fresh" in batch.map else counts.get(("vehicle", "thrust"), 22)
        games = []
        for _ in batch.seeds:
            won = random.random() < true_rate(thrusts, batch.options.health)
            rounds = round(true_rounds(thrusts) + random.uniform(-3, 3))
            ending = "collected" if won else "wrecked"
            games.append(Record(0 if won else None, ending, rounds, 0, 0, {}, None, {}, set(), {}))
        return [games]

    monkeypatch.setattr(workers, "play_batch", play)
    found = run_tuning(plan.panel, plan.target, Workers(1), with_module)
    assert len(set(seeds)) == len(seeds)
    return found


@pytest.mark.parametrize("win_rate", [30, 50, 65, 80])
def test_it_lands_within_five_points_and_drops_poor_settings_early(monkeypatch, win_rate):
    found = tuned(monkeypatch, win_rate)
    assert found.reached and abs(100 * true_rate(*found.best) - win_rate) <= 5
    far = [one for one in found.tried if abs(100 * true_rate(*one.setting) - win_rate) > 20]
    assert far and max(one.games for one in far) <= 160


def test_it_changes_no_more_than_it_must(monkeypatch):
    assert tuned(monkeypatch, 73).best == (22, 6)
    assert account.why(tuned(monkeypatch, 57))[0] == "Change nothing."


def test_it_reaches_a_length_too(monkeypatch):
    found = tuned(monkeypatch, 50, rounds="5..6")
    assert found.reached and 5 <= true_rounds(found.best[0]) <= 6


def test_a_target_out_of_reach_is_said_to_be_so_with_the_nearest(monkeypatch):
    found = tuned(monkeypatch, 2)
    assert not found.reached and found.best[1] == 3
    assert "The nearest" in account.why(found)[0] and "Widen" in account.notes(found)[0]


def test_its_module_holds_the_change_and_a_seed_fixes_it_for_any_jobs(tmp_path):
    vary = ["thrust=16..17", "health=2..3"]
    asked = ["tune", "spaceships", "--win-rate", "60%", *(f"--vary={text}" for text in vary)]
    found = run(*asked, *QUICK, "--jobs", 2, "--json", cwd=tmp_path).json
    thrust, health = (change["to"] for change in found["changes"])
    module = tmp_path / found["module"]
    assert not found["reached"] and generator.validate("spaceships", with_=module) == []
    cards = generator.list_cards("spaceships", with_=module)
    assert [card["count"] for card in cards if card["id"] == "thrust"] == [thrust]
    assert len(generator.deal_table("spaceships", with_=module)["health"][0]) == health
    page = Page(tmp_path / "output/spaceships/tune.html")
    assert all(sentence in page.text for sentence in found["why"])
    again = generator.tune(
        "spaceships", tmp_path / "output", win_rate=60, vary=vary, games=10, bot="random", seed=1
    )
    assert Path(again["module"]) == module and again | {"module": found["module"]} == found


def test_ctrl_c_gives_the_best_guess_and_writes_nothing(tmp_path, monkeypatch):
    interrupt_after(monkeypatch, batches=2)
    asked = ["tune", "spaceships", "--win-rate", 60, "--vary", "health=1..2", *QUICK, "--jobs", 1]
    said = run(*asked, cwd=tmp_path, status=1).stdout
    assert "Not confirmed" in said and "The best guess so far" in said
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("", "must name 1 to 6"),
        ("--vary thrsut=1..5", "did you mean 'thrust'?"),
        ("--vary thrust=30..16", "write thrust=16..30"),
        ("--vary thrust=16-30", "NAME=LOW..HIGH"),
        ("--vary thrust=1..9 --vary Thrust=2..4", "twice"),
        ("--vary health=0..8", "health can't be 0"),
        ("--vary time=3..9", "add --with time"),
        ("--vary rows=2..8", "too few plain tiles"),
        ("--vary health=3..8 --health 4", "leave --health out"),
        ("--vary health=3..8 --rounds 12..8", "not a length"),
        ("--vary health=3..8 --win-rate 0.6", "from 1 to 99"),
        ("--vary health=3..8 --win-rate most", "not a percentage"),
    ],
)
def test_bad_usage_is_explained_before_any_game_is_played(monkeypatch, arguments, complaint):
    interrupt_after(monkeypatch, batches=0)
    asked = ["tune", "spaceships", "--win-rate", 60, "--jobs", 1, *arguments.split()]
    assert complaint in run(*asked, status=2).stderr
