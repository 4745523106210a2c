from dataclasses import replace

import pytest

from generator.dealing import deal, fingerprint, good_attempts, lay, lay_fair
from generator.model.options import choose_options
from tests.support.dealing import with_cards
from tests.support.scenario import built_in

CARS = built_in("cars")
EVERYTHING = {"players": 7, "with_": ["time,gps,actions-mixed,holes,discuss,hidden-health"]}


def dealt(game=CARS, seed="a", **asked):
    return deal(game, choose_options(game, **asked), seed)


def changed(game, deck, **fields):
    """With other values on each card of a deck."""
    cards = tuple(card.model_copy(update=fields) for card in game.decks[deck])
    return replace(game, decks={**game.decks, deck: cards})


def test_an_accepted_attempt_is_laid_again_without_the_judge():
    options = choose_options(CARS)
    attempts = good_attempts(CARS, options, "a")
    for attempt, table in (next(attempts), next(attempts)):
        assert lay_fair(CARS, options, "a", attempt) == table


@pytest.mark.parametrize("seed", "abcde")
def test_options_leave_the_map_the_gauges_and_the_first_heading_alone(seed):
    game = built_in("sails")
    plain, full = dealt(game, seed), dealt(game, seed, health=7, **EVERYTHING)
    assert (plain.map, plain.spares, plain.gauges) == (full.map, full.spares, full.gauges)
    assert plain.headings[0] == full.headings[0] != full.headings[1]


def test_health_cards_and_vehicle_counts_leave_the_map_alone():
    other = with_cards(changed(CARS, "vehicle", count=9), "health", "name: new, count: 3")
    assert all(dealt(other, seed).map == dealt(CARS, seed).map for seed in "abcde")


def test_a_new_health_card_leaves_the_others_in_order():
    more = with_cards(CARS, "health", "name: new, count: 8")
    old = [card for card in dealt(more, health=12).health[0] if card.id != "new"]
    assert 0 < len(old) < 12
    assert tuple(old) == dealt(health=len(old)).health[0]


def test_the_order_of_a_file_changes_nothing():
    turned = replace(CARS, decks={name: cards[::-1] for name, cards in CARS.decks.items()})
    options = choose_options(CARS, **EVERYTHING)
    assert dealt(turned, **EVERYTHING) == dealt(**EVERYTHING)
    assert fingerprint(turned, options) == fingerprint(CARS, options)


def test_another_shuffle_changes_only_the_health_cards():
    first, second = (lay(CARS, choose_options(CARS, **EVERYTHING), "a", 0, n) for n in (0, 1))
    assert first.health != second.health
    assert replace(first, health=second.health) == second


def test_teams_get_the_same_handicaps_their_own_time_and_a_start_player_from_their_own_seats():
    for seed in "abcdefgh":
        table = dealt(seed=seed, **EVERYTHING)
        assert [seat % 2 for seat in table.start_players] == [0, 1]
        for decks, size in ((table.health, 5), (table.time, 20)):
            assert [len(deck) for deck in decks] == [size, size]
        assert table.health[0] == table.health[1]
        cards = table.health[0] + table.time[0] + table.time[1]
        assert all(cards.count(card) <= card.count for card in cards)
        assert len(table.actions) == 7


def test_a_card_is_never_dealt_without_what_it_needs():
    game = with_cards(CARS, "health", "name: lost, count: 200, needs: gps")
    assert "lost" not in {card.id for card in dealt(game).health[0]}
    assert "lost" in {card.id for card in dealt(game, with_=["gps"]).health[0]}


def test_without_expansions_their_decks_are_empty():
    assert (dealt().time, dealt().actions) == (((),), ())


def test_the_fingerprint_follows_what_dealing_reads_and_nothing_else():
    def same(game, **asked):
        options = choose_options(CARS, **asked)
        return fingerprint(game, options) == fingerprint(CARS, options)

    assert same(changed(CARS, "tiles", name="Renamed", icon="cat", color="#123456"))
    assert same(changed(CARS, "health", text="Reworded."))
    assert same(with_cards(CARS, "vehicle", "name: new, do: {move: 2}"))
    assert same(with_cards(CARS, "time", "name: new"))
    assert not same(with_cards(CARS, "time", "name: new"), with_=["time"])
    assert not same(with_cards(CARS, "health", "name: new"))
    assert not same(with_cards(CARS, "tiles", "name: new"))
    assert not same(changed(CARS, "tiles", exits=(0, 90, 180, 270)))
    assert not same(changed(CARS, "tiles", blocked=True))
