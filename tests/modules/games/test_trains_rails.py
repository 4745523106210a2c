"""Each printed rule of Rails. The train starts at the left, facing east."""

import pytest

from tests.support.scenario import scenario


def table(row, tile, switch=1):
    return scenario("trains", row, legend={"t": tile}, gauges={"switch": switch}, modules=["rails"])


def test_express_track_with_its_arrow_gives_one_more_tile():
    game = table("> t . . .", "express-track")
    game.execute("full-steam")
    assert game.position == (0, 3)


def test_express_track_chains():
    game = table("> t t . .", "express-track")
    game.execute("steam")
    assert game.position == (0, 3)


def test_express_track_against_its_arrow_stops_the_train_and_ends_the_round():
    game = table("> t . . .", ("express-track", 180))
    game.execute("express", "steam")
    assert (game.position, game.damage, game.round) == ((0, 1), 0, 2)


@pytest.mark.parametrize(("tile", "damage"), [("safe-track", 0), ("points-left", 1)])
def test_on_safe_track_there_is_no_damage(tile, damage):
    game = table(". . . > t", (tile, 90), switch=0)
    game.execute("full-steam")
    assert (game.position, game.damage) == ((0, 4), damage)


@pytest.mark.parametrize(("tile", "wanted"), [("circle-line", 0), ("plus-line", 1)])
@pytest.mark.parametrize("switch", [0, 1])
def test_a_line_admits_the_train_only_at_its_own_sign(tile, wanted, switch):
    game = table("> t", tile, switch)
    game.execute("steam")
    assert (game.position, game.damage) == (((0, 1), 0) if switch == wanted else ((0, 0), 1))


def test_backing_onto_express_track_while_facing_along_it_slides_backward():
    game = table(". . t > .", "express-track")
    game.execute("do: {move: -1}")
    assert game.position == (0, 1)


def test_the_tile_after_a_slide_acts():
    legend = {"t": "express-track", "r": "rockfall"}
    game = scenario("trains", "> t r", legend=legend, modules=["rails"])
    game.execute("steam")
    assert (game.position, game.damage) == ((0, 2), 1)


def test_the_wrong_sign_ends_the_move_for_just_one_damage():
    game = table("> t", "circle-line")
    game.execute("express")
    assert (game.position, game.damage) == ((0, 0), 1)
