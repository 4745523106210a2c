import pytest

from generator.dealing import deal
from generator.model.options import choose_options
from tests.support.scenario import built_in, scenario

LEGEND = {"L": "traffic-light", "C": "speed-camera", "R": "roadworks", "P": "park"}


def town(map, police, gear=1):
    figures, gauges = {"police-car": [police]}, {"gear": gear}
    return scenario("cars", map, legend=LEGEND, modules=["police"], figures=figures, gauges=gauges)


def test_the_police_car_starts_as_far_away_as_it_can():
    game = built_in("cars", "police")
    table = deal(game, choose_options(game), "1")
    (police,) = table.figures
    start = next(cell for cell, placed in enumerate(table.map) if placed.tile.role == "start")
    steps = [abs(cell // 5 - start // 5) + abs(cell % 5 - start % 5) for cell in range(25)]
    assert steps[police.cell] == max(steps)


def test_it_stays_put_while_you_keep_the_law():
    table = town(">", (0, 4))
    table.execute("drive")
    assert table.figures("police-car") == [(0, 4)]


def test_each_step_off_the_road_brings_it_closer_and_still_costs_damage():
    table = town("P P <", (0, 4), gear=2)
    table.execute("drive")
    assert (table.figures("police-car"), table.damage) == ([(0, 2)], 1)


def test_roadworks_bring_it_closer_and_still_cost_damage():
    table = town("> R", (0, 4))
    table.execute("drive")
    assert (table.figures("police-car"), table.damage) == ([(0, 3)], 1)


@pytest.mark.parametrize(
    ("row", "column"), [(["drive", "drive"], 4), (["drive", "wait", "drive"], 3)]
)
def test_leaving_a_traffic_light_is_an_offence_in_an_odd_slot(row, column):
    table = town(". L <", (0, 4))
    table.execute(*row)
    assert table.figures("police-car") == [(0, column)]


@pytest.mark.parametrize(("gear", "column"), [(1, 4), (2, 3)])
def test_a_speed_camera_catches_gear_2(gear, column):
    table = town(". C <", (0, 4), gear)
    table.execute("drive")
    assert table.figures("police-car") == [(0, column)]


@pytest.mark.parametrize(("before", "after"), [(1, 2), (3, 2)])
def test_patrol_sends_it_away_from_next_door_and_otherwise_closer(before, after):
    table = town(">", (0, before))
    table.execute("patrol")
    if table.decision.question == "step":
        table.steer((0, after))
    assert table.figures("police-car") == [(0, after)]


@pytest.mark.parametrize(("map", "police"), [(">", (0, 1)), ("> R", (0, 2))])
def test_you_lose_when_you_meet_it_whichever_moved(map, police):
    table = town(map, police)
    table.execute("drive")
    assert table.outcome.winner is None


@pytest.mark.parametrize(
    ("row", "lost"), [(["lock-doors", "drive"], False), (["drive", "lock-doors"], True)]
)
def test_locked_doors_save_you_once_they_are_turned_up(row, lost):
    table = town(">", (0, 1))
    table.execute(*row)
    assert bool(table.outcome) == lost


def test_the_doors_are_unlocked_in_the_next_round():
    table = town(">", (0, 1))
    table.execute("lock-doors")
    table.execute("drive")
    assert table.outcome.winner is None
