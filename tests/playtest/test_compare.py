"""`compare`, from the command line to its report."""

import shlex
from dataclasses import replace
from operator import attrgetter
from random import Random

import pytest

import generator
from generator.jobs.compare import compare, plan_comparison
from generator.jobs.requests import TableRequest
from generator.playtest import Record, Trial, Workers
from generator.playtest.contrast import Contrast, Side
from generator.playtest.duel import Duel
from generator.playtest.intervals import mean
from generator.playtest.stopping import Stopping
from generator.playtest.why import why_duel
from tests.support.cli import run
from tests.support.reports import Page, interrupt_after
from tests.support.verdicts import is_a_call, last_look

QUICK = ["--bot", "random", "--seed", "1", "--jobs", "1"]
TRADE = """
- {extends: thrust, count: 12}
- {name: "Glide <u>", id: glide, count: 10, do: {choose: [{move: 1}, {move: 2}]}}
- {name: Sing, text: Sing a song.}
"""


def test_a_package_gets_one_verdict_and_the_same_figures_everywhere(tmp_path):
    (tmp_path / "vehicle.yaml").write_text(TRADE)
    asked = ["compare", "spaceships", "--add", "vehicle.yaml", "--games", 6, *QUICK]
    said = " ".join(run(*asked, cwd=tmp_path).stdout.split())
    page = Page(tmp_path / "output/spaceships/compare.html")
    found = run(*shlex.split(page.code)[1:], "--json", "--jobs", 2, cwd=tmp_path).json
    assert (found["games"], found["verdict"], found["not_measured"]) == (6, "unclear", ["Sing"])
    assert found["interval"][0] <= found["delta"] <= found["interval"][1]
    assert found["differences"][:2] == ["Thrust from 22 to 12", "10 × Glide <u> added"]
    for figure in (*found["why"], *(f"{side['mean_rounds']:.1f}" for side in found["sides"])):
        assert figure in said and figure in page.text
    assert "u" not in page.tags
    glide = found["cards"][1]
    assert set(glide["choices"]) == {"move 1 tile forward", "move 2 tiles forward"}
    assert glide["rounds_held"] >= 1 and sum(glide["slots"]) >= sum(glide["choices"].values())
    in_python = generator.compare(
        "spaceships", add=tmp_path / "vehicle.yaml", games=6, bot="random", seed=1
    )
    assert in_python == found


def test_a_module_that_wins_alone_is_called_at_the_first_look(tmp_path):
    (tmp_path / "gift").mkdir()
    rules = "always: [{name: Gift, when: round-start, do: {win: true}}]"
    (tmp_path / "gift/module.yaml").write_text(f"id: gift\nname: Gift\n{rules}")
    found = run("compare", "spaceships", "--with", "gift", *QUICK, "--json", cwd=tmp_path).json
    assert (found["verdict"], found["games"]) == ("easier", 40) and found["delta"] > 0.9
    assert "wins the game alone" in found["why"][1]


def test_a_card_is_seen_to_do_nothing_only_when_it_does_nothing(tmp_path):
    (tmp_path / "vehicle.yaml").write_text(
        "- {name: Dud, count: 9, if: {count: moves, at_least: 99}, do: {damage: 1}}\n"
        "- {name: Nitro, count: 9, do: [{move: 3}, {damage: 1}]}"
    )
    found = generator.compare("cars", add=tmp_path / "vehicle.yaml", games=6, bot="random", seed=1)
    assert [card["did_nothing"] for card in found["cards"]] == [1, 0]


def test_what_bots_cannot_play_is_not_measured(tmp_path):
    (tmp_path / "vehicle.yaml").write_text("- {name: Sing, text: Sing a song.}")
    for change in (["--with", "round-talk"], ["--add", "vehicle.yaml"]):
        found = run("compare", "cars", *change, "--json", cwd=tmp_path).json
        assert (found["verdict"], found["delta"], found["games"]) == ("not-measured", None, 0)
        assert "Not measured" in Page(tmp_path / "output/cars/compare.html").text


def test_two_games_are_called_by_their_names(tmp_path):
    said = run("compare", "spaceships", "cars", "--games", 1, *QUICK, cwd=tmp_path).stdout
    assert "Cars against Spaceships" in said and "in Cars, and 0% in Spaceships" in said


def test_ctrl_c_tells_what_is_known_so_far(tmp_path, monkeypatch):
    interrupt_after(monkeypatch, batches=3)
    result = run("compare", "spaceships", "--health", 1, *QUICK, "--json", cwd=tmp_path, status=1)
    assert (result.json["games"], result.json["interrupted"]) == (4, True)
    assert result.json["verdict"] == "unclear"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--players", "3"], "nothing to compare"),
        (["--health", "3", "--within", "0"], "--within can't be 0"),
        (["--health", "3", "--games", "0"], "choose from 1 to"),
    ],
)
def test_bad_usage_is_explained(arguments, complaint):
    assert complaint in run("compare", "cars", *arguments, status=2).stderr


@pytest.fixture(scope="module")
def duel():
    table = TableRequest(health=4, seed="1")
    return compare(plan_comparison("spaceships", table=table, games=1, bot="random"), Workers(1))


def looks(trial: Trial, within, runs, shift):
    """Of games that are won as often as their map allows, and `shift` more often if changed."""
    random = Random(1)

    def changes_on_a_map(pairs):
        rate, favour = random.uniform(0.3, 0.6), random.uniform(-0.1, 0.1)
        second = rate + favour + shift
        return [(random.random() < second) - (random.random() < rate) for _ in range(pairs)]

    trial = replace(trial, games=10_000)
    return [last_look(trial, within, changes_on_a_map) for _ in range(runs)]


def test_no_change_is_seldom_called_though_the_games_are_looked_at_as_they_go(duel):
    ends = looks(duel.first, 0.06, 200, 0)
    assert sum(map(is_a_call, ends)) <= 10
    assert all(look.precise for look in ends if not is_a_call(look))


def test_a_large_change_is_called_early_and_its_interval_holds(duel):
    ends = looks(duel.first, 0.03, 100, 0.2)
    assert all(look.interval[0] > 0 and look.expected <= 800 for look in ends)
    assert sum(look.interval[0] <= 0.2 <= look.interval[1] for look in ends) >= 95


def test_many_questions_widen_each_interval():
    changes = [[1]] * 35 + [[-1]] * 15 + [[0]] * 50
    alone, one_of_many = (Stopping(100, 0.03, cards).look(changes) for cards in (1, 50))
    assert mean(changes) == 0.2 and is_a_call(alone) and not is_a_call(one_of_many)


def told(duel, *sides):
    """Of 100 games a side: how many are lost, the damage in each game, and the last blow."""

    def side(defeats, harms, last_blow):
        def game(lost):
            ending, blow = ("wrecked", last_blow) if lost else ("collected", None)
            return Record(None if lost else 0, ending, 9, 5, 2, harms, blow, {}, frozenset(), {})

        maps = [[game(n < defeats)] for n in range(100)]
        return Side(duel.first.game, duel.first.options, maps)

    contrast = Contrast(*(side(*each) for each in sides), attrgetter("won"))
    look = Stopping(100, 0.03).look(contrast.changes)
    return why_duel(Duel(duel.first, duel.second, 0.03, duel.differences, contrast, look))


def test_damage_that_was_there_without_the_change_is_not_blamed(duel):
    sides = (30, {"edge": 3}, "edge"), (55, {"edge": 3, "heading": 1}, "edge")
    result, cause, _ = told(duel, *sides)
    assert "45% of 100 games with the change, and 70% without it: −25 points" in result
    assert cause == "Damage from coming in with the wrong heading rose from 0.00 to 1.00 a game."


def test_what_ends_games_outright_is_told_before_damage(duel):
    _, cause, damage = told(duel, (30, {"edge": 3}, "edge"), (55, {"edge": 4}, "collision"))
    assert cause.startswith("Defeats by") and "from 0% to 55%" in cause
    assert damage.startswith("Damage from")
