import pytest

from tests.support.scenario import scenario

MIDDLE = ".\n.\n. . ^"


def space(*aliens, map=MIDDLE, **more):
    legend, figures = {"S": "sun"}, {"alien": aliens}
    return scenario("spaceships", map, legend=legend, modules=["weapons"], figures=figures, **more)


@pytest.mark.parametrize(
    ("aliens", "damage"), [([(2, 0, 0)], 0), ([(2, 0, 90)], 1), ([(2, 0, 90), (0, 2, 180)], 2)]
)
def test_after_a_round_each_alien_that_points_at_the_spaceship_does_1_damage(aliens, damage):
    table = space(*aliens)
    table.execute()
    assert table.damage == damage


def test_aliens_turn_right_after_they_have_fired():
    table = space((2, 0, 0))
    table.execute()
    table.execute()
    assert table.damage == 1
    table.execute()
    assert table.damage == 1


def test_in_teams_they_fire_at_a_and_turn_and_then_fire_at_b_and_turn():
    table = space((2, 0, 0), players=6)
    table.execute()
    assert (table.round, [crew.damage for crew in table.state.crews]) == (2, [0, 1])


def test_you_can_fly_across_a_line_of_sight_and_over_an_alien():
    table = space((1, 2, 90), (1, 0, 90))
    table.execute("afterburner")
    assert (table.position, table.damage) == ((0, 2), 0)


@pytest.mark.parametrize(("heading", "damage"), [(270, 1), (90, 0)])
def test_a_line_of_sight_passes_through_everything_and_stops_at_the_edge(heading, damage):
    table = space((0, 4, heading), map="^ * S")
    table.execute()
    assert table.damage == damage


@pytest.mark.parametrize(("heading", "left"), [(0, [(2, 4), (4, 2)]), (45, [(4, 2)])])
def test_a_shot_removes_every_alien_ahead_in_both_lines_of_a_corner(heading, left):
    table = space((0, 2, 0), (1, 2, 0), (2, 4, 0), (4, 2, 180), heading=heading)
    table.execute("shoot")
    assert table.figures("alien") == left


@pytest.mark.parametrize(
    ("aliens", "left"), [([], 2), ([(0, 2, 0)], 1), ([(0, 2, 0), (1, 2, 0)], 1)]
)
def test_a_shot_that_hits_any_alien_repairs_1_damage(aliens, left):
    table = space(*aliens)
    table.crew.damage = 2
    table.execute("shoot")
    assert table.damage == left


@pytest.mark.parametrize(("map", "damage"), [("> *", 1), ("> . *", 0), ("* >", 0)])
def test_a_shot_at_a_planet_1_step_ahead_costs_1_damage(map, damage):
    table = space(map=map)
    table.execute("shoot")
    assert table.damage == damage


def test_the_sun_does_3_damage():
    table = space(map="> S")
    table.execute("thrust")
    assert table.damage == 3
