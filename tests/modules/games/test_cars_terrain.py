import pytest

from generator.dealing import deal
from generator.model.options import choose_options
from tests.support.scenario import built_in, scenario

LEGEND = {"D": "dirt-road", "H": "highway", "C": "cobbles", "T": "tunnel"}


def road(map, gear=1, pin=()):
    figures, gauges = {"pin": pin}, {"gear": gear}
    return scenario("cars", map, legend=LEGEND, modules=["terrain"], figures=figures, gauges=gauges)


def test_the_pin_starts_on_a_shop():
    game = built_in("cars", "terrain")
    table = deal(game, choose_options(game), "1")
    assert [table.map[stand.cell].tile.role for stand in table.figures] == ["collectible"]


def test_taking_the_pinned_shop_repairs_1_and_the_start_player_pins_another():
    table = road("> * . * *", pin=[(0, 1)])
    table.crew.damage = 2
    table.execute("drive")
    assert (len(table.options), table.decision.seat) == (2, 0)
    table.choose(1)
    assert (table.collected, table.damage, table.figures("pin")) == (1, 1, [(0, 4)])


def test_any_other_shop_is_taken_for_1_damage_and_the_pin_may_stay_or_move():
    table = road("> * . * *", pin=[(0, 3)])
    table.execute("drive")
    assert len(table.options) == 2
    table.choose(0)
    assert (table.collected, table.damage, table.figures("pin")) == (1, 1, [(0, 3)])


@pytest.mark.parametrize(("map", "gear", "then"), [("> D", 3, 1), (". D >", -1, -1)])
def test_a_dirt_road_lowers_a_high_gear_to_1(map, gear, then):
    table = road(map, gear)
    table.execute("drive")
    assert table.gauge("gear") == then


@pytest.mark.parametrize(("map", "gear", "then"), [("> H", 1, (1, 2)), ("> D", 3, (3, 1))])
def test_a_road_changes_the_gear_but_not_the_length_of_this_drive(map, gear, then):
    table = road(map, gear)
    table.execute("drive")
    assert (table.position[1], table.gauge("gear")) == then


@pytest.mark.parametrize(("second", "damage"), [("drive", 0), ("turn-right", 1)])
def test_only_turning_on_cobbles_costs_damage(second, damage):
    table = road("> C")
    table.execute("drive", second)
    assert table.damage == damage


def test_stopping_in_a_tunnel_leads_to_the_other_with_any_heading():
    table = road("> T\n.\n. . . T")
    table.execute("drive")
    table.steer(heading=180)
    assert (table.position, table.heading) == ((2, 3), 180)


def test_a_car_that_does_not_stop_drives_straight_through_a_tunnel():
    table = road("> T\n.\n. . . T", gear=2)
    table.execute("drive")
    assert table.position == (0, 2)
