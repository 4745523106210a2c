"""A careful bot plays a module that it has never met with intent."""

import pytest

from generator.bots import Memory, make_bot
from generator.chance import Chance
from tests.support.content import save_module
from tests.support.scenario import scenario

BETWEEN = """
    . . * . .
    . . . . .
    . . . . .
    . . . . .
    w . ^ . e
"""
SIDES = [("w", 1), ("e", 3)]
EITHER_WAY = "do: {choose: [[{turn: left}, {move: 1}], [{turn: right}, {move: 1}]]}"


def column_chosen(tmp_path, module, files=None, tile_at="", tile="", **options):
    """As the last card of a round sends it west or east."""
    folder = save_module(tmp_path / "trial", module, **files or {})
    legend = {"w": "name: open", "e": "name: open"} | dict.fromkeys(tile_at, tile)
    table = scenario("spaceships", BETWEEN, legend=legend, modules=[folder], **options)
    for _ in range(4):
        table.put("wait")
    table.put(EITHER_WAY)
    bot, asked = make_bot("careful", Chance("test"), Memory()), table.decision
    table.choose(bot.choose(table.view(asked.seat), asked))
    return table.position[1]


@pytest.mark.parametrize(("side", "column"), SIDES)
def test_it_makes_for_the_tile_that_fills_an_emptying_gauge(tmp_path, side, column):
    module = """
    gauges: [{id: air, name: Air, max: 9, start: 9}]
    always:
      - {do: {shift: air, by: -1}}
      - {if: {gauge: air, at_most: 0}, do: {lose: true}}
    """
    tiles = {"tiles": "- {name: Depot, do: {set: air, to: 9}}"}
    assert column_chosen(tmp_path, module, tiles, side, "depot", gauges={"air": 2}) == column


@pytest.mark.parametrize(("at", "column"), [(0, 3), (4, 1)])
def test_it_flees_a_figure_that_hunts_it(tmp_path, at, column):
    module = """
    figures: [{name: Hunter, do: {lose: true}}]
    always: [{when: bump, do: {send: hunter, do: {move: 1, toward: vehicle}}}]
    """
    assert column_chosen(tmp_path, module, figures={"hunter": [(3, at)]}) == column


@pytest.mark.parametrize(("at", "column"), [(0, 1), (4, 3)])
def test_it_fetches_a_figure_that_a_goal_needs(tmp_path, at, column):
    module = """
    gauges: [{id: saved, name: Saved, max: 1}]
    figures: [{name: Drifter, do: [{remove: this}, {shift: saved}]}]
    goals: [{if: {gauge: saved, at_least: 1}, alone: true}]
    """
    assert column_chosen(tmp_path, module, figures={"drifter": [(4, at)]}) == column


@pytest.mark.parametrize(("side", "column"), SIDES)
def test_it_takes_cargo_to_where_it_is_delivered(tmp_path, side, column):
    module = """
    decks: [{id: parcel, name: Parcel}]
    always: [{when: setup, do: {flip: parcel}}]
    goals: [{if: {delivered: parcel}, alone: true}]
    """
    files = {
        "tiles": "- {name: Depot, do: {repair: 1}}",
        "parcel": "- {name: Box, when: step, if: {near: depot, within: 0}, reward: {repair: 1}}",
    }
    assert column_chosen(tmp_path, module, files, side, "depot") == column


@pytest.mark.parametrize(("at", "column"), [(0, 1), (4, 3)])
def test_of_two_collectibles_it_makes_for_the_one_that_does_no_harm(tmp_path, at, column):
    module = """
    figures: [{name: Flag, text: It marks a planet.}]
    always: [{when: collect, if: {not: {near: flag, within: 0}}, do: {damage: 1}}]
    """
    flag = {"flag": [(4, at)]}
    assert column_chosen(tmp_path, module, None, "we", "role: collectible", figures=flag) == column
