"""What the dealer remembers of a card from one map holds on the next."""

from itertools import product

import pytest

from generator.dealing import deal
from generator.dealing.moves import driving_cards
from generator.engine.board import Board, Pose
from generator.engine.grid import COMPASS
from generator.engine.lookahead import A_GLANCE, Glances, ways
from generator.model.options import choose_options
from tests.support.dealing import GAMES
from tests.support.scenario import built_in


@pytest.mark.parametrize("game_id", GAMES)
def test_remembered_ways_are_those_that_the_engine_finds(game_id):
    game = built_in(game_id)
    tables = [deal(game, choose_options(game, 3), seed) for seed in "abc"]
    for card in dict.fromkeys(driving_cards(game)):
        glances = Glances(card, 0)
        for table, cell, heading in product(tables, range(0, 25, 2), COMPASS):
            board, pose = Board.of(game, table.map), Pose(cell, heading, tables[0].gauges)
            assert glances.ways(board, pose) == ways(board, pose, card, 0, A_GLANCE)
