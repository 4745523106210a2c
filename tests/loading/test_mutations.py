"""Whatever happens to a file, the answer is cards or located problems, never a traceback."""

import pytest

from generator.bundle import CONTENT
from generator.loading import load
from tests.support.cli import run
from tests.support.content import save, save_game, save_ods, save_workbook
from tests.support.mutations import mutated, mutated_inside

YAML = b"""format: 1
deck: gps
cards:
  - &first
    name: Nitro
    count: 2
    color: "#b85000"
    good: [ahead, {ahead: 1, right: -1}]
    bonus: [{choose: [{move: 2}, {turn: {from: 0, to: 90}}]}, {next_round: {skip: last}}]
  - <<: *first
    name: Eyes Shut
    icon: eye
    text: |
      Keep your eyes **shut** :star:
    if: {count: moves, at_least: 2}
"""
CSV = b"""My cards
name,deck,Qty,text,color,do,if,exits,signs
Nitro,vehicle,2.0,"Say ""go""
now",#b85000,"[{move: 2}, {damage: 1}]",,,
Toll,time,,,,damage: 1,"count: moves, at_least: 1",,
Points,tiles,1,,,,,"north, east","north: 0, east: 1"
"""
DECKS = {"gps.yaml": YAML, "action.csv": CSV}


def outcomes(path, data, seeds, source=None, mutate=mutated):
    """Whether each mutation was sound."""
    found = set()
    for seed in range(seeds):
        save(path, mutate(data, seed))
        loaded = load(source or path)
        assert loaded.game or loaded.problems, seed
        for problem in loaded.problems:
            assert problem.message, seed
            assert problem.hint, seed
            assert min(problem.position.line, problem.position.column) >= 1, seed
        found.add(not loaded.problems)
    return found


@pytest.mark.parametrize("name", DECKS)
def test_a_mutated_deck_gives_cards_or_located_problems(tmp_path, name):
    assert outcomes(tmp_path / name, DECKS[name], 300) == {True, False}


def test_a_mutated_workbook_gives_cards_or_located_problems(tmp_path):
    path = save_workbook(tmp_path / "action.xlsx", Cards=[["name", "count"], ["Nitro", 2]])
    assert False in outcomes(path, path.read_bytes(), 40)


@pytest.mark.parametrize(
    ("writer", "name"), [(save_workbook, "action.xlsx"), (save_ods, "action.ods")]
)
def test_a_workbook_with_mutated_xml_gives_cards_or_located_problems(tmp_path, writer, name):
    path = writer(tmp_path / name, Cards=[["name", "count", "text"], ["Nitro", "2", "Go"]])
    assert outcomes(path, path.read_bytes(), 150, mutate=mutated_inside) == {True, False}


def test_a_mutated_game_file_gives_a_game_or_located_problems(tmp_path):
    data = (CONTENT / "games/trains/game.yaml").read_bytes()
    deck = save(tmp_path / "deck" / "action.yaml", "[{name: A}]")
    assert outcomes(tmp_path / "game.yaml", data, 60, tmp_path) == {True, False}
    assert outcomes(deck.with_name("game.yaml"), data, 100, deck) == {True}


@pytest.mark.parametrize("name", DECKS)
def test_validate_answers_every_mutated_deck_with_json(tmp_path, name):
    paths = [save(tmp_path / str(seed) / name, mutated(DECKS[name], -seed)) for seed in range(80)]
    assert run("validate", *paths, "--json", status=1).json["problems"]


def test_validate_answers_a_mutated_deck_in_a_game_in_plain_words(tmp_path):
    folders = [save_game(tmp_path / str(seed), gps=mutated(YAML, seed)) for seed in range(3)]
    assert "error[" in run("validate", *folders, status=1).stderr
