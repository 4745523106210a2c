"""Each card of Trains' Extras. The train starts in the middle row, facing east."""

import pytest

from generator.engine.choices import SwapTiles
from tests.support.scenario import BEFORE, TAKE, built_in, scenario

LEGEND = {"r": "rockfall", "c": "curve"}
ACTIONS = {card.id: card for card in built_in("trains", "extras").deck("action")}


def table(row=". . > . .", *time):
    return scenario(
        "trains",
        f".\n.\n{row}",
        legend=LEGEND,
        gauges={"switch": 1},
        modules=["extras"],
        with_=["actions-mixed"],
        time=time,
    )


def state(game):
    return {
        "column": game.position[1],
        "switch": game.gauge("switch"),
        "damage": game.damage,
        "collected": game.collected,
    }


START = {"column": 2, "switch": 1, "damage": 0, "collected": 0}


@pytest.mark.parametrize(
    ("action", "row", "then", "changes"),
    [
        ("pull-the-lever", ". . > . .", "wait", {"switch": 0}),
        ("set-back", ". . > . .", "wait", {"column": 0}),
        ("emergency-cord", ". . > . .", "express", {}),
        ("non-stop", ". . > . .", "wait", {"column": 4}),
        ("non-stop", ". . > * .", "wait", {"column": 3, "collected": 1}),
        ("mail-hook", ". * > . .", "wait", {"collected": 1}),
        ("buffer-stops", ". . > . .", "express", {"column": 4}),
    ],
)
def test_an_action(action, row, then, changes):
    game = table(row)
    game.execute(ACTIONS[action], then)
    assert (state(game), game.round) == (START | changes, 2)


def test_inch_along_moves_one_tile_or_two():
    game = table()
    game.execute(ACTIONS["inch-along"])
    assert len(game.options) == 2
    game.choose(1)
    assert game.position == (2, 4)


def test_track_layers_swap_two_tiles_beside_the_train():
    game = table(". c > r .")
    game.execute(ACTIONS["track-layers"])
    game.choose(SwapTiles(13, 11))
    assert (game.ground(2, 1).tile.id, game.ground(2, 3).tile.id) == ("rockfall", "curve")


@pytest.mark.parametrize(
    ("card", "row", "played", "changes"),
    [
        ("signal-failure", ". . > . .", "throw-switch", {}),
        ("leaves-on-the-line", ". . > . .", "express", {}),
        ("good-coal", ". . > . .", "steam", {"column": 4}),
        ("rock-plow", ". . > r .", "steam", {"column": 3}),
        ("crossed-wires", ". . > . .", "wait", {"switch": 0}),
        ("rolling-back", ". . > . .", "wait", {"column": 1}),
    ],
)
def test_a_time_card(card, row, played, changes):
    game = table(row, card)
    if game.asked[0] != "play":
        game.choose(TAKE)
    game.execute(played)
    assert state(game) == START | changes


def test_the_signalman_sets_the_switch_and_turns_the_train_for_a_time_card():
    game = table(". . > . .", "tip-the-signalman")
    game.choose(TAKE)
    game.choose(0)
    game.steer(heading=0)
    assert (game.gauge("switch"), game.heading, len(game.crew.time.cards)) == (0, 0, 18)


def test_the_shed_brings_the_train_back_and_repairs_it():
    game = table(". . > r .", "name: calm", "back-to-the-shed")
    game.execute("steam")
    game.choose(0)
    assert game.damage == 1
    game.choose(TAKE)
    assert state(game) == START


@pytest.mark.parametrize(("back", "regained"), [("steam", [2]), ("wait", [])])
def test_a_shift_change_at_the_depot_regains_time(back, regained):
    game = table(". . > . .", "name: one", "name: two", "shift-change")
    game.execute("wait")
    game.execute("wait")
    game.execute("steam", "reverse", back)
    assert [event.amount for event in game.events("time")] == regained


def test_night_works_rotate_a_tile_beside_the_train():
    game = table(". . > . .", "night-works")
    game.choose(BEFORE)
    assert {option.cell for option in game.options[1:]} == {7, 11, 13, 17}
