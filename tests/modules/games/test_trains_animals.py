"""Each printed rule of Animals. The train starts at row 3, column 2, facing north."""

from generator.dealing import deal
from generator.model.options import choose_options
from tests.support.scenario import built_in, scenario

MAP = ". . .\n. . .\n. . .\n. . ^"


def table(*cows):
    return scenario("trains", MAP, modules=["animals"], figures={"cow": cows})


def test_a_cow_starts_on_each_cattle_crossing():
    game = built_in("trains", "animals")
    dealt = deal(game, choose_options(game, 4), "cows")
    assert [dealt.map[stand.cell].tile.id for stand in dealt.figures] == ["cattle-crossing"] * 3
    assert len({stand.cell for stand in dealt.figures}) == 3


def test_hitting_a_cow_costs_one_damage_and_the_train_goes_on():
    game = table((2, 2))
    game.execute("full-steam")
    assert (game.position, game.damage, game.figures("cow")) == ((1, 2), 1, [])


def test_beside_a_cow_the_start_player_may_move_one_more_tile():
    game = table((2, 1))
    game.put("steam", 5)
    game.execute("wait")
    assert (game.position, game.asked) == ((2, 2), ("branch", 0))
    game.choose(0)
    assert (game.position, game.round) == ((1, 2), 2)


def test_the_extra_tile_may_be_left_and_is_offered_to_each_cards_player():
    game = table((3, 1))
    game.execute("wait")
    for player in (0, 1, 2, 0, 1):
        assert game.asked == ("branch", player)
        game.choose(1)
    assert (game.position, game.round) == ((3, 2), 2)


def test_the_extra_tile_can_end_in_a_station():
    game = scenario("trains", ". *\n. .\n. ^", modules=["animals"], figures={"cow": [(1, 0)]})
    game.execute("steam")
    game.choose(0)
    assert game.collected == 1


def test_wildlife_moves_one_cow_one_tile_but_not_off_the_map():
    game = table((0, 0), (0, 4))
    game.execute("wildlife")
    game.choose(1)
    assert len(game.options) == 2
    game.steer((1, 4))
    assert (game.figures("cow"), game.round) == ([(0, 0), (1, 4)], 2)


def test_a_cow_that_is_moved_onto_the_train_is_hit():
    game = table((3, 1))
    game.execute("wildlife")
    game.steer((3, 2))
    assert (game.damage, game.figures("cow")) == (1, [])


def test_the_whistle_sends_away_each_cow_within_two_steps():
    game = table((1, 2), (3, 3), (2, 0))
    game.execute("whistle")
    assert game.figures("cow") == [(0, 2), (3, 4), (2, 0)]


def test_two_cows_give_just_one_extra_tile():
    game = table((2, 1), (2, 3), (1, 1))
    game.put("steam", 5)
    game.execute("wait")
    game.choose(0)
    assert (game.position, game.round) == ((1, 2), 2)
