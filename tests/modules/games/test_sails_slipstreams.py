import pytest

from generator.engine.choices import RotateTile
from tests.support.scenario import scenario

LEGEND = {
    "S": ("slipstream", 90), "B": "signal-buoy", "W": "shipwreck", "C": "current",
    "O": "whirlpool", "H": ("harbor-palm", 0),
}  # fmt: skip


def sea(map, **gauges):
    gauges = {"wind-strength": gauges.get("strength", 1)}
    return scenario("sails", map, legend=LEGEND, gauges=gauges, modules=["slipstreams"])


@pytest.mark.parametrize(("row", "column"), [("S . . . .", 4), ("S . . # .", 2), ("S O . . .", 4)])
def test_a_slipstream_carries_the_ship_unharmed_until_it_is_stopped_and_no_tile_acts(row, column):
    table = sea(f"{row}\n^")
    table.execute("sail")
    assert (table.position, table.heading, table.damage) == ((0, column), 0, 0)


def test_a_slipstream_ends_in_a_harbor_only_with_the_right_heading():
    right, wrong = sea("S . H\n^"), sea("S . H\nv")
    for table in right, wrong:
        table.execute("sail")
    assert (right.position, right.collected) == ((0, 2), 1)
    assert (wrong.position, wrong.collected, wrong.damage) == ((0, 1), 0, 0)


def test_a_sail_goes_on_from_where_the_slipstream_ends():
    table = sea(".\nS\n^", strength=2)
    table.execute("sail")
    assert table.position == (0, 4)


@pytest.mark.parametrize(("strength", "talks"), [(1, 1), (2, 0)])
def test_the_players_talk_when_an_instruction_ends_on_the_buoy(strength, talks):
    table = sea(".\nB\n^", strength=strength)
    table.execute("sail")
    assert [event.detail for event in table.events("show")] == ["discuss"] * talks


@pytest.mark.parametrize(("strength", "row", "damage"), [(1, 2, 1), (2, 0, 0)])
def test_only_a_strong_wind_gets_past_the_shipwreck(strength, row, damage):
    table = sea(".\nW\n^", strength=strength)
    table.execute("sail")
    assert (table.position, table.damage) == ((row, 0), damage)


def test_turning_tide_rotates_a_tile_next_to_the_ship():
    table = sea("S S\n^")
    table.execute("turning-tide")
    assert {option.cell for option in table.options[1:]} & {0, 1} == {0}
    table.choose(RotateTile(0, 90))
    assert table.ground(0, 0).arrow == 180


@pytest.mark.parametrize("tile", "SC")
def test_a_deep_keel_ignores_slipstreams_and_currents_for_one_round(tile):
    table = sea(f".\n{tile}\n{tile}\n^")
    table.execute("deep-keel", "sail")
    assert table.position == (2, 0)
    table.execute("sail")
    assert table.position not in ((2, 0), (1, 0))
