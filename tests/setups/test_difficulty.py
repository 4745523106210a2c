"""`make bench ARGS=difficulty` measures the real games. These keep to a tiny one, or to a model."""

from math import exp
from types import SimpleNamespace

import pytest

from generator.chance import Chance
from generator.cli.summary import grade_text
from generator.documents.setups import grading
from generator.documents.setups.grading import LEVELS, graded_setup
from generator.documents.setups.setup import open_code
from generator.model.options import choose_options
from generator.playtest import Workers
from tests.support.cli import run
from tests.support.content import save_game
from tests.support.scenario import built_in
from tests.support.sheets import Pdf

GAME = built_in("sails")


def odds_by_health(table):
    """Even at five cards, and better or worse by which card is on top."""
    handicap = Chance("handicap").between(-0.5, 0.5, table.health[0][0].id)
    return 1 / (1 + exp(handicap - 0.6 * (table.options.health - 5)))


@pytest.fixture
def bots(monkeypatch):
    """Stands in for the bots, with a known chance of winning each table."""
    model = SimpleNamespace(odds=odds_by_health, rounds=10, calls=[])

    def play_tables(game, tables, seeds, workers):
        model.calls.append((tables, seeds))
        return [[record(table, seed) for seed in seeds] for table in tables]

    def record(table, seed):
        won = Chance(seed).between(0, 1, table.health[0][0].id) < model.odds(table)
        return SimpleNamespace(ending="collected" if won else "wrecked", rounds=model.rounds)

    monkeypatch.setattr(grading, "play_tables", play_tables)
    return model


def graded(level, seed="a", fixed_health=False, **asked):
    return graded_setup(GAME, choose_options(GAME, **asked), seed, level, fixed_health, Workers(1))


@pytest.mark.parametrize("level", LEVELS)
def test_the_search_finds_a_table_whose_true_rate_is_near_the_level(bots, level):
    for seed in "abcd":
        setup = graded(level, seed)
        assert setup.grade.reached
        assert odds_by_health(setup.table) == pytest.approx(LEVELS[level].aim, abs=0.17)


def test_the_code_carries_the_levers_so_no_bot_is_needed_to_open_it(bots):
    setup = graded("hard")
    bots.calls.clear()
    assert setup.table.options.health < 5
    assert open_code(GAME, setup.code).table == setup.table
    assert not bots.calls


def test_a_number_of_health_cards_that_was_asked_for_is_kept_even_if_the_level_is_missed(bots):
    setup = graded("hard", fixed_health=True, health=9)
    assert len(setup.table.health[0]) == 9
    assert not setup.grade.reached
    assert "Could not reach the level 'hard'" in grade_text(setup.grade)


def test_the_rate_comes_from_shuffles_that_the_heats_never_used(bots):
    setup = graded("easy")
    seeds = [seed for _, seeds in bots.calls for seed in seeds]
    assert len(seeds) == len(set(seeds))
    assert ([setup.table], setup.grade.games) in [(tables, len(s)) for tables, s in bots.calls]


def test_long_games_cut_the_search_short(bots):
    def games(rounds):
        bots.odds, bots.rounds, bots.calls = lambda table: 0, rounds, []
        assert not graded("easy").grade.reached
        return sum(len(tables) * len(seeds) for tables, seeds in bots.calls)

    assert games(60) < games(5) <= grading.MOST_GAMES


def test_real_bots_pick_the_same_table_with_any_number_of_jobs_and_the_page_names_the_level(
    tmp_path, monkeypatch
):
    for budget, less in {"_PROBE_GAMES": 2, "_HEATS": ((2, 1),), "_MEASURE": 25}.items():
        monkeypatch.setattr(grading, budget, less)
    rules = "rules: {rows: 3, columns: 3, collectibles: 1, team_collectibles: 1, spares: 1}"
    planets = [tile.id for tile in built_in("spaceships").tiles if tile.role == "collectible"]
    tiles = "\n".join(f"- {{name: {id}, count: 0}}" for id in planets[1:])
    save_game(tmp_path / "mine", more=rules, tiles=tiles)
    command = ("setup", "mine", "--difficulty", "easy", "--seed", "a", "--json", "--jobs")
    alone, together = (run(*command, jobs, cwd=tmp_path).json for jobs in (1, 2))
    assert alone == together
    grade = alone["setups"][0]["difficulty"]
    assert grade["interval"][0] <= grade["win_rate"] <= grade["interval"][1]
    page = Pdf(tmp_path / "output" / "mine" / "setup.pdf").text(1)
    assert "players·easy" in page and "%" not in page
    told = " ".join(run(*command[:-2], cwd=tmp_path).stdout.split())
    assert f"careful bots won {grade['win_rate']:.0%} of {grade['games']} games" in told
    assert "bot result" in told
