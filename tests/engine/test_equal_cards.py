"""Cards that mean the same are played the same, however they are written."""

from random import Random

import pytest

from generator.dealing import deal, good_attempts, lay
from generator.engine import play
from generator.model.options import choose_options
from generator.playtest import play_game
from tests.support.dealing import GAMES
from tests.support.invariants import playing
from tests.support.rewrites import rewritten
from tests.support.scenario import built_in

each_game = pytest.mark.parametrize("game_id", GAMES)


def twins(game_id, seed, options=()):
    """The game and a rewritten one, each with the same table."""
    game = built_in(game_id)
    options = choose_options(game, 3, options)
    attempt, _ = next(good_attempts(game, options, seed))
    other = rewritten(game, Random(seed))
    assert all(a.do != b.do for a, b in zip(game.cards(), other.cards(), strict=True) if a.do)
    return [(each, lay(each, options, seed, attempt)) for each in (game, other)]


def story(state):
    return [
        event._replace(card=event.card and event.card.id, other=event.other and event.other.id)
        for event in state.log
    ]


@each_game
def test_the_same_choices_make_the_same_game(game_id):
    for seed in map(str, range(6)):
        stories = []
        for game, table in twins(game_id, seed, ["gps", "time", "actions-mixed"]):
            state = play.start(game, table, seed)
            list(playing(state, Random(seed)))
            stories.append(story(state))
        assert stories[0] == stories[1]


@each_game
def test_a_careful_bot_makes_the_same_choices(game_id):
    ours, theirs = (story(play_game(game, table, "1")) for game, table in twins(game_id, "1"))
    assert ours == theirs


@each_game
def test_the_rewritten_game_can_be_dealt(game_id):
    game = rewritten(built_in(game_id), Random(1))
    assert len(deal(game, choose_options(game), "1").map) == 25
