import pickle

import pytest

from generator.loading import built_in_games, load
from generator.problems import OptionError, Problem
from tests.support.cli import run
from tests.support.content import cards_in, only_problem, save, save_game, save_workbook, told


def ids(game, deck):
    return [card.id for card in game.deck(deck)]


@pytest.mark.parametrize("name", built_in_games())
def test_a_built_in_game_loads_with_its_own_cards_before_the_shared_ones(name):
    loaded = load(name)
    assert loaded.problems == []
    assert (loaded.game.id, loaded.game.built_in, loaded.game.lone) == (name, True, False)
    shared = [card.origin.shared for card in loaded.game.deck("vehicle")]
    assert shared == sorted(shared)
    assert set(shared) == {False, True}


def test_a_game_adds_to_its_base_replaces_by_id_and_leaves_out_a_count_of_0(tmp_path):
    base = load("spaceships").game
    first, second, *rest = ids(base, "vehicle")
    deck = f"[{{name: New}}, {{name: Mine, id: {first}}}, {{name: {second}, count: 0}}, "
    game = load(save_game(tmp_path, vehicle=deck + "{name: Discuss, count: 0}]")).game
    assert set(ids(game, "vehicle")) == {"new", first, *rest} - {"discuss"}
    assert game.deck("vehicle")[0].name == "Mine"
    assert (game.id, game.built_in) == ("mine", False)
    assert (game.tiles, game.driving, game.scenery) == (base.tiles, base.driving, base.scenery)


def test_groups_of_keys_are_merged_with_those_of_the_base(tmp_path):
    base = load("cars").game
    game = load(save_game(tmp_path, "cars", "rules: {hand: 4}\ndriving: {edge: wrap}")).game
    assert game.rules == base.rules.model_copy(update={"hand": 4})
    assert game.driving == base.driving.model_copy(update={"edge": "wrap"})
    assert game.gauges == base.gauges


def test_a_folder_may_hold_every_format_under_names_in_any_case(tmp_path):
    save(tmp_path / "GAME.YML", "id: mine\nname: Mine\nbase: Cars")
    save(tmp_path / "Vehicle.CSV", "name\nOne")
    save(tmp_path / "more.yml", "deck: vehicle\ncards: [{name: Two}]")
    save_workbook(tmp_path / "HEALTH.xlsx", Sheet1=[["name"], ["Three"]])
    save(tmp_path / "Rulebook.MD", "Même à pied.".encode("cp1252"))
    save(tmp_path / "SCENERY.yaml", "scenes: {moor: [{ground: '#886644'}]}")
    for litter in ("~$HEALTH.xlsx", "._Vehicle.CSV", "notes.txt", "output/mine/manifest.json"):
        save(tmp_path / litter, b"\0\1")
    loaded = load(tmp_path)
    assert {"one", "two", "three"} <= {card.id for card in loaded.game.cards()}
    assert [problem.code for problem in loaded.problems] == ["guessed-encoding"]
    game = load(tmp_path / "GAME.YML").game
    assert game.chapter.endswith("Même à pied.")
    assert set(game.scenery.names) == {"moor", *load("cars").game.scenery.names}


def test_added_files_join_the_game_and_the_last_one_wins(tmp_path):
    first = save(tmp_path / "vehicle.yaml", "[{name: Wildcard, count: 1}, {name: New, count: 2}]")
    second = save(tmp_path / "vehicle.csv", "name,count\nNew,3")
    game = load("spaceships", add=[first, second]).game
    counts = {card.id: card.count for card in game.deck("vehicle")}
    assert (counts["wildcard"], counts["new"], game.built_in) == (1, 3, False)


def test_a_lone_deck_has_only_its_own_cards_and_its_stem_as_id(tmp_path):
    game = load(save(tmp_path / "My Ideas.yaml", "deck: time\ncards: [{name: A}]")).game
    assert (game.id, game.lone, [card.id for card in game.cards()]) == ("My Ideas", True, ["a"])


def test_a_lone_deck_in_a_game_folder_has_the_look_and_the_gauges_of_that_game(tmp_path):
    game = load(save_game(tmp_path, "cars", vehicle="[{name: A}]") / "vehicle.yaml").game
    assert (game.id, game.lone, [card.id for card in game.cards()]) == ("vehicle", True, ["a"])
    assert game.gauges == load("cars").game.gauges


def test_the_deck_option_outranks_the_deck_key_which_outranks_the_file_name(tmp_path):
    path = save(tmp_path / "health.yaml", "deck: time\ncards: [{name: A}]")
    assert cards_in(path)[0].deck == "time"
    assert cards_in(path, deck="action")[0].deck == "action"
    assert cards_in(save(path, "deck: loot\ncards: [{name: A}]"), deck="gps")[0].deck == "gps"


def test_a_file_that_names_no_deck_is_refused_with_the_ways_to_name_one(tmp_path):
    problem = only_problem(save(tmp_path / "helth.csv", "name\nA\nB"))
    assert problem.code == "unknown-deck"
    assert "health.csv?" in problem.hint
    assert "--deck" in problem.hint


def test_a_game_folder_comes_before_a_built_in_game_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sails").mkdir()
    save_game(tmp_path / "cars")
    assert (load("cars").game.id, load("sails").game.id) == ("mine", "sails")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ({"source": "spaceship"}, "did you mean 'spaceships'?"),
        ({"source": "my-gaem"}, "did you mean 'my-game'?"),
        ({"source": "x" * 5000}, "The built-in games are"),
        ({"source": "cars", "add": ["my-game/vehicel.yaml"]}, "vehicle.yaml'?"),
        ({"source": "cars", "deck": "helth"}, "did you mean 'health'?"),
    ],
)
def test_what_does_not_exist_gets_a_suggestion(tmp_path, monkeypatch, arguments, hint):
    monkeypatch.chdir(tmp_path)
    save_game(tmp_path / "my-game", vehicle="[{name: A}]")
    with pytest.raises(OptionError) as caught:
        only_problem(**arguments)
    assert hint in caught.value.hint


@pytest.mark.parametrize(
    ("text", "code", "line", "words"),
    [
        ("id: a\nname: A\nbase: spaceship", "unknown-game", 3, "did you mean 'spaceships'?"),
        ("id: a\nname: A\nbase: ../other", "unknown-game", 3, "into this one"),
        ("id: a\nname: A\nbsae: cars", "unknown-key", 3, "did you mean 'base'?"),
        ("name: A\nbase: cars", "missing-key", 1, "a game needs the key 'id'"),
        ("id: ../up\nname: A", "bad-id", 1, "write it like up"),
        ("id: a\nname: A\nformat: 2\nnew: key", "newer-format", 3, "format 2"),
        ("id: a\nname: A\nrules:\n  hnad: 4", "unknown-key", 4, "did you mean 'hand'?"),
        ("id: a\nname: A\nrules:\n  hand: 0", "bad-value", 4, "at least 1"),
        ("id: a\nname: A\ndriving:\n  edge: warp", "bad-value", 4, "did you mean 'wrap'?"),
        ("id: a\nname: A\ngauges:\n- {id: g, name: G, mx: 3}", "unknown-key", 4, "'max'?"),
        ("- id: a", "bad-value", 1, "keys with values"),
    ],
)
def test_each_mistake_in_game_yaml_is_explained(tmp_path, text, code, line, words):
    problem = only_problem(save(tmp_path / "game.yaml", text).parent)
    assert told(problem)[:2] == (code, line)
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("game.yml", "id: b\nname: B", "duplicate-file"),
        ("vehicle.csv", "name\nOne", "duplicate-id"),
        ("action.xls", "", "ignored-file"),
        ("action.csv.txt", "", "ignored-file"),
        ("scenery.yaml", "scenes: {moor: [{gruond: '#886644'}]}", "unknown-word"),
    ],
)
def test_a_file_that_cannot_join_the_folder_is_reported(tmp_path, name, text, code):
    save(save_game(tmp_path, vehicle="[{name: One}]") / name, text)
    assert only_problem(tmp_path).code == code


def test_a_folder_that_is_no_game_says_how_to_start_one(tmp_path):
    assert "naivigation new" in only_problem(tmp_path).hint


def test_one_unreadable_file_hides_nothing_in_the_others(tmp_path):
    save_game(tmp_path, more="name: [", vehicle="- {name: A", health="[{name: B, cuont: 1}]")
    assert [p.code for p in load(tmp_path).problems] == [
        "yaml-syntax",
        "unknown-key",
        "yaml-syntax",
    ]


@pytest.mark.parametrize(
    ("card", "of_deck", "of_card"),
    [
        ("{name: A, color: x}", True, True),
        ("{name: A, cuont: 2}", True, True),
        ("{name: A, do: mvoe}", True, False),
        ("{name: A, count: many}", False, False),
        ("{count: 2}", False, True),
    ],
)
def test_only_what_may_follow_from_a_bad_card_is_held_back(tmp_path, card, of_deck, of_card):
    loaded = load(save_game(tmp_path, vehicle=f"[{card}]"))
    later = [Problem("few", ""), Problem("idle", "", card=("vehicle", "a"))]
    other = Problem("idle", "", card=("vehicle", "b"))
    kept = loaded.without_echoes([*later, other])
    assert [problem in kept for problem in [*later, other]] == [of_deck, of_card, True]


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        ("game.yaml", "max: 3", "max: three", "bad-value"),
        ("game.yaml", "gauges:", "guages:", "unknown-key"),
        ("game.yaml", "id: fork", "", "missing-key"),
        ("game.yaml", "format: 1", "base: kars", "unknown-game"),
        ("scenery.yaml", "ground:", "gruond:", "unknown-word"),
        ("tiles.yaml", "role: collectible", "role: colectible", "bad-value"),
        ("vehicle.yaml", "cards:", "cards: [", "yaml-syntax"),
    ],
)
def test_validate_shows_a_mistake_and_all_others_but_none_that_follow_from_it(
    tmp_path, name, old, new, code
):
    run("new", fork := tmp_path / "fork", "--copy", "cars")
    save(fork / name, (fork / name).read_text("utf-8").replace(old, new, 1))
    save(fork / "action.yaml", "[{name: A, text: B, icon: rocket-lunch}]")
    problems = run("validate", fork, "--json", status=1).json["problems"]
    assert [problem["code"] for problem in problems] == ["unknown-icon", code]


def test_a_game_can_be_sent_to_a_machine_with_another_kind_of_path():
    game = load("trains").game
    sent = pickle.dumps(game)
    assert b"pathlib" in pickle.dumps(game.outline.origin.root)
    assert b"pathlib" not in sent
    assert pickle.loads(sent).outline.origin.root == game.outline.origin.root
