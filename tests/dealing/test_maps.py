from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from generator.chance import Chance
from generator.dealing import deal, lay
from generator.dealing.exploring import Explorer
from generator.dealing.grid import grid_of
from generator.dealing.round_trips import has_round_trips
from generator.engine.board import Board, Ground, Pose
from generator.engine.grid import axes
from generator.model.options import choose_options
from generator.model.table import Placed
from generator.words.effects.warp import Warp
from tests.support.dealing import GAMES, safe_visits, stranded
from tests.support.scenario import built_in, card

each_game = pytest.mark.parametrize("game", [*map(built_in, GAMES)], ids=GAMES)
each_network = pytest.mark.parametrize(
    "game", [built_in("cars"), built_in("trains")], ids=lambda g: g.id
)


@cache
def tables(game):
    return [deal(game, choose_options(game), str(seed)) for seed in range(80)]


def boards(game):
    return [Board.of(game, table.map) for table in tables(game)]


def beyond(board, cell, side):
    other, off_the_map = board.neighbours[cell][side % 360]
    return None if off_the_map else board.grounds[other]


@each_game
def test_a_map_has_one_start_five_collectibles_and_only_tiles_from_the_box(game):
    box = {(tile.id, copy + 1) for tile in game.tiles for copy in range(tile.count)}
    for table in tables(game):
        roles = Counter(placed.tile.role for placed in table.map)
        assert roles == {"start": 1, "collectible": 5, "plain": 19}
        used = {(placed.tile.id, placed.copy) for placed in table.map + table.spares}
        assert len(used) == 30 and used <= box
        assert all(game.driving.is_spare(spare.tile) for spare in table.spares)


@each_game
def test_seeds_give_different_maps_and_every_tile_turns_up(game):
    assert len({table.map for table in tables(game)}) == len(tables(game))
    assert {placed.tile for table in tables(game) for placed in table.map} == set(game.tiles)


@each_game
def test_collectibles_never_touch_and_they_span_the_map(game):
    for board in boards(game):
        places = [board.position(cell) for cell in board.collectibles]
        for (row, column), (other_row, other_column) in combinations(places, 2):
            assert abs(row - other_row) > 1 or abs(column - other_column) > 1
        assert all(max(along) - min(along) >= 3 for along in zip(*places, strict=True))


@each_game
def test_nothing_beside_the_start_harms_blocks_or_can_be_collected(game):
    for table, board in zip(tables(game), boards(game), strict=True):
        for side in (0, 90, 180, 270):
            ground = beyond(board, table.start_cell, side)
            assert ground and not (ground.collectible or ground.tile.blocked or ground.tile.do)


@each_game
def test_a_vehicle_can_begin_with_any_heading(game):
    assert len({table.headings[0] for table in tables(game)}) == game.driving.headings


@each_network
def test_every_exit_meets_another_and_there_are_no_dead_ends(game):
    for board in boards(game):
        for cell, ground in enumerate(board.grounds):
            met = {side: beyond(board, cell, side) for side in ground.exits}
            inward = {side: other for side, other in met.items() if other}
            assert all((side + 180) % 360 in other.exits for side, other in inward.items())
            assert len(inward) >= 2 or not ground.exits


def test_piers_face_open_water_and_currents_lead_to_it():
    arrows = 0
    for board in boards(built_in("sails")):
        for cell, ground in enumerate(board.grounds):
            if ground.arrow is not None:
                (side,) = axes(ground.arrow + 180 * ground.collectible)
                water = beyond(board, cell, side)
                assert water and not (water.tile.blocked or water.collectible or water.tile.do)
                arrows += 1
    assert arrows > 5 * 80


def test_warps_come_in_pairs():
    for table in tables(built_in("spaceships")):
        assert sum(Warp in placed.tile.words for placed in table.map) in (0, 2)


@each_game
def test_every_collectible_can_be_visited_whatever_was_collected_before(game):
    """`make bench ARGS=dealing` makes the same check for 1,000 seeds."""
    assert [stranded(game, table) for table in tables(game)[:4]] == [set()] * 4


@each_game
def test_with_any_one_or_four_collectibles_replaced_the_engine_finds_the_rest(game):
    table = tables(game)[7]
    full = Board.of(game, table.map)
    for taken in (set for size in (0, 1, 4) for set in combinations(full.collectibles, size)):
        board = full
        for turns, (cell, spare) in enumerate(zip(taken, table.spares, strict=False)):
            board = board.changed(cell, Ground.of(spare).rotated(90 * turns))
        pose = Pose(taken[-1] if taken else table.start_cell, table.headings[0], table.gauges)
        found = safe_visits(board, pose, game.deck("vehicle"))
        assert set(found) == set(board.collectibles)


@each_game
def test_a_walled_in_collectible_fails_every_check(game):
    table = tables(game)[0]
    board = Board.of(game, table.map)
    goal, wall = board.collectibles[0], Placed(card("blocked: true", "tiles"))
    around = {other for other, _ in board.neighbours[goal].values()}
    tiles = [wall if cell in around else placed for cell, placed in enumerate(table.map)]
    walled = replace(table, map=tuple(tiles))
    assert goal in stranded(game, walled)
    assert goal in Explorer(game).out_of_reach(walled)
    assert not has_round_trips(game, grid_of(5, 5), walled)


def test_the_quick_proof_passes_no_jumbled_map_that_the_other_check_fails():
    game = built_in("spaceships")
    jumbled = [
        replace(
            table, map=tuple(Chance("jumble").stream(n).shuffled(table.map, lambda p: p.tile.id))
        )
        for n, table in enumerate(tables(game)[:15])
    ]
    maps = jumbled + tables(game)[:1]
    verdicts = {(has_round_trips(game, grid_of(5, 5), t), not stranded(game, t)) for t in maps}
    assert (True, False) not in verdicts
    assert {(True, True), (False, False)} <= verdicts


@each_game
def test_most_first_attempts_have_round_trips_so_our_games_never_need_the_slow_search(game):
    attempts = [lay(game, choose_options(game), str(seed), 0) for seed in range(30)]
    assert sum(has_round_trips(game, grid_of(5, 5), table) for table in attempts) >= 20


@each_network
def test_only_a_few_exits_lead_off_the_map(game):
    for board in boards(game):
        ends = [beyond(board, c, side) for c, g in enumerate(board.grounds) for side in g.exits]
        assert ends.count(None) <= (3 if game.driving.network == "roads" else 5)
