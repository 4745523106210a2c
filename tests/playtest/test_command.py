import shlex

import pytest

from tests.support.cli import run, run_process
from tests.support.reports import Page, interrupt_after

QUICK = ["trains", "--games", "4", "--bot", "casual", "--seed", "7", "--jobs", "1"]
IDEAS = """
deck: action
cards:
  - {name: "Boost <script>", id: boost, when: played, do: [{draw: 1}]}
  - {name: Sing, text: Sing a song.}
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "ideas.yaml").write_text(IDEAS)
    return tmp_path


def test_the_summary_the_json_and_the_report_agree(folder):
    found = run("playtest", *QUICK, "--json", cwd=folder).json
    said = run("playtest", *QUICK, cwd=folder).stdout
    page = Page(folder / "output/trains/playtest.html")
    low, high = found["interval"]
    assert found["games"] == sum(found["endings"].values()) == 4
    assert low <= found["win_rate"] <= high and found["not_simulated"] == []
    assert "comparisons" not in found
    for text in (said, page.text):
        assert f"{low:.0%} to {high:.0%}" in text and f"{found['mean_rounds']:.1f}" in text
        assert "bot results" in text


def test_added_cards_get_verdicts_and_their_names_stay_text(folder):
    found = run("playtest", *QUICK, "--add", "ideas.yaml", "--json", cwd=folder).json
    boost, sing = found["comparisons"]
    assert boost["id"] == "boost" and boost["interval"][0] <= boost["delta"] <= boost["interval"][1]
    assert (sing["id"], sing["delta"], sing["interval"]) == ("sing", None, None)
    assert found["not_simulated"] == ["sing"]
    page = Page(folder / "output/trains/playtest.html")
    assert "Boost <script>" in page.text and "script" not in page.tags
    assert page.tags.count("svg") == 2 and all(link.startswith("#") for link in page.links)
    assert run(*shlex.split(page.code)[1:], "--json", "--jobs", "1", cwd=folder).json == found


def test_a_card_whose_art_is_missing_is_still_measured(folder):
    (folder / "vehicle.yaml").write_text("- {name: Hop, art: no.png, icon: nope, do: {move: 2}}")
    result = run("playtest", *QUICK, "--add", "vehicle.yaml", cwd=folder)
    assert "Hop, vehicle" in result.stdout


def test_a_seed_gives_the_same_result_for_any_jobs_and_hash_seed(folder):
    asked = ["playtest", "trains", "--games", "6", "--seed", "7", "--with", "gps", "--json"]
    alone = run(*asked, "--jobs", "1", cwd=folder).json
    assert run_process(*asked, "--jobs", "3", cwd=folder, env={"PYTHONHASHSEED": 5}).json == alone
    assert run(*asked, "--jobs", "1", "--seed", "8", cwd=folder).json["cards"] != alone["cards"]


def test_ctrl_c_tells_what_is_known_so_far(folder, monkeypatch):
    interrupt_after(monkeypatch, batches=2)
    found = run("playtest", *QUICK, "--each-card", "--json", cwd=folder, status=1).json
    assert found["games"] == 2 and found["interrupted"]
    assert {one["verdict"] for one in found["comparisons"]} == {"not-measured"}


def test_show_tells_a_game_in_which_the_added_card_is_dealt(folder):
    (folder / "health.yaml").write_text("- {name: Leak, do: {damage: 2}}")
    said = run("playtest", *QUICK, "--show", "--add", "health.yaml", cwd=folder).stdout
    assert "New handicap: Leak." in said and "Round 1. On " in said
    assert "Leak: 1 damage, leaving" in said and "into slot 5." in said
    assert not (folder / "output").exists()


def test_a_code_fixes_the_table_and_the_seed_picks_the_shuffles(folder):
    (setup,) = run("setup", "trains", "--players", "2", "--json", cwd=folder).json["setups"]
    asked = ["playtest", "--code", setup["code"], *QUICK[1:], "--json"]
    found = run(*asked, cwd=folder).json
    assert (found["game"], found["players"], found["maps"]) == ("trains", 2, 1)
    seen = {use["id"] for use in found["cards"] if use["deck"] == "health" and use["games_dealt"]}
    assert setup["health"][0][0] in seen and seen <= set(setup["health"][0])
    assert run(*asked, "--add", "ideas.yaml", cwd=folder).json["comparisons"][0]["interval"]
    assert "--players" in run(*asked, "--players", "3", cwd=folder, status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "which game?"),
        (["cars", "--games", "0"], "choose from 1 to"),
        (["cars", "--jobs", "0"], "--jobs"),
        (["cars", "--bot", "clever"], "careful"),
        (["cars", "--show", "--each-card"], "choose one"),
        (["ideas.yaml"], "needs a whole game"),
    ],
)
def test_bad_usage_is_explained(folder, arguments, complaint):
    assert complaint in run("playtest", *arguments, cwd=folder, status=2).stderr
