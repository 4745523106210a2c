"""`--show` tells all that a referee needs."""

import re
from collections import Counter
from typing import get_args

import pytest

from generator.dealing import deal
from generator.engine.events import Bookkeeping, Deed, Event
from generator.model.first_game import first_options
from generator.model.options import choose_options
from generator.playtest.games import play_game, record_of
from generator.playtest.story import tell_story
from generator.playtest.watching import watch_game
from tests.support.cli import run
from tests.support.scenario import built_in

DETAILS = {"damage": "edge", "shielded": "edge", "paid": "edge", "gauge": "gear", "figure": "3"}


def watched(game, options, seed, bot="random"):
    table = deal(game, options, seed)
    state, scenes = watch_game(game, table, seed, bot)
    return table, state, scenes


def test_watching_changes_nothing():
    game = built_in("cars", "police")
    table, state, scenes = watched(game, choose_options(game, with_=["gps,time"]), "1")
    assert [scene.event for scene in scenes] == play_game(game, table, "1", "random").log
    assert scenes[-1].health == len(table.health[0]) - state.crews[0].damage


def test_every_kind_of_event_can_be_told():
    game = built_in("cars", "police")
    table, state, scenes = watched(game, choose_options(game), "1")
    scene, card, record = scenes[-1], game.deck("vehicle")[0], record_of(state, table)
    least = len(tell_story(game, table, [], record))
    for kind in (*get_args(Bookkeeping), *get_args(Deed)):
        event = Event(kind, 0, card, scene.event.pose, 0, 0, 1, DETAILS.get(kind, "6"), card)
        assert len(tell_story(game, table, [scene._replace(event=event)], record)) > least, kind


@pytest.mark.parametrize("seed", "123")
def test_the_hands_can_be_followed_from_the_story_alone(seed):
    game = built_in("spaceships")
    table, state, scenes = watched(game, first_options(game, 3), seed)
    hands, checked = {}, 0
    for _, text in tell_story(game, table, scenes, record_of(state, table)):
        if said := re.match(r"Player (\d) (holds|draws|puts) (.*?)( into slot \d)?\.$", text):
            seat, verb, cards = said[1], said[2], Counter(said[3].split(", "))
            if verb == "holds":
                checked += seat in hands
                assert hands.setdefault(seat, cards) == cards
            else:
                hands[seat] = hands[seat] + cards if verb == "draws" else hands[seat] - cards
        elif said := re.search(r"(everyone|player (\d)) discards their hand", text):
            hands |= {seat: Counter() for seat in ([said[2]] if said[2] else hands)}
    assert checked >= 3


def test_it_shows_how_the_tiles_lie_the_decks_the_figures_and_who_chose(tmp_path):
    asked = "playtest", "cars", "--with", "police", "--show", "--bot", "random", "--seed", "1"
    said = run(*asked, cwd=tmp_path).stdout
    for words in ("N E S W", "Health deck, top first: ", "Figures: Police Car on ", "(chosen by"):
        assert words in said
    assert re.search(r"Round 2\. On .* Player \d starts\.", said)
