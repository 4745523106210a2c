"""Figures with a home: how they are checked, and how bots bring them there."""

import pytest

import generator
from generator.bots import Memory, make_bot
from generator.bots.repertoire import Turn
from generator.chance import Chance
from tests.support.content import save_module
from tests.support.scenario import scenario

LEGEND = {"p": "post-office", "y": "goods-yard"}


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("figures: [{name: Van, home: garage}]", "unknown-place"),
        ("figures: [{name: Van, home: rockfall}]", "never-acts"),
        ("figures: [{name: Van}]\nalways: [{while: {tow: vna}}]", "unknown-figure"),
        (
            "figures: [{name: Van}]\nalways: [{do: {send_one: [van, bus], do: {move: 1}}}]",
            "unknown-figure",
        ),
        ("always: [{while: {inverted: Stem}}]", "unknown-card"),
    ],
)
def test_a_name_that_leads_nowhere_is_reported(tmp_path, more, code):
    folder = save_module(tmp_path / "vans", more)
    assert [problem.code for problem in generator.validate("trains", with_=[str(folder)])] == [code]


def heading_chosen(row, module, figures, card):
    """On a single line of track, with one card that turns something any way."""
    legend = {sign: tile for sign, tile in LEGEND.items() if sign in row} | {
        "-": "exits: [east, west]",
        "#": "blocked: true",
    }
    map = f"# # # # #\n# # # # #\n{row}\n# # # # #\n# # # # #"
    game = scenario("trains", map, legend=legend, modules=[module], figures=figures)
    for slot in range(1, 5):
        game.put("wait", slot)
    game.put(card, 5)
    bot = make_bot("careful", Chance("test"), Memory())
    return bot.choose(game.view(game.decision.seat), game.decision).heading


@pytest.mark.parametrize(("row", "heading"), [("> p - - -", 270), ("> - - p -", 90)])
def test_a_bot_points_a_figure_that_drives_toward_its_home(row, heading):
    card = "do: {send: mail-train, do: {turn: any}}"
    assert heading_chosen(row, "fleet", {"mail-train": [(2, 2, 90)]}, card) == heading


@pytest.mark.parametrize(("column", "heading"), [(1, 270), (2, 90)])
def test_a_bot_heads_for_a_figure_to_tow_and_with_it_for_its_home(column, heading):
    figures = {"wagon": [(2, column)]}
    assert heading_chosen("- - ^ y -", "leaders", figures, "do: {turn: any}") == heading


@pytest.mark.parametrize(("stand", "heading"), [((2, 1, 270), 90), ((2, 3, 90), 270)])
def test_a_bot_points_away_from_a_figure_that_blocks(stand, heading):
    figures = {"mail-train": [stand]}
    assert heading_chosen("- - ^ - -", "fleet", figures, "do: {turn: any}") == heading


def test_a_figure_that_is_met_and_placed_goes_to_another_tile(tmp_path):
    more = "figures: [{name: Imp, do: {place: imp, on: edge}}]"
    folder = save_module(tmp_path / "imps", more)
    table = scenario("spaceships", ". . .\n. . ^", modules=[folder], figures={"imp": [(0, 2)]})
    table.execute("thrust")
    assert table.position == (0, 2)
    assert len(table.options) == 15  # of the 16 tiles on the edge


@pytest.mark.parametrize(
    ("train", "home"), [("mail-train", "post-office"), ("coal-train", "foundry")]
)
def test_a_bot_sees_that_a_wildcard_can_bring_any_figure_home(train, home):
    map = "# # # # #\n- - h - -\n# # # # #\n- - > - -\n# # # # #"
    legend = {"h": home, "-": "exits: [east, west]", "#": "blocked: true"}
    figures = {train: [(1, 0, 90)]}
    game = scenario("trains", map, legend=legend, modules=["fleet"], figures=figures)
    view = game.view(game.decision.seat)
    atlas = Memory().atlas(view)
    node = atlas.chart(view.board, None)[atlas.terms(view).world(view)]
    wildcard = next(card for card in view.deck if card.id == "wildcard")
    after, _ = node[atlas.repertoire.reading(Turn()).move(wildcard)]
    assert node.world & view.registers.figure_cells
    assert not after.world & view.registers.figure_cells
