"""What holds in any game, played at random with any options."""

import random
from dataclasses import replace
from typing import get_args

import pytest

from generator.core.operations import Op
from generator.dealing import deal
from generator.engine import play
from generator.engine.choices import Choice
from generator.engine.events import Deed
from generator.engine.lookahead import ways
from generator.engine.machine import AT_TABLE, IN_WORLD
from generator.model.cards import HealthCard
from generator.model.options import OPTIONS, choose_options
from generator.problems import OptionError
from tests.support.invariants import play_and_check, playing
from tests.support.scenario import Scenario, all_that_it_sees, built_in

GAMES = ["spaceships", "cars", "sails", "flights", "trains"]


def random_options(game, chance):
    while True:
        names = chance.sample(list(OPTIONS), chance.randint(0, 9))
        try:
            health = chance.randint(1, 9)
            return choose_options(game, chance.randint(2, 10), names[1:], names[:1], health)
        except OptionError:
            continue


def random_game(game_id, seed):
    game, chance = built_in(game_id), random.Random(seed)
    table = deal(game, random_options(game, chance), str(seed))
    return play.start(game, table, str(seed)), table, chance


@pytest.mark.parametrize("game_id", GAMES)
def test_no_card_is_lost_bounds_hold_and_there_is_always_a_choice(game_id):
    for seed in range(25):
        state, table, chance = random_game(game_id, seed)
        play_and_check(state, table, chance)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(game_id):
    state, _, chance = random_game(game_id, 3)
    snapshots = [state.copy() for _ in playing(state, chance, rounds=2)]
    for snapshot in snapshots[::7]:
        twin, before = snapshot.copy(), list(snapshot.log)
        list(playing(twin, random.Random(1), rounds=3))
        assert snapshot.log == before
        list(playing(snapshot, random.Random(1), rounds=3))
        assert snapshot.log == twin.log != before


@pytest.mark.parametrize("game_id", GAMES)
def test_a_view_is_the_same_however_the_hidden_cards_lie(game_id):
    game = built_in(game_id)
    options = choose_options(game, 3, ["discuss", "gps", "time"], ["speedup"])
    state, chance = play.start(game, deal(game, options, "1"), "1"), random.Random(1)
    for decision in playing(state, chance, rounds=3):
        other, crew = state.copy(), state.crews[0]
        for pile in (other.pile.cards, other.piles["gps"].cards, other.crews[0].time.cards):
            chance.shuffle(pile)
        for slot in other.crews[0].row:
            if slot and not slot.face_up and slot.player != decision.seat:
                slot.card = chance.choice(state.designs)
        other.crews[0].health = (*crew.health[: crew.damage + 1], *crew.health[: crew.damage : -1])
        assert all_that_it_sees(other, decision.seat) == all_that_it_sees(state, decision.seat)


@pytest.mark.parametrize("game_id", GAMES)
def test_looking_ahead_foresees_what_playing_does(game_id):
    game, chance = built_in(game_id), random.Random(1)
    own = [card for card in game.deck("vehicle") if card.kinds]
    bare = [HealthCard(name="Bare")] * 99
    for seed in range(3):
        dealt = replace(deal(game, choose_options(game), str(seed)), health=(tuple(bare),))
        table = Scenario(play.start(game, dealt, "1"))
        while not table.outcome and table.round < 40:
            card, damage, collected = chance.choice(own), table.damage, table.collected
            foreseen = ways(table.state.board, table.crew.pose, card, 0)
            table.execute(card)
            while table.decision and table.decision.question != "play":
                table.choose(chance.choice(table.options))
            if table.collected == collected:  # After a visit, the spare's rotation can matter.
                result = (table.crew.pose, table.damage - damage, ())
                assert result in [(w.pose, w.damage + w.off_road, w.visited) for w in foreseen]
            else:
                assert any(way.visited for way in foreseen)


def test_every_operation_and_answer_has_a_handler():
    assert {*get_args(Op), *get_args(Choice)} <= {*IN_WORLD, *AT_TABLE}


def takes_effect(game, card):
    """Deal the card for sure, with what it needs, and play until it is seen to do something."""
    extra = {"action": ["actions-mixed"], "gps": ["gps"], "time": ["time"]}.get(card.deck, [])
    needs = ["actions-public" if need == "actions" else need for need in card.needs]
    options = choose_options(game, 4, extra + needs, health=9)
    for seed in range(100):
        table = deal(game, options, str(seed % 40))
        if card.deck == "action":
            table = replace(table, actions=(card,))
        elif card.deck in ("health", "time"):
            rest = (card,) * 19 if card.deck == "time" else table.health[0][1:]
            table = replace(table, **{card.deck: ((card, *rest),)})
        state = play.start(game, table, str(seed), on_top=card)
        for _ in playing(state, random.Random(seed), rounds=2 if seed < 10 else 12):
            pass
        if any(event.card is card and event.kind in get_args(Deed) for event in state.log):
            return True
    return False


@pytest.mark.parametrize("game_id", GAMES)
def test_every_shipped_card_is_seen_to_take_effect(game_id):
    game = built_in(game_id)
    cards = [card for card in game.cards() if card.deck != "tiles" or card.do]
    # A shared card is the same card in every game: each game tries a fifth of them.
    share = GAMES.index(game_id)
    shared = [card for card in cards if card.origin.shared][share :: len(GAMES)]
    own = [card for card in cards if not card.origin.shared]
    assert all(card.simulated for card in cards)
    assert [card.id for card in own + shared if not takes_effect(game, card)] == []
