"""Fair tables. The lists here were made by reading the cards, and the dealer never sees them."""

from functools import cache

import pytest

from generator.dealing import deal, lay, passed_over
from generator.dealing.handicaps import can_bite, clash
from generator.dealing.tables import reshuffled
from generator.documents.setups.setup import deal_setup, open_code
from generator.model.first_game import first_options
from generator.model.options import choose_options, copies
from tests.support.content import built_in
from tests.support.dealing import GAMES, with_cards

AT_MOST_ONE_OF = [
    "by-the-book back-to-front closing-in middle-seat tailgating elbow-room",
    "control-freak musical-chairs by-the-book",
    "fogged-up lost-signal",
    "short-fuse overloaded overconfidence",
    "hindsight misfire",
    "lead-foot butterfingers",
    "stoked-boiler late-swerve",
    "autopilot stiff-steering",
    "rust strict-timetable tidal-pull",
    "iced-wings thin-air",
]
IDLE = {"sails": {"crossed-wires"}, "trains": {"crossed-wires", "dizzy-spell"}}
ASKED = [
    ({"players": 2}, set()),
    ({"players": 3, "health": 10}, set()),
    ({"players": 5, "with_": ["discuss"]}, {"fogged-up", "lost-signal", "elbow-room"}),
    ({"players": 8, "with_": ["random-start"]}, {"control-freak", "musical-chairs"}),
]


def faults(name, deck, idle):
    ids = {card.id for card in deck}
    clashes = [both for group in AT_MOST_ONE_OF if len(both := ids & set(group.split())) > 1]
    return [*clashes, *ids & (idle | IDLE.get(name, set()))]


@cache
def a_table(name, number):
    game = built_in(name)
    return deal(game, choose_options(game, **ASKED[number][0]), "a")


@pytest.mark.parametrize("name", GAMES)
def test_in_200_tables_no_handicaps_clash_or_are_idle(name):
    for seed in range(200):
        table = reshuffled(built_in(name), a_table(name, seed % 4), str(seed))
        assert len(set(table.health)) == 1
        assert len(set(table.health[0])) == table.options.health
        assert not faults(name, table.health[0], ASKED[seed % 4][1])


def test_the_first_releases_deal_would_fail_that():
    game = built_in("trains")
    decks = [lay(game, choose_options(game), str(seed), 0).health[0] for seed in range(10)]
    assert any(faults("trains", deck, set()) for deck in decks)


@pytest.mark.parametrize("name", GAMES)
def test_every_other_handicap_is_still_dealt(name):
    game = built_in(name)
    decks = [reshuffled(game, a_table(name, 0), str(seed)).health[0] for seed in range(100)]
    never = {card.id for card in set(game.deck("health")).difference(*decks)}
    assert never == IDLE.get(name, set())


@pytest.mark.parametrize("name", GAMES)
def test_the_kits_handicaps_all_go_together(name):
    game = built_in(name)
    for players in (2, 3, 4, 5):
        options = first_options(game, players)
        assert not any(passed_over(game, options, seed, 0) for seed in "abcdefgh")
        assert all(can_bite(game, options, it) for it in copies(game, "health", options))


@pytest.mark.parametrize(
    ("card", "other", "clashes"),
    [
        ("while: {hand_limit: 1}", "cramped-cabin", True),
        ("while: {opening: last}", "closing-in", True),
        ("when: collect, do: {next_round: {order: random}}", "hindsight", True),
        ("if: {gauge: gear, at_least: 2}, do: {set: gear, to: 1}", "speed-camera", True),
        ("if: {gauge: gear, at_most: 2}, do: {damage: 1}", "speed-camera", False),
        ("while: {hand_limit: 1}", "hindsight", False),
    ],
)
def test_a_users_handicap_clashes_by_what_it_does(card, other, clashes):
    game = with_cards(built_in("cars"), "health", f"name: new, {card}")
    cards = {card.id: card for card in game.deck("health")}
    assert clash(game, cards["new"], cards[other]) == clashes


@pytest.mark.parametrize(
    ("card", "bites"),
    [
        ("while: {hand_limit: 3}", False),
        ("while: {hand_limit: 1}", True),
        ("if: {count: turns, at_least: 2}, do: {damage: 1}", False),
        ("if: {count: turns, at_least: 1}, do: {damage: 1}", True),
        ("text: Sit on your hands.", True),
    ],
)
def test_a_users_handicap_is_idle_by_what_it_does(card, bites):
    game = with_cards(built_in("trains"), "health", f"name: new, {card}")
    new = next(card for card in game.deck("health") if card.id == "new")
    assert can_bite(game, choose_options(game), new) == bites


def test_a_deck_that_needs_every_card_has_the_unfair_ones_last():
    game = built_in("trains")
    deck = deal(game, choose_options(game, health=len(game.deck("health"))), "a").health[0]
    assert set(deck) == set(game.deck("health"))
    assert not faults("trains", deck[:12], set())


def test_a_code_keeps_its_handicaps_when_the_cards_that_judged_them_change():
    game = built_in("trains")
    twisty = with_cards(game, "vehicle", "name: new, count: 9, do: {turn: left}")
    setups = [deal_setup(game, choose_options(game), seed) for seed in "abcdefgh"]
    assert any(deal(twisty, it.table.options, it.seed).health != it.table.health for it in setups)
    assert all(open_code(twisty, it.code).table == it.table for it in setups)


def test_wormholes_never_touch():
    game = built_in("spaceships")
    for seed in range(40):
        tiles = deal(game, choose_options(game), str(seed)).map
        cells = [divmod(cell, 5) for cell, it in enumerate(tiles) if it.tile.id == "wormhole"]
        assert not cells or sum(abs(a - b) for a, b in zip(*cells, strict=True)) > 1
