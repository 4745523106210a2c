"""A game folder and setup codes as release 1.0 wrote them. Every later release must open them.

These fixtures only ever grow. Keys may be added to the JSON, so only the stored ones are compared.
"""

import json
from pathlib import Path

import pytest

import generator
from generator.loading import built_in_games

FROZEN = Path(__file__).parents[1] / "fixtures" / "format-1"


def stored(name):
    return json.loads((FROZEN / name).read_text("utf-8"))


def as_far_as(old, new):
    return {key: new[key] for key in old}


@pytest.mark.parametrize("setup", stored("setups.json"), ids=lambda setup: setup["code"])
def test_an_old_code_gives_its_old_table(setup):
    folder = FROZEN / setup["game"]
    game = folder if folder.is_dir() else setup["game"]
    assert as_far_as(setup, generator.deal_table(game, code=setup["code"])) == setup


def test_every_built_in_game_has_codes_kept():
    assert set(built_in_games()) <= {setup["game"] for setup in stored("setups.json")}


@pytest.mark.parametrize(("folder", "cards"), stored("cards.json").items())
def test_an_old_game_folder_opens_whole(folder, cards):
    problems = generator.validate(FROZEN / folder)
    assert [problem for problem in problems if problem.severity == "error"] == []
    now = {card["id"]: card for card in generator.list_cards(FROZEN / folder)}
    assert [as_far_as(card, now[card["id"]]) for card in cards] == cards
