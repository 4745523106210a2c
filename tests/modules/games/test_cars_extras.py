import pytest

from generator.dealing import deal
from generator.model.options import choose_options
from tests.support.scenario import BEFORE, TAKE, built_in, scenario

MAP = ".\n.\n. . ^"


def town(map=MAP, gear=2, **more):
    legend = {"R": "roadworks", "P": "park", "S": "street"}
    return scenario("cars", map, legend=legend, modules=["extras"], gauges={"gear": gear}, **more)


def using(action, map=MAP):
    table = town(map, actions=[action])
    table.choose(1)
    return table


def test_the_time_deck_has_18_cards():
    game = built_in("cars", "extras")
    assert len(deal(game, choose_options(game), "1").time[0]) == 18


def test_a_double_clutch_finds_any_gear():
    table = using("double-clutch")
    table.choose(0)
    assert table.gauge("gear") == -1


def test_a_handbrake_turn_turns_around_in_gear_1():
    table = using("handbrake-turn")
    assert (table.heading, table.gauge("gear")) == (180, 1)


def test_an_emergency_stop_ends_the_round_in_gear_0():
    table = town()
    stop = next(it for it in table.state.game.deck("action") if it.id == "emergency-stop")
    table.execute(stop, "floor-it")
    assert (table.position, table.gauge("gear")) == ((2, 2), 0)


def test_four_wheel_drive_leaves_the_road_for_free():
    table = using("four-wheel-drive", "> P")
    table.execute("drive")
    assert (table.position, table.damage) == ((0, 2), 0)


@pytest.mark.parametrize(("action", "column"), [("ramp", 3), ("back-up", 0)])
def test_an_action_moves_the_car_whatever_the_gear(action, column):
    table = using(action, ". > R")
    assert (table.position, table.damage) == ((0, column), 0)


def test_the_road_crew_rotates_a_tile():
    table = using("road-crew", "> . . S")
    table.choose(-1)
    assert len(table.events("rotate")) == 1


def test_the_town_planner_swaps_two_tiles():
    table = using("town-planner", "> . . S")
    table.choose(-1)
    assert table.ground(0, 3).tile.id != "street"


def test_a_driving_lesson_buys_any_gear_for_a_time_card():
    table = town(time=["driving-lesson"])
    table.choose(TAKE)
    table.choose(0)
    assert (table.gauge("gear"), len(table.crew.time.cards)) == (-1, 18)


def test_a_farm_track_buys_a_round_off_the_road():
    table = town("> P", time=["farm-track"])
    table.choose(TAKE)
    table.execute("drive")
    assert (table.position, table.damage) == ((0, 2), 0)


def test_a_dashcam_buys_an_open_row_for_1_damage():
    table = town(time=["dashcam"])
    table.choose(TAKE)
    table.put("drive")
    assert (table.damage, table.crew.row[0].face_up) == (1, True)


@pytest.mark.parametrize(("gear", "damage"), [(0, 0), (1, 1), (-1, 1)])
def test_neat_parking_repairs_in_gear_0(gear, damage):
    table = town(gear=gear, time=["neat-parking"])
    table.crew.damage = 1
    table.execute()
    assert table.damage == damage


@pytest.mark.parametrize(("gear", "left"), [(1, 18), (2, 16)])
def test_the_school_run_costs_time_in_a_high_gear(gear, left):
    table = town(gear=gear, time=["school-run"])
    table.execute()
    assert len(table.crew.time.cards) == left


def test_cruise_control_doubles_cruise():
    table = town(time=["cruise-control"])
    table.execute("cruise")
    table.choose(0)
    table.choose(0)
    assert table.position == (0, 2)


def test_nobody_works_on_a_bank_holiday():
    table = town("> R", time=["bank-holiday"])
    table.execute("drive")
    assert (table.position, table.damage) == ((0, 2), 0)


@pytest.mark.parametrize(("event", "gear"), [("red-light", 0), ("downhill", 3)])
def test_an_event_changes_the_gear(event, gear):
    table = town(time=[event])
    table.choose(BEFORE)
    assert table.gauge("gear") == gear


def test_a_diversion_rotates_a_tile_next_to_the_car():
    table = town("> S", time=["diversion"])
    table.choose(BEFORE)
    table.choose(-1)
    assert len(table.events("rotate")) == 1
