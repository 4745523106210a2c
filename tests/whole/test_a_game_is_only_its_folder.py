"""A sixth vehicle, with its own map size, gauges and way of visiting, and no code of its own."""

import ast
from pathlib import Path

from generator.loading import built_in_games, load
from tests.support.cli import run
from tests.support.sheets import Pdf, manifest

ROOT = Path(__file__).parents[2]
BALLOONS = ROOT / "tests" / "fixtures" / "format-1" / "balloons"


def test_a_sixth_vehicle_validates():
    assert run("validate", BALLOONS, "--strict", "--json").json["problems"] == []


def test_a_sixth_vehicle_prints(tmp_path):
    run("build", BALLOONS, "--seed", 1, "--out", tmp_path)
    folder = tmp_path / "balloons"
    sheets = Pdf(folder / "sheets.pdf")
    floats = [piece["front"] for piece in manifest(folder)["pieces"] if piece["id"] == "float"]
    assert len(floats) == 22
    assert "breeze" in sheets.text(floats[0]["page"], floats[0]["box_mm"])
    assert "A&nbsp;balloon has no rudder" in (folder / "rulebook.html").read_text("utf-8")


def test_a_sixth_vehicle_is_dealt(tmp_path):
    (setup,) = run("setup", BALLOONS, "--seed", 1, "--json", "--out", tmp_path).json["setups"]
    assert [len(row) for row in setup["map"]] == [6, 6, 6, 6]
    assert sum(tile["id"].endswith("-fair") for row in setup["map"] for tile in row) == 4


def test_a_sixth_vehicle_is_played(tmp_path):
    options = ["--games", 24, "--seed", 1, "--jobs", 1, "--json", "--out", tmp_path]
    careful, random = (
        run("playtest", BALLOONS, "--bot", bot, *options).json for bot in ("careful", "random")
    )
    assert careful["not_simulated"] == []
    assert careful["win_rate"] > random["win_rate"] + 0.2


def test_no_game_or_card_id_is_named_in_the_source():
    games = [load(name).game for name in built_in_games()]
    own = {card.id for game in games for card in game.cards() if not card.origin.shared}
    shared = {card.id for card in games[0].cards() if "-" in card.id}
    keys = {"reverse", "flip", "home", "fields"}  # which the format has too, in other senses
    ids = ({game.id for game in games} | own | shared) - keys
    assert {"trains", "thrust"} <= ids
    assert named_in('if game.id == "trains": pass', ids) == {"trains"}
    found = {
        str(path.relative_to(ROOT)): named
        for path in (ROOT / "generator").rglob("*.py")
        if (named := named_in(path.read_text("utf-8"), ids))
    }
    assert found == {}


def named_in(source, ids):
    texts = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return {text for text in texts if isinstance(text, str) and text in ids}
