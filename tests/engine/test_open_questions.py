"""What the rulebook's rulings promise where the designer's rules are silent."""

from generator.engine.choices import ChangeTokens, StandFor
from generator.engine.hands import pile_is_face_up
from tests.support.scenario import card, scenario


def test_a_wildcard_that_is_carried_out_twice_is_the_same_card_both_times():
    table = scenario(health=["while: {twice: first}"])
    table.execute("wildcard")
    table.choose(StandFor(table.card("forward")))
    assert (table.position, table.round) == ((0, 2), 2)


def test_a_wildcard_may_go_where_a_card_that_moves_can_t_and_still_move():
    table = scenario(health=["cold-start"])
    assert (table.open_slots("forward")[0], table.open_slots("wildcard")[0]) == (2, 1)
    table.execute("wildcard")
    table.choose(StandFor(table.card("forward")))
    assert table.position == (1, 2)


def test_the_damage_for_wrapping_comes_before_the_tile_acts():
    table = scenario("spaceships", map="r . . . >", legend={"r": "do: {repair: 1}"})
    table.execute("thrust")
    assert (len(table.events("damage")), table.damage) == (1, 0)


def test_two_wildcards_are_each_picked():
    table = scenario(health=["while: {twice: first}"])
    table.execute("wildcard", "wildcard")
    table.choose(StandFor(table.card("forward")))
    table.choose(StandFor(table.card("left")))
    assert (table.position, table.heading) == ((0, 2), 270)


def test_the_start_player_fills_the_slot_that_a_handicap_adds():
    table = scenario(map=". . .\n. . *\n. . ^", health=["overconfidence"])
    table.execute("wait", "forward")
    assert table.asked == ("play", 0) and {it.slot for it in table.options} == {5}


def test_a_slot_that_is_removed_and_added_back_is_filled_anew():
    table = scenario()
    table.execute("speedup", "speedup", "wait", "wait", "forward")
    table.choose(ChangeTokens(-1))
    table.choose(ChangeTokens(1))
    assert table.asked == ("play", 1)
    table.put("right")
    assert (table.position, table.heading) == ((2, 2), 90)


def test_a_slot_that_is_added_while_the_row_runs_backward_comes_next():
    table = scenario(health=["hindsight"])
    table.execute("wait", "forward", "speedup")
    table.choose(ChangeTokens(1))
    table.put("right")
    assert table.position == (2, 3)


def test_under_a_fixed_length_a_speedup_changes_only_that_rounds_row():
    table = scenario(health=["short-fuse"])
    table.execute("speedup")
    table.choose(ChangeTokens(1))
    assert len(table.crew.row) == 5
    table.put("wait")
    assert (table.round, len(table.crew.row)) == (2, 4)


def test_going_back_restores_no_gauge():
    table = scenario()
    table.execute("do: [{move: 1}, {shift: fuel, by: 1}]", card("do: {rewind: round}", "action"))
    assert (table.position, table.gauge("fuel")) == ((2, 2), 2)


def test_one_teams_fog_hides_the_pile_from_both():
    table = scenario(players=4, with_=["teams"], health=["name: a", "fogged-up"])
    assert pile_is_face_up(table.state)
    table.execute("do: {damage: 1}")
    while table.round == 1:
        table.put("wait")
    assert [crew.damage for crew in table.state.crews] == [1, 0]
    assert not pile_is_face_up(table.state)


def test_each_step_toward_a_corner_is_chosen_anew():
    table = scenario("spaceships", heading=45)
    table.execute("afterburner")
    table.steer((1, 2))
    table.steer((1, 3))
    assert (table.position, table.heading) == ((1, 3), 45)


def test_a_sail_goes_on_after_a_current():
    drawing, gauges = ". . .\n. . .\n. . c\n. . ^", {"wind": 0, "wind-strength": 2}
    table = scenario("sails", drawing, legend={"c": ("current", 90)}, gauges=gauges)
    table.execute("sail")
    assert table.position == (1, 3)


def test_the_opposite_of_drifting_toward_a_planet_is_drifting_away():
    table = scenario("spaceships", ". . *\n. . ^")
    table.execute("do: {invert: next}", "drift")
    assert table.position == (2, 2)


def test_the_opposite_of_a_speedup_is_a_speedup():
    table = scenario()
    table.execute("do: {invert: next}", "do: {speedup: add}")
    assert len(table.crew.row) == 6
