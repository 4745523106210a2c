"""Each printed rule of Leaders. The train starts at the left, facing east."""

from tests.support.scenario import scenario


def table(row="> . . . .", modules=("leaders",), **figures):
    figures = {id.replace("_", "-"): stands for id, stands in figures.items()}
    legend = {"y": "goods-yard"} | ({"p": "post-office"} if "fleet" in modules else {})
    return scenario(
        "trains", row, legend=legend, gauges={"switch": 1}, modules=modules, figures=figures
    )


def test_wagons_that_the_train_comes_to_go_along_with_it():
    game = table(wagon=[(0, 1), (0, 2), (1, 1)])
    game.execute("express")
    assert (game.figures("wagon"), game.damage) == ([(0, 3), (0, 3), (1, 1)], 0)


def test_wagons_come_home_in_passing():
    game = table("> . y . .", wagon=[(0, 1), (1, 1)])
    game.execute("express")
    assert (game.position, game.figures("wagon")) == ((0, 3), [(1, 1)])


def test_with_a_wagon_no_station_can_be_taken():
    game = table("> . * . .", wagon=[(0, 1)])
    game.execute("full-steam")
    assert (game.position, game.collected) == ((0, 2), 0)


def test_disengage_leaves_the_wagons_so_that_a_station_can_be_taken():
    game = table("> . * . .", wagon=[(0, 1)])
    game.execute("steam", "disengage")
    assert (game.figures("wagon"), game.collected) == ([(0, 1)], 1)


def test_disengage_lasts_just_for_the_round():
    game = table(wagon=[(0, 1), (0, 2)])
    game.execute("disengage", "steam")
    game.execute("steam")
    assert game.figures("wagon") == [(0, 1), (0, 3)]


def test_the_control_room_sets_the_switch_and_turns_the_train():
    game = table()
    game.execute("control-room")
    game.choose(0)
    game.steer(heading=180)
    assert (game.gauge("switch"), game.heading, game.round) == (0, 180, 2)


def test_the_stations_win_only_once_every_wagon_is_home():
    game = table("> * . y .", wagon=[(0, 2)])
    game.state.put(game.state.registers.collected, 4)
    game.execute("steam")
    assert (game.collected, game.outcome) == (5, None)
    game.execute("full-steam")
    assert game.outcome.winner == 0


def test_a_goods_train_follows_without_a_collision_and_turns_as_the_train_does():
    game = table(modules=("fleet", "leaders"), mail_train=[(0, 1, 180)])
    game.execute("full-steam", "shunt")
    assert (game.position, game.figures("mail-train"), game.damage) == ((0, 2), [(0, 3)], 0)


def test_a_goods_train_can_drive_onto_the_train_s_tile_and_be_led_home():
    game = table("> p", ("fleet", "leaders"), mail_train=[(0, 1, 270)], wagon=[(4, 4)])
    game.execute("shunt")
    assert (game.figures("mail-train"), game.damage) == ([(0, 0)], 0)
    game.execute("steam")
    assert game.figures("mail-train") == []


def test_after_disengage_goods_trains_collide_again():
    game = table(modules=("fleet", "leaders"), mail_train=[(0, 1, 90)])
    game.execute("disengage")
    assert (game.position, game.damage) == ((0, 0), 1)


def test_a_team_that_has_its_stations_wins_with_wagons_that_the_other_brought_home():
    game = scenario(
        "trains", "> y", legend={"y": "goods-yard"}, modules=["leaders"],
        figures={"wagon": [(0, 0)]}, players=4, with_=["teams"],
    )  # fmt: skip
    rival = game.state.crews[1]
    rival.world = game.state.registers.collected.into(rival.world, 3)
    game.execute("steam")
    assert game.outcome.winner == 1
