import pytest

from tests.support.scenario import scenario

LEGEND = {"M": "moon", "S": "space-station", "P": "planet-azure"}


def space(*contracts, map="> *", ore=0):
    decks, gauges = {"contract": contracts or ["miners"]}, {"ore": ore}
    return scenario("spaceships", map, legend=LEGEND, modules=["trade"], decks=decks, gauges=gauges)


def test_a_contract_stays_until_it_is_delivered_and_the_next_comes_with_the_next_round():
    table = space("miners", "doctors", map="> * *", ore=1)
    table.execute()
    assert table.held("contract") == ["miners"]
    table.execute("thrust", "thrust")
    assert (table.collected, table.delivered("contract")) == (2, ["miners"])
    assert table.held("contract") == ["doctors"]


@pytest.mark.parametrize(
    ("id", "needed", "left", "repaired"),
    [
        ("miners", 1, 0, 1),
        ("jewellers", 2, 0, 1),
        ("builders", 1, 0, 0),
        ("collectors", 2, 2, 0),
        ("doctors", 1, 1, 1),
        ("librarians", 1, 0, 0),
    ],
)
def test_without_enough_ore_you_fly_over_unharmed(id, needed, left, repaired):
    short, enough = space(id, ore=needed - 1), space(id, ore=needed)
    short.execute("thrust")
    assert (short.position, short.collected, short.damage) == ((0, 1), 0, 0)
    enough.crew.damage = 1
    enough.execute("thrust")
    assert (enough.collected, enough.gauge("ore"), enough.damage) == (1, left, 1 - repaired)


@pytest.mark.parametrize(
    ("id", "slots"),
    [
        ("oddballs", [1, 3, 5]),
        ("twins", [2, 4]),
        ("late-risers", [3, 4, 5]),
        ("early-birds", [1, 2, 3, 4]),
    ],
)
def test_a_planet_is_taken_only_from_some_slots(id, slots):
    def takes(slot):
        table = space(id)
        table.execute(*["wait"] * (slot - 1), "thrust")
        return table.collected

    assert list(filter(takes, range(1, 6))) == slots


def test_a_planets_arrow_still_counts():
    table = space(map="> P")
    table.execute("thrust")
    assert (table.position, table.damage) == ((0, 0), 1)


def test_the_dancers_want_a_turn_first():
    table = space("dancers")
    table.hold("thrust", "flip")
    assert table.card("thrust") not in {option.card for option in table.options}


def test_the_racers_double_the_first_slot_and_pay_in_ore():
    table = space("racers", map="> . *")
    table.execute("thrust")
    assert (table.collected, table.gauge("ore")) == (1, 1)


def test_a_reward_turns_the_spaceship():
    table = space("oddballs")
    table.execute("thrust")
    table.steer(heading=225)
    assert table.heading == 225


def test_each_moon_gives_1_ore_up_to_3():
    table = space(map="> M M M", ore=1)
    table.execute("thrust", "afterburner")
    assert (table.gauge("ore"), table.damage) == (3, 0)


@pytest.mark.parametrize(("ore", "then"), [(1, (1, 1)), (3, (1, 0))])
def test_the_space_station_repairs_1_damage_for_2_ore(ore, then):
    table = space(map="> S", ore=ore)
    table.crew.damage = 1
    table.execute("thrust")
    assert (table.gauge("ore"), table.damage) == then


def test_the_hyperdrive_jumps_to_an_edge_tile_within_2_steps():
    table = space(map=".\n.\n. . ^")
    table.execute("hyperdrive")
    assert {step.cell for step in table.options} == {2, 10, 14, 22}
