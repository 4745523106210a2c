import pytest

from tests.support.scenario import scenario

LEGEND = {"M": "meteor-swarm", "I": "ion-storm", "P": ("planet-azure", 90)}


def space(map=">", shield=0):
    gauges = {"shield": shield}
    return scenario("spaceships", map, legend=LEGEND, modules=["shields"], gauges=gauges)


@pytest.mark.parametrize(("cards", "up"), [(1, 1), (2, 0)])
def test_each_shield_card_raises_or_lowers_it_and_it_stays_so(cards, up):
    table = space()
    table.execute(*["shield"] * cards)
    table.execute()
    assert (table.round, table.gauge("shield")) == (3, up)


@pytest.mark.parametrize(("map", "damage"), [("> M", 2), ("^", 1)])
@pytest.mark.parametrize("shield", [0, 1])
def test_it_stops_the_damage_of_meteors_and_of_wrapping(map, damage, shield):
    table = space(map, shield)
    table.execute("thrust")
    assert table.damage == (0 if shield else damage)


@pytest.mark.parametrize(("shield", "taken"), [(0, 1), (1, 0)])
def test_a_shielded_spaceship_flies_over_a_planet(shield, taken):
    table = space("> P", shield)
    table.execute("thrust")
    assert (table.position, table.collected) == ((0, 1), taken)


def test_an_ion_storm_lowers_it_in_time_for_a_planet():
    table = space("> I P", shield=1)
    table.execute("afterburner")
    assert (table.gauge("shield"), table.collected) == (0, 1)


def test_a_hyperjump_skips_the_tile_between():
    table = space("> M")
    table.execute("hyperjump")
    assert (table.position, table.damage) == ((0, 2), 0)
