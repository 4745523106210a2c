"""Modules as they are found, stacked and refused."""

import pickle
from pathlib import Path

import pytest

import generator
from generator.model.options import choose_options
from generator.problems import OptionError
from tests.support.cli import run
from tests.support.content import save, save_game, save_module, told, with_modules

LEAKY = """
gauges: [{id: oil, name: Oil, max: 12, start: 12}]
always:
  - {when: round-start, do: {shift: oil, by: -1}}
  - {when: round-end, if: {gauge: oil, at_most: 0}, do: {damage: 1}}
"""
TOP_UP = "- {name: Top Up, count: 2, do: {shift: oil, by: 3}}"


@pytest.fixture
def leaky(tmp_path):
    return save_module(tmp_path / "leaky", LEAKY, vehicle=TOP_UP)


def stacked(game, *modules):
    loaded = with_modules(game, *modules)
    assert loaded.problems == []
    return loaded.game


def refusal(game, *modules):
    [problem] = with_modules(game, *modules).problems
    assert problem.severity == "error"
    return problem


def test_a_module_adds_to_the_game_and_keeps_the_places_of_what_it_adds(leaky):
    game = pickle.loads(pickle.dumps(stacked("cars", leaky)))
    assert [gauge.id for gauge in game.gauges] == ["gear", "oil"]
    assert [rule.id for rule in game.outline.always] == ["leaky-rule-1", "leaky-rule-2"]
    assert [card.id for card in game.cards() if card.origin.module == "leaky"] == ["top-up"]
    assert game.outline.origin.at("gauges", 1, "max")[:2] == (str(leaky / "module.yaml"), 3)
    assert game.outline.always[1].origin.at("if")[1:3] == (6, 27)
    assert [gauge.id for gauge in game.unstacked.gauges] == ["gear"]


def test_a_deck_of_a_new_kind_is_read_from_the_file_of_its_name(tmp_path):
    folder = save_module(tmp_path / "sky", "decks: [{id: weather, name: Weather}]")
    save(folder / "Weather.csv", "name,count,text\nFog,3,Mind the gap.\n")
    [card] = stacked("sails", folder).deck("weather")
    assert (card.deck, card.id, card.count) == ("weather", "fog", 3)


def test_a_module_sets_only_the_numbers_that_it_writes(tmp_path):
    game = save_game(tmp_path / "mine", more="rules: {hand: 2}")
    one = save_module(tmp_path / "one", "rules: {health: 7}")
    two = save_module(tmp_path / "two", "rules: {slots: 4, health: 7}")
    rules = stacked(game, one, two).rules
    assert (rules.hand, rules.health, rules.slots) == (2, 7, 4)


def test_a_game_s_own_modules_are_found_by_id_in_one_order_and_inherited(tmp_path):
    inner = save_game(tmp_path / "mine" / "inner")
    for id in "a", "b":
        save_module(inner / "modules" / id, f"text: The {id} module.")
    game = save_game(tmp_path / "mine", base="inner")
    assert [module.id for module in stacked(game, "B", "a").modules] == ["a", "b"]
    listed = run("list", game, "--json").json["modules"]
    assert {"id": "a", "name": "A", "text": "The a module."} in listed


def test_a_module_brings_the_modules_and_options_that_it_needs(tmp_path):
    game = save_game(tmp_path)
    save_module(game / "modules" / "a", "needs: [z, time]\nrules: {health: 6}")
    save_module(game / "modules" / "z", "rules: {health: 9}")
    loaded = stacked(game, "a")
    assert ([module.id for module in loaded.modules], loaded.rules.health) == (["z", "a"], 6)
    assert "time" in choose_options(loaded)
    with pytest.raises(OptionError, match="'z' is left out"):
        choose_options(loaded, without=["z"])


@pytest.mark.parametrize(
    ("one", "two", "cards", "words"),
    [
        ("not_with: {two: both steer}", "", "", "'one' can't go with the module 'two': both steer"),
        ("", "not_with: one", "", "'two' can't go with the module 'one'"),
        ("rules: {health: 6}", "rules: {health: 7}", "", "one sets 'health' to 7"),
        (LEAKY, LEAKY, "", "Two can't go with One: both have a gauge with the id 'oil'"),
        ("figures: [{name: Cow}]", "figures: [{name: Cow}]", "", "both have a figure"),
        ("", "", "- {name: Hop, do: {move: N}}", "both have their own 'hop'"),
        ("", "", "- {extends: drive, count: 2N}", "both have their own 'drive'"),
    ],
)
def test_two_modules_that_clash_are_refused_by_name(tmp_path, one, two, cards, words):
    folders = [
        save_module(tmp_path / id, text, **({"vehicle": cards.replace("N}", n)} if cards else {}))
        for id, text, n in (("one", one, "1}"), ("two", two, "2}"))
    ]
    problem = refusal("cars", *folders)
    assert words in problem.message
    assert Path(problem.position.file).parent in folders


def test_two_modules_may_change_different_keys_of_one_card(tmp_path):
    one = save_module(tmp_path / "one", vehicle="- {extends: drive, count: 25}")
    two = save_module(tmp_path / "two", vehicle="- {extends: drive, icon: star}")
    drive = stacked("cars", one, two).deck("vehicle")[0]
    assert (drive.id, drive.count, drive.icon) == ("drive", 25, "star")


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("gauges: [{id: gear, name: Gear, max: 4}]", ("duplicate-id", 3, 15)),
        ("always:\n  - {when: stpe, do: {damage: 1}}", ("bad-value", 4, 12)),
        ("allways: []", ("unknown-key", 3, 1)),
        ("rules: {helth: 3}", ("unknown-key", 3, 9)),
        ("decks: [{id: health, name: More}]", ("bad-id", 3, 14)),
        ("figures: [{name: Edge}]", ("bad-id", 3, 11)),
        ("needs: petrol", ("missing-module", 3, 8)),
    ],
)
def test_a_mistake_in_a_module_is_located(tmp_path, more, expected):
    assert told(refusal("cars", save_module(tmp_path / "odd", more))) == expected


def test_a_module_can_t_take_the_name_of_an_option(tmp_path):
    assert refusal("cars", save_module(tmp_path / "gps")).code == "bad-id"


def test_a_module_that_is_not_for_teams_says_so(tmp_path):
    folder = save_module(tmp_path / "solo", "not_with: {teams: there is one tank, wildcard: ''}")
    table = generator.deal_table("cars", with_=folder, players=6, without="teams")
    assert (table["options"], table["modules"]) == (["speedup"], ["solo"])
    told = run("setup", "cars", "--with", folder, "--players", 6, status=2).stderr
    assert "'solo' can't go with 'teams': there is one tank" in " ".join(told.split())


def test_an_unknown_name_lists_the_game_s_modules(tmp_path):
    save_module(save_game(tmp_path) / "modules" / "leaky")
    assert "did you mean 'leaky'?" in run("list", tmp_path, "--with", "leeky", status=2).stderr


def test_list_marks_a_module_s_cards_and_shows_them_only_when_asked(leaky):
    cards = run("list", "cars", "--with", f"gps,{leaky}", "--json").json["cards"]
    assert [(card["id"], card["module"]) for card in cards if "module" in card] == [
        ("top-up", "leaky")
    ]
    assert cards == generator.list_cards("cars", with_=leaky)
    assert [card for card in cards if "module" not in card] == generator.list_cards("cars")


def test_validate_tries_a_game_with_each_module_in_its_folder(tmp_path):
    save_module(save_game(tmp_path) / "modules" / "dry", vehicle=TOP_UP)
    [problem] = generator.validate(tmp_path)
    assert (problem.code, Path(problem.position.file).parent.name) == ("unknown-gauge", "dry")
    assert generator.list_cards(tmp_path)


def test_validate_finds_rules_that_set_each_other_off_for_ever(tmp_path):
    rules = """
    always:
      - {when: turn, do: {move: 1}}
      - {when: step, do: {turn: around}}
    """
    [problem] = generator.validate("spaceships", with_=save_module(tmp_path / "dizzy", rules))
    assert (problem.code, Path(problem.position.file).name) == ("endless", "module.yaml")
    assert problem.position.line in (4, 5)


def test_a_module_s_folder_stands_for_its_game_with_it(tmp_path, leaky):
    assert "needs a game" in run("validate", leaky, status=2).stderr
    based = save_module(tmp_path / "based", "base: cars")
    assert generator.deal_table(based)["game"] == "cars"
    assert generator.deal_table(based / "module.yaml")["modules"] == ["based"]


def test_a_code_names_its_modules(tmp_path, leaky):
    game = save_game(tmp_path / "mine")
    save_module(game / "modules" / "inner")
    table = generator.deal_table(game, with_=["inner", leaky], seed=3)
    assert generator.deal_table(game, with_=leaky, code=table["code"]) == table
    with pytest.raises(generator.NaivigationError, match="needs a module"):
        generator.deal_table(game, code=table["code"])
    with pytest.raises(generator.NaivigationError, match="without the module 'inner'"):
        generator.deal_table(game, with_="inner", code=generator.deal_table(game)["code"])


def test_new_makes_a_module_that_works(tmp_path):
    run("new", "flat", "--module", "--base", "sails", cwd=tmp_path)
    run("validate", "flat", "--strict", cwd=tmp_path)
    assert generator.deal_table("sails", with_=tmp_path / "flat")["modules"] == ["flat"]
