"""Wide bands for win rates on fixed seeds. `make bench ARGS=balance` measures them closely."""

import pytest

from generator.model.options import choose_options
from generator.playtest import Trial, Workers
from generator.playtest.findings import run_playtest
from tests.support.dealing import GAMES
from tests.support.scenario import built_in


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(("bot", "low", "high"), [("careful", 0.4, 0.75), ("random", 0, 0.05)])
def test_bots_win_as_often_as_they_should(game_id, bot, low, high):
    game = built_in(game_id)
    trial = Trial(game, choose_options(game, 3), 60, "band", bot)
    assert low <= run_playtest(trial, Workers(1)).summary.won.share <= high
