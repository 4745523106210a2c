import re
from collections import Counter

import pytest

from generator.documents.sheets.copies import copies_of
from generator.documents.sheets.manifest import fingerprints_of
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.jobs.rulebook import Rulebook
from generator.loading import built_in_games, load
from tests.support.cli import run, run_process
from tests.support.sheets import Pdf, manifest, snapshot, write_deck
from tests.support.system import require


@pytest.fixture
def quick(monkeypatch):
    """For tests that aren't about the rulebook, which is most of a build's work."""
    book = Rulebook({"rulebook.pdf": b"", "rulebook.html": b""}, 1, [])
    monkeypatch.setattr("generator.jobs.build.make_rulebook", lambda *arguments: book)


def test_the_same_inputs_give_the_same_files_in_any_time_zone_and_hash_seed(tmp_path):
    flags = ["build", "--seed", "same", "--with", "gps", "--backs", "long-edge", "--out"]
    run(*flags, tmp_path / "here")
    run_process(*flags, tmp_path / "there", env={"TZ": "Pacific/Chatham", "PYTHONHASHSEED": 7})
    here, there = (snapshot(tmp_path / name / "spaceships") for name in ("here", "there"))
    assert here.keys() == there.keys()
    assert [path for path in here if here[path] != there[path]] == []
    names = {path.name for path in here}
    books = {"rulebook.pdf", "start-here.pdf"}
    assert names - books == {"sheets.pdf", "rulebook.html", "setup.pdf", "manifest.json"}
    require(books <= names, "Pango")


def test_the_seed_and_the_code_that_are_shown_each_bring_the_table_back(tmp_path, quick):
    said = run("build", "cars", "--players", 3, "--paper", "letter", "--out", tmp_path / "a").stdout
    seed, code = re.search(r"seed is (\w+)", said)[1], re.search(r"code (\S+)", said)[1]
    run("build", "--code", code, "--paper", "letter", "--out", tmp_path / "b")
    assert snapshot(tmp_path / "a") == snapshot(tmp_path / "b")
    assert Pdf(tmp_path / "a/cars/setup.pdf").size(1) == pytest.approx((215.9, 279.4), abs=0.01)
    dealt = run("setup", "cars", "--players", 3, "--seed", seed, "--json", "--out", tmp_path)
    assert dealt.json["setups"][0]["code"] == code


def test_without_pango_the_rest_is_written_with_a_warning_about_the_older_pdf(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("generator.documents.rulebook.paper.weasyprint", lambda: None)
    older = tmp_path / "spaceships/rulebook.pdf"
    older.parent.mkdir()
    older.write_text("older")
    result = run("build", "--out", tmp_path)
    assert len(list(older.parent.iterdir())) == 5
    assert older.read_text() == "older"
    assert str(older) in result.stderr
    assert "pango" in result.stderr
    assert "rulebook.pdf" not in result.stdout


def test_all_prints_the_shared_pieces_once_and_they_complete_every_box(tmp_path, quick):
    def faces(folder):
        listed = manifest(tmp_path / folder)["pieces"]
        assert all(piece["front"]["file"] == "sheets.pdf" for piece in listed)
        return Counter((p["deck"], p["id"], p["copy"], p["fingerprint"]) for p in listed)

    said = run("build", "--all", "--out", tmp_path).stdout
    assert said.count("seed is") == 1
    assert {path.name for path in tmp_path.iterdir()} == {"shared", *built_in_games()}
    assert {"action", "gps", "time", "health", "vehicle", "tokens"} <= {
        f[0] for f in faces("shared")
    }
    for name in built_in_games():
        whole = fingerprints_of(copies_of(pieces(load(name).game, Style())))
        assert faces("shared") + faces(name) == Counter((*key, face) for key, face in whole.items())
    since = ["--changed-since", tmp_path / "cars/manifest.json", "--out", tmp_path]
    assert "nothing to print" in run("sheets", "cars", *since).stdout
    since[1] = tmp_path / "shared/manifest.json"
    assert "nothing to print" in run("sheets", "cars", *since).stdout
    assert [manifest(tmp_path / name)["share"] for name in ("cars", "shared")] == ["own", "shared"]


def test_bad_content_in_any_game_writes_nothing_and_shows_every_problem(tmp_path):
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "game.yaml").write_text(f"{{id: {name}, name: {name}, base: cars}}")
        write_deck(tmp_path / name, f"name: Nitro, {name}: 2")
    result = run("build", "one", "two", cwd=tmp_path, status=1)
    assert "'one'" in result.stderr
    assert "'two'" in result.stderr
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--all cars", "takes no GAME"),
        ("cars sails --code X", "one game"),
        ("--with team", "did you mean 'teams'"),
        ("vehicle.yaml", "--add vehicle.yaml"),
        ("cars mine", "both be written"),
    ],
)
def test_bad_usage_writes_nothing(tmp_path, flags, said):
    write_deck(tmp_path, "name: Nitro")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/game.yaml").write_text("{id: cars, name: Mine, base: cars}")
    assert said in run("build", *flags.split(), cwd=tmp_path, status=2).stderr
    assert not (tmp_path / "output").exists()
