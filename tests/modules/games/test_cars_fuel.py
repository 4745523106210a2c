import pytest

from tests.support.scenario import scenario


def road(map=". >", **gauges):
    return scenario("cars", map, legend={"G": "gas-station"}, modules=["fuel"], gauges=gauges)


@pytest.mark.parametrize(("gear", "left"), [(-1, 4), (0, 5), (1, 4), (3, 2)])
def test_a_round_burns_as_much_as_the_gear_of_a_tank_that_starts_half_full(gear, left):
    table = road(gear=gear)
    table.execute()
    assert table.gauge("fuel") == left


def test_only_the_gear_at_the_end_of_the_round_counts():
    table = road(gear=3)
    table.execute("drive", "shift-down", "shift-down")
    assert table.gauge("fuel") == 4


@pytest.mark.parametrize(("fuel", "then"), [(3, (0, 1)), (2, (1, 10)), (1, (1, 10))])
def test_running_dry_costs_1_damage_and_fills_the_tank(fuel, then):
    table = road(gear=2, fuel=fuel)
    table.execute()
    assert (table.damage, table.gauge("fuel")) == then


@pytest.mark.parametrize(("fuel", "then"), [(5, (0, 7)), (9, (0, 10)), (10, (1, 10))])
def test_refuel_adds_2_and_spills_only_from_a_full_tank(fuel, then):
    table = road(gear=0, fuel=fuel)
    table.execute("refuel")
    assert (table.damage, table.gauge("fuel")) == then


@pytest.mark.parametrize("fuel", [1, 10])
def test_a_gas_station_fills_the_tank_in_passing_and_never_spills(fuel):
    table = road("> G", gear=2, fuel=fuel)
    table.execute("drive")
    assert (table.position, table.damage, table.gauge("fuel")) == ((0, 2), 0, 8)
