"""The first-game kit, and the tables that are dealt from it."""

from collections import Counter

import pytest

from generator import deal_table
from generator.documents.sheets.copies import copies_of
from generator.documents.sheets.cuts import count_cuts
from generator.documents.sheets.footprint import footprint
from generator.documents.sheets.layout import lay_out
from generator.documents.sheets.press import Press
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.loading import built_in_games, load
from generator.model.first_game import first_options
from generator.model.options import copies
from generator.model.paper import read_paper
from tests.support.cli import run
from tests.support.content import built_in, save_game


def kit_of(game):
    return [copy for copy in copies_of(pieces(game, Style())) if copy.first_game]


@pytest.mark.parametrize("paper", ["a4", "letter", "any"])
@pytest.mark.parametrize("name", built_in_games())
def test_the_kit_is_at_most_11_sheets_and_130_cuts(name, paper):
    press = Press(read_paper(paper))
    sheets = lay_out([footprint(copy.piece, 0, press) for copy in kit_of(built_in(name))], press)
    assert len(sheets) <= 11
    assert sum(count_cuts(sheet.fronts, sheet.frame) for sheet in sheets) <= 130


@pytest.mark.parametrize("name", built_in_games())
def test_everything_on_a_first_table_is_in_the_kit_and_its_code_brings_it_back(name):
    game = built_in(name)
    kit = Counter(copy.piece.id for copy in kit_of(game))
    for players in (2, 3, 4, 5):
        table = deal_table(name, first_game=True, players=players, seed=players)
        needed = [tile["id"] for row in table["map"] for tile in row]
        needed += [*table["spares"], *table["health"][0], "pawn-a", "start-player-a"]
        needed += [card.id for card in copies(game, "vehicle", first_options(game, players))]
        needed += [f"instruction-a{slot}" for slot in range(1, 6)]
        needed += [f"player-{turn % players + 1}" for turn in range(5 + players)]
        for gauge in game.gauges:
            needed += [f"{gauge.id}-{it}{'-a' * (not gauge.shared)}" for it in ("track", "marker")]
        assert Counter(needed) <= kit
        assert table["options"] == ["wildcard", "hidden-health"]
        assert deal_table(name, code=table["code"]) == table


def test_a_game_with_too_few_gentle_handicaps_makes_up_the_number(tmp_path):
    game = load(save_game(tmp_path, more="rules: {first_health: 12}")).game
    health = [copy.piece.id for copy in kit_of(game) if copy.piece.deck == "health"]
    assert len(health) == first_options(game).health == 12
    assert "tailgating" in health


@pytest.mark.parametrize(
    ("flags", "said"),
    [("--players 6", "2 to 5"), ("--with gps", "by itself"), ("--health 3", "by itself")],
)
def test_a_first_game_refuses_what_the_kit_lacks(tmp_path, flags, said):
    refusal = run("setup", "cars", "--first-game", *flags.split(), cwd=tmp_path, status=2)
    assert said in refusal.stderr
