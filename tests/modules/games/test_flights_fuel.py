import pytest

from tests.support.scenario import scenario

MIDDLE = ".\n.\n. . ^"


def sky(map=MIDDLE, fuel=7, altitude=2):
    legend = {"S": "stopover", "L": "airport-lake", "H": "hills"}
    gauges = {"fuel": fuel, "altitude": altitude}
    return scenario("flights", map, legend=legend, modules=["fuel"], gauges=gauges)


def test_each_tile_burns_1_fuel_and_turns_and_climbs_burn_none():
    table = sky()
    table.execute("elevator", "fly", "bank-left", "stunt")
    assert table.gauge("fuel") == 5


def test_a_blocked_step_burns_nothing():
    table = sky("H\n^")
    table.execute("fly")
    assert (table.gauge("fuel"), table.damage) == (7, 1)


def test_an_airport_fills_the_tank_even_on_the_last_drop():
    table = sky("L\n^", fuel=1, altitude=1)
    table.execute("fly")
    assert (table.collected, table.gauge("fuel")) == (1, 7)


@pytest.mark.parametrize(("altitude", "fuel"), [(1, 7), (2, 2)])
def test_a_stopover_fills_the_tank_only_at_altitude_1(altitude, fuel):
    table = sky("S\n^", fuel=3, altitude=altitude)
    table.execute("fly")
    assert table.gauge("fuel") == fuel


@pytest.mark.parametrize(("altitude", "before", "after"), [(2, 0, 2), (3, 0, 4), (3, 6, 7)])
def test_refuel_gives_more_up_high_and_never_overfills(altitude, before, after):
    table = sky(fuel=before, altitude=altitude)
    table.execute("refuel")
    assert (table.gauge("fuel"), table.damage) == (after, 0)


@pytest.mark.parametrize("card", ["fly", "stunt", "elevator", "trim"])
def test_an_empty_plane_only_turns_and_then_falls(card):
    table = sky(fuel=0, altitude=3)
    table.execute(card, "bank-right")
    assert (table.round, table.position, table.gauge("altitude")) == (2, (2, 3), 2)


def test_a_fall_can_be_a_landing():
    table = sky("L\n^", fuel=0)
    table.execute()
    assert (table.collected, table.gauge("fuel"), table.damage) == (1, 7, 0)


def test_falling_at_altitude_1_does_damage_each_round():
    table = sky(fuel=0, altitude=1)
    table.execute()
    table.execute()
    assert (table.damage, table.position) == (2, (0, 2))
