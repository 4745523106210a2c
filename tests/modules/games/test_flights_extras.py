import pytest

from tests.support.scenario import BEFORE, TAKE, scenario

MIDDLE = ".\n.\n. . ^"
LEGEND = {"P": "peak", "S": "storm", "A": "airport-summit", "T": "airport-town"}


def sky(map=MIDDLE, altitude=2, **more):
    gauges = {"altitude": altitude}
    return scenario("flights", map, legend=LEGEND, modules=["extras"], gauges=gauges, **more)


def using(action, map=MIDDLE):
    table = sky(map, actions=[action])
    table.choose(1)
    return table


def test_autoland_takes_the_next_airport_at_any_height():
    assert using("autoland", "A ^").collected == 1


def test_cleared_to_climb_sets_the_altitude():
    table = using("cleared-to-climb")
    table.choose(4)
    assert table.gauge("altitude") == 5


def test_hedgehop_jumps_a_storm_onto_a_peak():
    table = using("hedgehop", "P\nS\n^")
    assert (table.position, table.damage) == ((0, 0), 0)


def test_dive_goes_down_and_forward():
    table = using("dive")
    assert (table.position, table.gauge("altitude")) == ((1, 2), 1)


@pytest.mark.parametrize(("action", "map"), [("round-the-world", "^"), ("clear-skies", "S\n^")])
def test_an_action_saves_the_damage_of_wrapping_or_of_a_storm(action, map):
    table = using(action, map)
    table.execute("fly")
    assert (table.round, table.damage) == (2, 0)


@pytest.mark.parametrize(("event", "altitude"), [("air-pocket", 1), ("updraft", 3)])
def test_an_event_changes_the_altitude(event, altitude):
    table = sky(time=[event])
    table.choose(BEFORE)
    assert table.gauge("altitude") == altitude


def test_tower_talk_trades_2_altitude_for_an_open_row():
    table = sky(altitude=4, time=["tower-talk"])
    table.choose(TAKE)
    table.put("fly")
    assert (table.gauge("altitude"), table.crew.row[0].face_up) == (2, True)


def test_a_test_flight_buys_any_altitude_for_a_time_card():
    table = sky(time=["test-flight"])
    table.choose(TAKE)
    table.choose(4)
    assert (table.gauge("altitude"), len(table.crew.time.cards)) == (5, 18)


@pytest.mark.parametrize(("altitude", "damage"), [(5, 0), (4, 1)])
def test_above_the_clouds_repairs_at_the_top(altitude, damage):
    table = sky(altitude=altitude, time=["above-the-clouds"])
    table.crew.damage = 1
    table.execute()
    assert table.damage == damage


def test_the_jet_stream_doubles_fly():
    table = sky(time=["jet-stream"])
    table.execute("fly")
    assert table.position == (0, 2)


def test_fog_closes_the_airports_and_forgives_flying_too_low():
    table = sky("P\nT\n^", time=["fog"])
    table.execute("fly", "fly")
    assert (table.position, table.collected, table.damage) == ((1, 0), 0, 0)


@pytest.mark.parametrize(("altitude", "left"), [(1, 17), (2, 18)])
def test_the_noise_curfew_costs_time_at_altitude_1(altitude, left):
    table = sky(altitude=altitude, time=["noise-curfew"])
    table.execute()
    assert len(table.crew.time.cards) == left
