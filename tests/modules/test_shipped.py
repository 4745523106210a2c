"""What holds for every module that we ship, alone and in pairs."""

import random
from functools import cache
from itertools import combinations

import pytest

from generator.dealing import deal
from generator.engine import play
from generator.loading import built_in_games, modules_on_offer
from generator.model.options import choose_options
from generator.problems import OptionError
from tests.support.cli import run
from tests.support.content import built_in, with_modules
from tests.support.invariants import play_and_check

OFFERS = {name: {it.id: it for it in modules_on_offer(built_in(name))} for name in built_in_games()}
MODULES = [(name, id) for name in OFFERS for id in built_in(name).on_offer]
PAIRS = [(name, *pair) for name, ids in OFFERS.items() for pair in combinations(sorted(ids), 2)]
LARGE = {"uncharted", "fleet"}
EVERYTHING = ("gps", "time", "actions-public", "teams")


@cache
def stacked(name, *ids):
    loaded = with_modules(name, *ids)
    assert loaded.problems == []
    return loaded.game


def reason_against(name, first, second):
    modules = OFFERS[name]
    return modules[first].not_with.get(second) or modules[second].not_with.get(first)


def play_at_random(game, with_, seeds):
    options = choose_options(game, 4, with_, health=9)
    table = deal(game, options, "shipped")
    for seed in range(seeds):
        play_and_check(play.start(game, table, str(seed)), table, random.Random(seed), rounds=8)


def allowed(game):
    refused = {name for module in game.modules for name in module.not_with}
    return [name for name in EVERYTHING if refused.isdisjoint((name, name.partition("-")[0]))]


@pytest.mark.parametrize(("name", "id"), MODULES)
def test_it_validates_strictly_and_prints_on_a_few_sheets(name, id, tmp_path):
    assert run("validate", name, "--with", id, "--strict", "--json").json["problems"] == []
    done = run("sheets", name, "--only", id, "--out", tmp_path)
    assert 1 <= int(done.stdout.split("only.pdf: ")[1].split()[0]) <= (8 if id in LARGE else 4)


@pytest.mark.parametrize(("name", "id"), MODULES)
def test_it_is_wholly_simulated_and_its_chapter_credits_the_designer(name, id):
    game = stacked(name, id)
    pieces = [card for card in game.cards() if card.deck != "tiles" or card.text]
    assert [it.id for it in (*pieces, *game.outline.always) if not it.simulated] == []
    assert game.module(id).text
    assert "Pandaqi" in game.module(id).chapter[1]


@pytest.mark.parametrize(("name", "id"), MODULES)
def test_it_plays_alone_and_refuses_an_option_only_with_a_reason(name, id):
    game = stacked(name, id)
    play_at_random(game, [], seeds=2)
    for option in set(EVERYTHING) - set(allowed(game)):
        with pytest.raises(OptionError, match=f"'{id}' can't go with '.*': .+"):
            choose_options(game, 4, [option])


@pytest.mark.parametrize(("name", "first", "second"), PAIRS)
def test_two_play_together_with_everything_or_are_refused_with_the_reason(name, first, second):
    if reason := reason_against(name, first, second):
        message = run("setup", name, "--with", f"{first},{second}", status=1).stderr
        assert all(words in " ".join(message.split()) for words in (first, second, reason))
    else:
        game = stacked(name, first, second)
        play_at_random(game, allowed(game), seeds=3)


@pytest.mark.parametrize("name", [name for name in OFFERS if len(OFFERS[name]) > 1])
def test_three_pairs_in_four_play_together_and_so_does_each_mix_that_is_suggested(name):
    pairs = list(combinations(OFFERS[name], 2))
    assert sum(not reason_against(name, *pair) for pair in pairs) >= 0.75 * len(pairs)
    mixes = [(id, other) for id, module in OFFERS[name].items() for other in module.good_with]
    assert mixes
    assert [mix for mix in mixes if reason_against(name, *mix)] == []
    orders = [module.order for module in OFFERS[name].values()]
    assert len(set(orders)) == len(orders), "give each module its own `order`"
