import pytest

from generator.dealing import deal
from generator.model.options import choose_options
from tests.support.scenario import built_in, scenario

LEGEND = {"V": "volcano", "S": "skyscraper", "F": "fireworks", "T": "thermal", "A": "airport-town"}


def sky(map, altitude=2, damage=0):
    legend = {**LEGEND, "^": "airfield"}
    gauges = {"altitude": altitude}
    table = scenario("flights", map, legend=legend, modules=["racing"], gauges=gauges)
    table.crew.damage = damage
    return table


def test_every_map_has_the_course():
    game = built_in("flights", "racing")
    tiles = [placed.tile.id for placed in deal(game, choose_options(game), "1").map]
    assert [tiles.count(id) for id in ("volcano", "skyscraper", "fireworks")] == [1, 1, 2]


def test_afterburner_enters_two_tiles_and_each_acts():
    table = sky("T\nT\n^")
    table.execute("afterburner")
    assert (table.position, table.gauge("altitude")) == ((0, 0), 4)


def test_backflip_turns_around():
    table = sky("^")
    table.execute("backflip")
    assert table.heading == 180


@pytest.mark.parametrize("first", ["wait", "fly"])
def test_repair_works_over_the_airfield_or_after_an_airport(first):
    table = sky("A\n^", damage=1)
    table.execute(first, "repair", "bank-right")
    assert (table.damage, table.heading) == (0, 90)


def test_repair_anywhere_else_ends_the_round():
    table = sky(".\n^", damage=1)
    table.execute("fly", "repair", "bank-right")
    assert (table.round, table.damage, table.heading) == (2, 1, 0)


def test_the_volcano_does_1_damage_and_throws_you_to_any_altitude():
    table = sky("V\n^")
    table.execute("fly")
    table.choose(4)
    assert (table.damage, table.gauge("altitude")) == (1, 5)


def test_the_skyscraper_turns_you_around():
    table = sky("S\n^")
    table.execute("fly")
    assert (table.position, table.heading, table.damage) == ((0, 0), 180, 0)


def test_the_skyscraper_is_the_end_at_altitude_1():
    table = sky("S\n^", altitude=1)
    table.execute("fly")
    assert table.outcome.winner is None


@pytest.mark.parametrize(("answer", "heading"), [(0, 0), (1, 90)])
def test_fireworks_show_what_is_waiting_and_you_may_end_the_round(answer, heading):
    table = sky("F\n^")
    table.execute("fly", "bank-right")
    assert all(slot.face_up for slot in table.crew.row)
    table.choose(answer)
    assert (table.round, table.heading) == (2, heading)
