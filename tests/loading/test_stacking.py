"""Cards that replace or leave out earlier ones, and the slips that are easy to make in them."""

import pytest

from generator.loading import load
from generator.problems import without_notes
from tests.support.cli import run
from tests.support.content import cards_in, only_problem, save, save_game, told


@pytest.mark.parametrize(
    ("deck", "card", "words"),
    [
        ("vehicle", "Sail, count: 15", "extends: sail"),
        ("vehicle", "Sail, icon: star", "extends: sail"),
        ("vehicle", "Discuss, count: 2", "extends: discuss"),
        ("tiles", "Island, count: 4", "extends: island"),
    ],
)
def test_a_blank_card_in_the_place_of_a_full_one_gets_a_warning(tmp_path, deck, card, words):
    folder = save_game(tmp_path, "sails", **{deck: f"- {{name: {card}}}"})
    for problem in only_problem(folder), only_problem("sails", add=[folder / f"{deck}.yaml"]):
        assert (*told(problem), problem.severity) == ("blank-replacement", 1, 10, "warning")
        assert words in problem.hint


@pytest.mark.parametrize(
    ("deck", "card"),
    [
        ("vehicle", "Sail, count: 0"),
        ("vehicle", "Sail, do: {move: 1}"),
        ("vehicle", "Spare, count: 2"),
        ("tiles", "Island, heading: north"),
        ("tiles", "Open Sea, count: 25"),
    ],
)
def test_a_card_that_blanks_nothing_gets_no_warning(tmp_path, deck, card):
    folder = save_game(tmp_path, "sails", **{deck: f"- {{name: {card}}}"})
    assert without_notes(load(folder).problems) == []


def test_a_card_that_takes_another_s_place_gets_a_note(tmp_path):
    path = save(tmp_path / "action.yaml", "- {name: Veto, do: [{repair: 1}]}")
    problem = only_problem("sails", add=[path])
    assert (*told(problem), problem.severity) == ("replaced-card", 1, 10, "note")
    assert "extends: veto" in problem.hint
    assert "replaces" in run("validate", "sails", "--add", path, "--strict").stderr


def test_a_replacement_with_only_a_text_is_warned_that_its_behaviour_is_lost(tmp_path):
    path = save(tmp_path / "health.yaml", "- {id: rust, name: Rost, text: Alles rostet.}")
    problem = only_problem("sails", add=[path])
    assert (problem.code, problem.severity) == ("lost-behaviour", "warning")
    assert "extends: rust" in problem.hint


def test_a_replacement_that_lost_its_behaviour_to_a_mistake_is_not_called_blank(tmp_path):
    folder = save_game(tmp_path, "sails", vehicle="- {name: Sail, do: mvoe}")
    assert only_problem(folder).code == "unknown-word"


def test_a_blank_replacement_fails_a_strict_check_but_still_replaces(tmp_path):
    path = save(tmp_path / "vehicle.yaml", "- {name: Sail, count: 15}")
    run("validate", "sails", "--add", path, "--strict", status=1)
    sail = load("sails", add=[path]).game.deck("vehicle")[0]
    assert (sail.id, sail.count, sail.do) == ("sail", 15, ())


def test_a_game_that_is_short_is_not_told_to_raise_a_built_in_count(tmp_path):
    gone = {"vehicle": "- {name: Sail, count: 0}", "tiles": "- {name: Open Sea, count: 0}"}
    found = run("validate", save_game(tmp_path, "sails", **gone), "--json", status=1).json
    hints = [problem["hint"] for problem in found["problems"] if "raise" in problem["hint"]]
    assert len(hints) == 2
    assert all("one that you wrote" in hint for hint in hints)


@pytest.mark.parametrize(
    ("game", "deck", "name", "words"),
    [
        ("sails", "vehicle", "Sial", "did you mean 'Sail'?"),
        ("sails", "vehicle", "Discus", "did you mean 'Discuss'?"),
        ("sails", "vehicle", "Island", "tiles deck"),
        ("sails", "time", "Xyzzy", "naivigation list"),
        ("trains", "vehicle", "Throw the Switch", "id: throw-switch"),
    ],
)
def test_a_count_of_0_that_leaves_nothing_out_gets_a_warning(tmp_path, game, deck, name, words):
    folder = save_game(tmp_path, game, **{deck: f"- {{name: {name}, count: 0}}"})
    for problem in only_problem(folder), only_problem(game, add=[folder / f"{deck}.yaml"]):
        assert (*told(problem), problem.severity) == ("nothing-left-out", 1, 10, "warning")
        assert words in problem.hint


@pytest.mark.parametrize("more", ["do: {move: 1}", "text: Later.", "icon: star"])
def test_a_card_may_wait_with_a_count_of_0(tmp_path, more):
    assert cards_in(save_game(tmp_path, "sails", vehicle=f"- {{name: Sial, count: 0, {more}}}"))


def test_a_count_of_0_is_not_blamed_when_the_cards_below_it_are_unknown(tmp_path):
    folder = save_game(tmp_path, "sials", vehicle="- {name: Sail, count: 0}")
    assert only_problem(folder).code == "unknown-game"
    assert load(folder / "vehicle.yaml").problems == []
