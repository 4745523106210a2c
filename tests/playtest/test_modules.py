"""Playtests of games with modules."""

import pytest

from tests.support.cli import run

QUICK = ["trains", "--games", "4", "--bot", "random", "--seed", "1"]


def module(folder, id, keys="", vehicle=""):
    (folder / id).mkdir()
    (folder / id / "module.yaml").write_text(f"id: {id}\nname: {id.title()}\n{keys}")
    if vehicle:
        (folder / id / "vehicle.yaml").write_text(vehicle)


def test_a_module_is_in_effect_when_its_own_rules_act(tmp_path):
    module(tmp_path, "busy", "always: [{name: Toll, when: round-start, do: {damage: 1}}]")
    idle = "always: [{name: Toll, if: {count: moves, at_least: 99}, do: {damage: 1}}]"
    module(tmp_path, "idle", idle, "- {extends: steam, count: 30}")
    module(tmp_path, "numbers", "rules: {health: 4}")
    asked = ["playtest", *QUICK, "--with", "busy,idle,numbers", "--jobs", "1"]
    assert run(*asked, "--json", cwd=tmp_path).json["modules"] == [
        {"id": "busy", "games_acted": 4, "share": 1},
        {"id": "idle", "games_acted": 0, "share": 0},
    ]
    assert "100%  of games: busy" in run(*asked, cwd=tmp_path).stdout


def test_a_game_that_is_lost_by_a_rule_says_so(tmp_path):
    module(tmp_path, "doom", "always: [{when: round-start, do: {lose: true}}]")
    said = run("playtest", *QUICK, "--with", "doom", "--jobs", "1", cwd=tmp_path).stdout
    assert "100%  lost by" in said


@pytest.mark.parametrize("jobs", [1, 2])
def test_rules_that_set_each_other_off_for_ever_are_a_located_error(tmp_path, jobs):
    rules = "always:\n  - {when: damage, do: [{repair: 1}, {damage: 1}]}\n  - {do: {damage: 1}}"
    module(tmp_path, "loop", rules)
    said = run("playtest", *QUICK, "--with", "loop", "--jobs", jobs, cwd=tmp_path, status=1).stderr
    assert "error[endless]" in said and "module.yaml:4 keeps it going" in said


def test_a_win_names_the_goal_that_it_also_took(tmp_path):
    keys = "goals: [{if: {count: round, at_least: 1}}]\nalways: [{do: {collect: 20}}]"
    module(tmp_path, "easy", keys + "\nrules: {health: 8}")
    said = run("playtest", *QUICK, "--with", "easy", "--jobs", "1", cwd=tmp_path).stdout
    assert "all stations taken and the goal reached" in said
