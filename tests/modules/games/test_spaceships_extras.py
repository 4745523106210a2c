import pytest

from tests.support.scenario import BEFORE, TAKE, scenario

MAP = ".\n.\n. . ^"


def space(map=MAP, **more):
    legend = {"A": "asteroids", "P": "planet-azure"}
    return scenario("spaceships", map, legend=legend, modules=["extras"], **more)


def using(action, map=MAP):
    table = space(map, actions=[action])
    table.choose(1)
    return table


def test_a_tractor_beam_takes_the_planet_next_to_the_spaceship():
    assert using("tractor-beam", "> P").collected == 1


@pytest.mark.parametrize(("action", "to"), [("retro-rockets", (0, 0)), ("fold-space", (4, 3))])
def test_an_action_moves_the_spaceship(action, to):
    assert using(action, ". >").position == to


def test_trim_jets_turn_up_to_45_degrees():
    assert {step.heading for step in using("trim-jets").options} == {315, 0, 45}


@pytest.mark.parametrize(("action", "map"), [("deflector", "> A"), ("curved-space", "^")])
def test_an_action_makes_asteroids_or_wrapping_harmless(action, map):
    table = using(action, map)
    table.execute("thrust")
    assert (table.round, table.damage) == (2, 0)


def test_ground_control_rotates_a_planet():
    table = using("ground-control", "> . . P")
    table.choose(-1)
    assert len(table.events("rotate")) == 1


def test_a_space_tug_swaps_two_tiles_around_the_spaceship():
    table = using("space-tug", "> A")
    table.choose(-1)
    assert table.ground(0, 1).tile.id != "asteroids"


def test_a_star_chart_buys_a_jump_for_two_time_cards():
    table = space(time=["star-chart"])
    table.choose(TAKE)
    table.steer((1, 1))
    assert (table.position, len(table.crew.time.cards)) == ((1, 1), 17)


def test_a_soft_landing_makes_the_wrong_heading_harmless():
    table = space("> P", time=["soft-landing"])
    table.choose(TAKE)
    table.execute("thrust")
    assert (table.collected, table.damage) == (0, 0)


def test_a_spacewalk_repairs_and_stops_the_afterburner():
    table = space(time=["spacewalk"])
    table.crew.damage = 1
    table.choose(TAKE)
    table.execute("afterburner")
    assert (table.position, table.damage) == ((2, 2), 0)


def test_the_solar_wind_doubles_drift():
    table = space("^ . . *", time=["solar-wind"])
    table.execute("drift")
    assert table.position == (0, 2)


@pytest.mark.parametrize(
    ("rule", "map", "left"),
    [
        ("low-orbit", "^ *", 19),
        ("low-orbit", "^ . *", 18),
        ("deep-space", "^ . *", 18),
        ("deep-space", "^ . . *", 16),
    ],
)
def test_time_is_gained_near_a_planet_and_lost_far_from_all(rule, map, left):
    table = space(map, time=["name: first", rule])
    table.execute()
    table.execute()
    assert len(table.crew.time.cards) == left - 1


def test_asteroids_are_harmless_under_clear_skies():
    table = space("> A", time=["clear-skies"])
    table.execute("thrust")
    assert (table.position, table.damage) == ((0, 1), 0)


@pytest.mark.parametrize(("event", "pose"), [("gravity-well", (1, 0)), ("tumble", (0, 315))])
def test_an_event_moves_or_turns_the_spaceship(event, pose):
    table = space("^ . . *", time=[event])
    table.choose(BEFORE)
    assert (table.position[1], table.heading) == pose


def test_a_planet_spins_next_to_the_spaceship():
    table = space("> P", time=["planet-spin"])
    table.choose(BEFORE)
    table.choose(-1)
    assert len(table.events("rotate")) == 1
