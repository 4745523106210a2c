"""The decks that we ship are as large and as varied as the game asks."""

from collections import Counter

import pytest

from generator.drawing.icons import icon_names
from generator.loading import built_in_games
from generator.model.cards import NEIGHBOURS
from generator.wording import card_text
from tests.support.content import built_in


def shared(deck):
    return [card for card in built_in("spaceships").deck(deck) if card.origin.shared]


def test_the_shared_vehicle_cards():
    counts = {card.id: card.count for card in shared("vehicle")}
    assert counts == {"discuss": 5, "wildcard": 5, "speedup": 6}


def test_there_are_enough_health_and_action_cards():
    assert len(shared("health")) >= 26
    assert len(shared("action")) >= 25
    assert sum(card.when == "played" for card in shared("action")) >= 6


def test_gps_patterns_all_differ_and_favour_no_direction():
    cards = shared("gps")
    assert len({(frozenset(c.good), frozenset(c.bad)) for c in cards}) == len(cards) >= 30
    assert sum(card.lasts_into_next_round for card in cards) >= len(cards) / 3
    for color in ("good", "bad"):
        assert all(2 <= len(getattr(card, color)) <= 4 for card in cards)
        spread = Counter((s.ahead, s.right) for card in cards for s in getattr(card, color))
        assert spread.keys() == set(NEIGHBOURS.values())
        assert max(spread.values()) - min(spread.values()) <= 1


def test_the_time_deck_serves_two_teams_with_every_kind():
    cards = shared("time")
    kinds = Counter(card.kind for card in cards)
    assert len(cards) >= 42
    assert sum(not card.needs for card in cards) >= 40
    assert kinds["blank"] <= 10
    assert min(kinds["offer"], kinds["rule"], kinds["event"]) >= 7


@pytest.mark.parametrize("name", built_in_games())
def test_every_card_runs_is_worded_and_is_unlike_the_rest_of_its_deck(name):
    game = built_in(name)
    cards = [card for card in game.cards() if card.deck != "tiles"]
    assert all(card.simulated and card.text is None for card in cards)
    assert [card.id for card in cards if card.icon not in icon_names()] == []
    texts = Counter((card.deck, card_text(game, card)) for card in cards if card.deck != "gps")
    assert [text for (_, text), n in texts.items() if n > 1] == ["Nothing happens."]
    assert max(Counter(card.id for card in game.cards()).values()) == 1
    assert sum(not card.origin.shared for card in game.deck("health")) >= 5


def test_shared_cards_read_the_same_in_every_game():
    games = [built_in(name) for name in built_in_games()]
    texts = {tuple(card_text(g, card) for card in g.cards() if card.origin.shared) for g in games}
    assert len(texts) == 1
