import pytest

from tests.support.scenario import scenario


def under(*sky, map=".\n.\n.\n^", strength=1):
    gauges = {"wind-strength": strength}
    return scenario("sails", map, gauges=gauges, modules=["weather"], decks={"sky": sky})


def test_the_game_starts_under_a_sky_card_and_a_front_replaces_it_at_once():
    table = under("gale", "fair")
    assert table.flipped("sky").id == "gale"
    table.execute("sail", "front", "sail")
    assert [held.card.id for held in table.crew.held] == ["fair"]
    assert table.position == (0, 0)


def test_the_discards_make_a_new_deck():
    table = under("gale", "fair")
    table.execute("front", "front")
    assert table.flipped("sky").id == "gale"


def test_only_the_first_turn_must_play_a_front():
    table = under("fair")
    table.hold("front", "sail", "sail")
    assert {option.card.id for option in table.options} == {"front"}
    table.choose(0)
    table.hold("front", "sail", "sail")
    assert {option.card.id for option in table.options} == {"front", "sail"}


def test_fair_ignores_the_first_damage_of_a_round():
    table = under("fair", map="^")
    table.execute("sail", "sail")
    assert table.damage == 1


def test_a_harbor_repairs_under_a_rainbow():
    table = under("rainbow", map="*\n^")
    table.execute("do: {damage: 2}", "sail")
    assert table.damage == 1


def test_only_rowing_moves_the_ship_in_a_dead_calm():
    table = under("dead-calm")
    table.execute("sail", "longboat", "oars")
    assert table.position == (1, 0)


def test_the_last_turn_is_blind_in_fog():
    table = under("fog")
    table.state.log.clear()
    for _ in range(4):
        assert table.events("binds") == []
        table.put("wait")
    assert [(it.card.id, it.detail) for it in table.events("binds")] == [("fog", "blind")]


def test_a_cyclone_turns_the_wind_as_each_round_begins():
    table = under("cyclone")
    assert table.gauge("wind") == 1
    table.execute()
    assert table.gauge("wind") == 2


@pytest.mark.parametrize(("strength", "damage"), [(1, 0), (2, 1)])
def test_a_thunderstorm_harms_a_ship_that_ends_the_round_in_a_strong_wind(strength, damage):
    table = under("thunderstorm", strength=strength)
    table.execute()
    assert table.damage == damage
