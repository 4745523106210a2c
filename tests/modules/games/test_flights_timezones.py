import pytest

from tests.support.scenario import built_in, scenario

AIRPORTS = [tile for tile in built_in("flights").tiles if tile.role == "collectible"]


def sky(map=".\n.\n. . ^", clock=3, airport="airport-lake", altitude=1, **more):
    gauges = {"clock": clock, "altitude": altitude}
    legend = {"A": airport}
    return scenario("flights", map, legend=legend, modules=["timezones"], gauges=gauges, **more)


@pytest.mark.parametrize("airport", AIRPORTS, ids=lambda tile: tile.id)
@pytest.mark.parametrize(("later", "taken"), [(2, 1), (3, 0)])
def test_an_airport_closes_at_its_height_plus_3(airport, later, taken):
    table = sky("A\n^", airport.height + later, airport.id, airport.height)
    table.execute("fly")
    assert (table.position, table.collected, table.damage) == ((0, 0), taken, 0)


@pytest.mark.parametrize(("heading", "change"), [(0, 0), (90, 2), (180, 0), (270, -2)])
def test_each_tile_east_is_an_hour_later_and_each_tile_west_an_hour_earlier(heading, change):
    table = sky(heading=heading)
    table.execute("fly", "stunt")
    assert table.gauge("clock") == 3 + change + 1


def test_wrapping_counts_as_one_tile():
    table = sky("<")
    table.execute("fly")
    assert (table.position, table.gauge("clock")) == ((0, 4), 3)


@pytest.mark.parametrize(("map", "clock", "taken"), [("A <", 4, 1), ("> A", 3, 0)])
def test_the_clock_changes_before_you_see_whether_the_airport_is_open(map, clock, taken):
    table = sky(map, clock)
    table.execute("fly")
    assert table.collected == taken


@pytest.mark.parametrize(("before", "after"), [(0, 1), (6, 7), (7, 0)])
def test_a_round_takes_an_hour_and_after_7_comes_a_new_day(before, after):
    table = sky(clock=before)
    table.execute()
    assert table.gauge("clock") == after


@pytest.mark.parametrize(("clock", "damage"), [(1, 0), (2, 1)])
def test_an_airport_repairs_an_early_plane_and_sets_the_clock_to_0(clock, damage):
    table = sky("A\n^", clock)
    table.crew.damage = 1
    table.execute("fly")
    assert (table.damage, table.gauge("clock")) == (damage, 0 + 1)


def test_chasing_the_sun_opens_an_airport_that_has_just_closed():
    table = sky("A\n^", clock=4)
    table.execute("chase-the-sun")
    assert table.collected == 1
