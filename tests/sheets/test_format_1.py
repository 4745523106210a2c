"""Files that releases wrote. Every later release must open them, so they never change."""

from pathlib import Path

from generator.documents.sheets.press import Press
from generator.jobs.printers import load_printer
from generator.model.paper import Margins, Paper
from tests.support.cli import run
from tests.support.sheets import write_deck

FROZEN = Path(__file__).parents[1] / "fixtures" / "format-1"


def test_an_old_printer_profile_means_what_it_did(monkeypatch):
    monkeypatch.setenv("NAIVIGATION_CONFIG", str(FROZEN))
    expected = Press(Paper(215.9, 279.4), Margins(4, 4, 13, 4), "short-edge", (0.5, -1), 0.995)
    assert load_printer("attic") == expected


def test_an_old_manifest_still_says_what_is_in_the_box(tmp_path):
    deck = write_deck(tmp_path, "name: Horn")
    said = run("sheets", deck, "--changed-since", FROZEN / "manifest.json", cwd=tmp_path).stdout
    lines = [line.split() for line in said.splitlines()]
    assert ["2", "x", "vehicle/nitro", "removed"] in lines
    assert ["1", "x", "vehicle/brake", "removed"] in lines


def test_an_old_reprints_manifest_still_says_how_the_box_was_printed(tmp_path):
    deck = write_deck(tmp_path, "name: Jump")
    said = run("sheets", deck, "--changed-since", FROZEN / "reprint-manifest.json", cwd=tmp_path)
    assert ["1", "x", "vehicle/horn", "removed"] in map(str.split, said.stdout.splitlines())
    for flags in ("--language de", "--backs fold", "--paper letter"):
        assert f"add {flags}" in said.stderr
