import pytest

import generator
from generator.problems import Position, Problem
from tests.support.cli import run
from tests.support.sheets import write_deck


@pytest.fixture
def deck(tmp_path, monkeypatch):
    deck = write_deck(tmp_path, "name: Nitro, do: [{move: 1}]")
    note = Problem("remark", "worth knowing", Position(str(deck)), "nothing to do", "note")
    monkeypatch.setattr("generator.jobs.check.check", lambda game: [note])
    return deck


def test_a_note_goes_to_stderr_and_passes_strict(deck):
    result = run("validate", deck, "--strict")
    assert "note[remark]: worth knowing" in result.stderr
    assert result.stdout.endswith(": no problems\n")


@pytest.mark.parametrize("command", ["validate", "list", "setup", "playtest --games 2 --jobs 1"])
def test_json_has_the_notes_under_a_key_of_their_own(deck, command):
    result = run(*command.split(), "cars", "--add", deck, "--json", cwd=deck.parent)
    assert [note["message"] for note in result.json["notes"]] == ["worth knowing"]
    assert not result.json.get("problems")
    assert "worth knowing" not in result.stderr


def test_the_api_logs_a_note_and_gives_no_problem(deck, caplog):
    assert generator.validate(deck) == []
    assert "worth knowing" in caplog.text


@pytest.mark.parametrize(
    ("command", "record"), [("setup cars --seed 1", "setup.pdf"), ("sheets cars", "manifest.json")]
)
def test_a_note_tells_when_another_language_is_written_over(tmp_path, command, record):
    def said(code):
        return run(*command.split(), "--language", code, "--out", tmp_path).stderr

    assert "replaced" not in said("en")
    assert "files in 'de' replaced those in 'en'" in said("de")
    assert "replaced" not in said("de")
    [file] = tmp_path.rglob(record)
    file.write_bytes(file.read_bytes()[:500])
    assert said("en") == ""
