"""A module on paper: its pieces, its aid, its chapter and its steps."""

import json
import subprocess
from collections import Counter

import pytest

import generator
from generator.documents.sheets.copies import copies_of, select
from generator.documents.sheets.manifest import fingerprints_of
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.text.markup import plain
from generator.wording.modules import setup_steps, topics
from tests.support.cli import run
from tests.support.content import built_in, save, save_game, save_module, with_modules

STANDING = """
figures:
  - {name: Shark, count: 2, start: far, icon: shark, do: {damage: 1}}
decks: [{id: weather, name: Sea Weather, keep: 1}]
goals: [{if: {count: health, at_least: 2}}]
always:
  - {when: round-start, do: {flip: weather}}
  - {name: Hunt, when: round-end, do: {send: shark, do: {move: 1, toward: vehicle}}}
"""
OF_A_MODULE = """
gauges: [{id: bait, name: Bait, max: 3, start: 2}]
rules: {hand: 2}
setup: Hum the theme.
"""
WEATHER = "- {name: Squall, count: 3, do: {roll: [{damage: 1}, []]}}"


@pytest.fixture
def sharks(tmp_path):
    folder = save_module(
        tmp_path / "sharks",
        STANDING + OF_A_MODULE,
        vehicle="- {name: Chum, count: 2, do: {shift: bait, by: -1}}",
        tiles="- {name: Kelp, count: 3, on_map: 1, do: {shift: bait}}",
        weather=WEATHER,
    )
    return save(folder / "rulebook.md", "Mind the {bait.max} fins.\n\n# Tips\n\nSwim.").parent


def stacked(game, *modules):
    loaded = with_modules(game, *modules)
    assert loaded.problems == []
    return loaded.game


def pdf_text(path):
    done = subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True, check=True)
    return " ".join(done.stdout.split())


def counted(box):
    return {piece.id: piece.count for piece in box}


@pytest.mark.parametrize("bar", ["not_with: {teams: there is one tank}", "needs: [solo]"])
def test_a_module_that_is_not_for_teams_prints_nothing_for_team_b(tmp_path, bar):
    save_module(save_game(tmp_path, base="cars") / "modules" / "solo", "not_with: teams")
    more = "gauges: [{id: bait, name: Bait, max: 3}]\nrules: {max_slots: 9, health: 20}"
    game = stacked(tmp_path, save_module(tmp_path / "modules" / "tank", f"{more}\n{bar}"))
    box, base = (counted(pieces(it, Style())).keys() for it in (game, game.base))
    tokens = {id for id in box - base if not id.startswith("aid-")}
    assert tokens == {"bait-track-a", "bait-marker-a", "instruction-a9"} and base <= box


def test_only_a_module_prints_just_its_pieces(sharks, tmp_path):
    assert counted(select(pieces(stacked("sails", sharks), Style()), ["sharks"])) == {
        "chum": 2, "squall": 3, "aid-module-sharks": 1, "aid-module-sharks-2": 1, "kelp": 3,
        "figure-shark": 2, "bait-track-a": 1, "bait-marker-a": 1, "bait-track-b": 1,
        "bait-marker-b": 1, "aid-module-sharks-3": 1,
    }  # fmt: skip
    run("sheets", "sails", "--with", sharks, "--only", "sharks", "--out", tmp_path)
    text = pdf_text(tmp_path / "sails" / "only.pdf")
    for words in ("Squall", "SEA WEATHER", "SHARKS", "Shark", "The bait gauge runs from 0 to 3"):
        assert words in text
    assert "Wildcard" not in text


def test_a_module_leaves_the_rest_of_the_box_as_it_was(sharks):
    def faces(game):
        return fingerprints_of(copies_of(select(pieces(game, Style()), ["base", "first-game"])))

    save(sharks / "module.yaml", (sharks / "module.yaml").read_text().replace("hand: 2", ""))
    assert faces(stacked("sails", sharks)) == faces(built_in("sails"))


def test_a_module_s_sheets_come_last_and_stay_out_of_the_first_kit(sharks, tmp_path):
    save(sharks / "module.yaml", (sharks / "module.yaml").read_text().replace("hand: 2", ""))
    run("sheets", "sails", "--with", sharks, "--out", tmp_path)
    listed = json.loads((tmp_path / "sails" / "manifest.json").read_text())["pieces"]
    own = [it for it in listed if it["id"] in ("chum", "figure-shark", "bait-track-a")]
    assert len(own) == 5
    assert not any(it["first_game"] for it in own)
    last = max(it["front"]["page"] for it in listed if it["deck"] == "time")
    assert min(it["front"]["page"] for it in own) > last


def test_a_new_count_prints_only_the_extra_copies_and_says_what_to_leave_out(tmp_path):
    cards = """
    - {extends: thrust, count: 25}
    - {extends: afterburner, count: 9}
    - {extends: drift, do: {move: 2, toward: collectible}}
    - {extends: flip, count: 0}
    """
    game = stacked("spaceships", save_module(tmp_path / "tuned", vehicle=cards))
    assert counted(select(pieces(game, Style()), ["tuned"])) == {"thrust": 3, "drift": 3}
    assert list(map(plain, setup_steps(game, game.modules[0]))) == [
        "Leave out 2 × Flip.",
        "Use only 9 × Afterburner, and leave out the other copies.",
        "Use 3 × Drift in place of the game's own of that name.",
        "Add 3 × Thrust to the vehicle cards.",
    ]
    in_kit = Counter(copy.piece.id for copy in copies_of(pieces(game, Style())) if copy.first_game)
    assert [in_kit[id] for id in ("thrust", "afterburner", "drift")] == [25, 9, 3]


def test_every_rule_and_step_is_worded(sharks):
    game = stacked("sails", sharks)
    rules = [plain(topic.text) for topic in topics(game, game.modules[0])]
    for rule, words in zip(rules, [
        "2 or more health", "hand is 2", "bait gauge runs from 0 to 3", "start player chooses",
        "the ship meet", "in force until the next", "Sea Weather", "Hunt. After each round",
    ], strict=True):  # fmt: skip
        assert words in rule
    assert list(map(plain, setup_steps(game, game.modules[0]))) == [
        "Lay 1 × Kelp on the map, in place of plain tiles.",
        "Add 2 × Kelp to the tiles that the map is drawn from.",
        "Add 2 × Chum to the vehicle cards.",
        "Lay out the bait track, with its marker on 2.",
        "Put 2 × Shark as far from the starting tile as can be.",
        "Shuffle the Sea Weather cards into a face-down deck of their own.",
        "Fetch a six-sided die.",
        "Hum the theme.",
    ]


def test_the_setup_page_places_the_figures_and_names_the_cards_and_steps(sharks, tmp_path):
    done = run("setup", "sails", "--with", sharks, "--seed", "1", "--json", "--out", tmp_path)
    figures, text = (
        json.loads(done.stdout)["setups"][0]["figures"],
        pdf_text(tmp_path / "sails" / "setup.pdf"),
    )
    assert len(figures) == 2
    for figure in figures:
        assert f"on {'ABCDE'[figure['column']]}{figure['row'] + 1}" in text
    for words in ("2 × Chum", "Sea Weather", "Hum the theme"):
        assert words in text


def test_the_rulebook_has_the_module_s_chapter(sharks, tmp_path):
    run("rulebook", "sails", "--with", sharks, "--out", tmp_path)
    text = pdf_text(tmp_path / "sails" / "rulebook.pdf")
    assert text.count("Module: Sharks") == 2
    for words in (
        "Mind the 3 fins",
        "Hum the theme",
        "Hunt.",
        "Swim.",
        "Sea Weather cards",
        "first team A",
    ):
        assert words in text


def test_a_game_s_own_figures_and_decks_are_in_its_first_kit_and_its_book(tmp_path):
    folder = save_game(tmp_path / "mine", "sails", STANDING)
    save(folder / "weather.yaml", WEATHER)
    kit = counted(select(pieces(stacked(folder), Style()), ["first-game"]))
    assert (kit["figure-shark"], kit["squall"], kit["aid-rules"]) == (2, 3, 1)
    run("rulebook", folder, "--out", tmp_path)
    assert "Hunt." in pdf_text(next(tmp_path.glob("*/rulebook.pdf")))


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("figures: [{name: Eel, art: eel.png}]", "missing-art"),
        ("figures: [{name: Eel, icon: no-such-eel}]", "unknown-icon"),
        ("icon: no-such-eel", "unknown-icon"),
        ("setup: 'Say \\u16a0.'", "missing-glyph"),
    ],
)
def test_what_would_not_print_is_located(tmp_path, more, code):
    folder = save_module(tmp_path / "eels", more.replace("'", '"'))
    [problem] = generator.validate("sails", with_=[str(folder)])
    assert (problem.code, problem.position.file) == (code, str(folder / "module.yaml"))


def test_the_rulebook_lists_a_game_s_modules_in_their_order_with_the_mixes_that_go_well(tmp_path):
    game = save(tmp_path / "mine" / "game.yaml", "id: mine\nname: Mine\nbase: sails").parent
    save_module(game / "modules" / "ale", "text: Hic.\nneeds: [actions, time]")
    save_module(game / "modules" / "yarn", "text: Knit.\norder: 2\ngood_with: [ale, absent]")
    run("rulebook", game, "--with", "ale", "--out", tmp_path)
    text = pdf_text(tmp_path / "mine" / "rulebook.pdf")
    assert text.index("Knit. It goes well with Ale.") < text.index("Hic. It goes well with Yarn.")
    assert "Play it with action cards and time cards. It goes well with Yarn." in text


def test_a_module_that_needs_actions_has_them_public_unless_they_are_mixed(tmp_path):
    folder = save_module(tmp_path / "tricks", "needs: actions")
    for more, way in (([], "actions-public"), (["actions-mixed"], "actions-mixed")):
        options = generator.deal_table("sails", with_=[folder, *more])["options"]
        assert [name for name in options if name.startswith("actions")] == [way]
