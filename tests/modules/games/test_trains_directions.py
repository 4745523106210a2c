"""Each printed rule of Directions. The train starts in the middle, facing north."""

import pytest

from tests.support.scenario import scenario

BACKWARD, STILL, FORWARD = -1, 0, 1


def table(direction=FORWARD, ahead="."):
    map = f". . .\n. . {ahead}\n. . ^"
    return scenario("trains", map, gauges={"direction": direction}, modules=["directions"])


@pytest.mark.parametrize(("direction", "row"), [(FORWARD, 0), (STILL, 2), (BACKWARD, 4)])
def test_the_direction_says_which_way_cards_move_the_train(direction, row):
    game = table(direction)
    game.execute("full-steam")
    assert (game.position, game.heading) == ((row, 2), 0)


@pytest.mark.parametrize("direction", [BACKWARD, STILL])
def test_turning_and_the_switch_work_at_any_direction(direction):
    game = table(direction)
    game.execute("reverse", "throw-switch")
    assert (game.heading, game.gauge("switch")) == (180, 1)


def test_going_backward_the_switch_picks_the_way_out_as_the_train_leaves():
    game = table(BACKWARD)
    game.execute("throw-switch", "steam")
    assert {game.state.board.position(step.cell) for step in game.options} == {(2, 1), (2, 3)}


def test_a_wildcard_goes_backward_too():
    game = table(BACKWARD)
    game.execute("wildcard")
    game.choose(next(option for option in game.options if option.card.id == "steam"))
    assert game.position == (3, 2)


def test_whoever_played_power_sets_any_direction():
    game = table()
    game.execute("wait", "power", "steam")
    assert (game.asked, len(game.options)) == (("branch", 1), 3)
    game.choose(0)
    assert (game.gauge("direction"), game.position) == (BACKWARD, (3, 2))


def test_a_station_stills_the_train_and_only_the_next_round_s_delay_costs_damage():
    game = table(ahead="*")
    game.execute("steam", "steam")
    assert (game.collected, game.position, game.gauge("direction")) == (1, (1, 2), STILL)
    assert game.damage == 0
    game.execute("wait")
    assert game.damage == 1


@pytest.mark.parametrize("direction", [BACKWARD, FORWARD])
def test_there_is_no_delay_at_another_direction(direction):
    game = table(direction)
    game.execute("wait")
    assert (game.round, game.damage) == (2, 0)


def test_the_direction_does_not_govern_goods_trains():
    for direction in (BACKWARD, STILL):
        game = scenario(
            "trains",
            gauges={"direction": direction, "switch": 1},
            modules=["directions", "fleet"],
            figures={"mail-train": [(0, 1, 90)]},
        )
        game.execute("shunt")
        assert game.figures("mail-train") == [(0, 2)]
