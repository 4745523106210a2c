import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from generator.loading import built_in_games, load
from tests.support.cli import run
from tests.support.content import save


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.mark.parametrize("base", built_in_games())
def test_a_new_game_is_clean_on_every_base(tmp_path, base):
    run("new", "night_drive", "--base", base, cwd=tmp_path)
    run("validate", "night_drive", "--strict", cwd=tmp_path)
    game = load(tmp_path / "night_drive").game
    assert (game.id, game.name) == ("night-drive", "Night Drive")
    assert game.tiles == load(base).game.tiles


def test_the_lines_that_a_new_game_suggests_work_too(tmp_path):
    run("new", tmp_path / "mine")
    for path in (tmp_path / "mine").glob("*.yaml"):
        text = path.read_text("utf-8")
        save(path, re.sub(r"# (?=(- |  )?(tagline|color|rules|name|icon|text):)", "", text))
    run("validate", tmp_path / "mine", "--strict")
    game = load(tmp_path / "mine").game
    assert game.rules.health == 6
    assert "eyes-shut" in [card.id for card in game.cards()]


def test_each_file_points_editors_at_a_schema_that_accepts_it(tmp_path):
    run("new", tmp_path)
    paths = list(tmp_path.glob("*.yaml"))
    assert paths
    for path in paths:
        text = path.read_text("utf-8")
        name = re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        schema = json.loads((tmp_path / name).read_bytes())
        assert Draft202012Validator(schema).is_valid(yaml.safe_load(text))
    assert schema == run("schema").json


@pytest.mark.parametrize("name", built_in_games())
def test_a_copy_is_the_same_game_under_a_new_name(tmp_path, name):
    run("new", tmp_path / "fork", "--copy", name)
    original, copy = load(name).game, load(tmp_path / "fork").game
    assert (copy.id, copy.name) == ("fork", "Fork")
    for part in ("decks", "rules", "driving", "gauges", "scenery", "chapter"):
        assert getattr(copy, part) == getattr(original, part)
    pictures = [contents(game.outline.origin.root / "art") for game in (original, copy)]
    assert pictures[0] == pictures[1] != {}


def test_a_copy_builds_unchanged(tmp_path):
    run("new", "fork", "--copy", "trains", cwd=tmp_path)
    run("build", "fork", "--seed", "1", cwd=tmp_path)
    assert (tmp_path / "output/fork/sheets.pdf").read_bytes().startswith(b"%PDF")


def test_a_copy_of_a_folder_leaves_out_what_its_links_lead_to(tmp_path):
    save(tmp_path / "theirs/game.yaml", "{name: Theirs, id: theirs, base: cars}")
    (tmp_path / "theirs/notes.txt").symlink_to(save(tmp_path / "private.txt", "private"))
    run("new", "mine", "--copy", "theirs", cwd=tmp_path)
    assert load(tmp_path / "mine").game.id == "mine"
    assert not (tmp_path / "mine/notes.txt").exists()


@pytest.mark.parametrize("name", ["Tom's #1 {game}", "Игра", "007", "---"])
def test_any_folder_name_gives_a_sound_game(tmp_path, name):
    run("new", tmp_path / name)
    assert load(tmp_path / name).problems == []


@pytest.mark.parametrize("taken", ["mine", "mine/game.yaml", "mine/notes.txt"])
def test_nothing_is_ever_overwritten(tmp_path, taken):
    save(tmp_path / taken, "precious")
    before = contents(tmp_path)
    assert "already exists" in run("new", "mine", cwd=tmp_path, status=1).stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--base", "car"], "did you mean 'cars'?"),
        (["--copy", "trians"], "did you mean 'trains'?"),
        (["--base", "cars", "--copy", "cars"], "either --base or --copy"),
    ],
)
def test_bad_options_make_nothing(tmp_path, options, words):
    assert words in run("new", "mine", *options, cwd=tmp_path, status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_folder_named_in_a_script_that_our_font_lacks_still_holds_a_working_game(tmp_path):
    run("new", "日本", cwd=tmp_path)
    run("validate", "日本", "--strict", cwd=tmp_path)


def test_a_folder_as_the_base_is_pointed_to_copy(tmp_path):
    assert "--copy" in run("new", tmp_path / "mine", "--base", tmp_path, status=2).stderr


def test_a_folder_that_cannot_be_made_is_not_blamed_on_the_out_option(tmp_path):
    save(tmp_path / "afile", "")
    said = run("new", "afile/x", cwd=tmp_path, status=1).stderr
    assert "another place for the game" in said
    assert "--out" not in said
