"""Bots know only what their seat knows, and what they remember never changes what they do."""

from dataclasses import replace
from random import Random

import pytest

from generator.bots import Atlas, Foresight, make_bot
from generator.chance import Chance
from generator.dealing import deal
from generator.engine.board import Board, Pose
from generator.engine.lookahead import effects_of, ways
from generator.engine.play import apply, decision, start
from generator.engine.view import view
from generator.model.lasting import OpenHands
from generator.model.options import choose_options
from generator.playtest import play_game
from tests.support.dealing import GAMES
from tests.support.scenario import built_in

OPTION_SETS = [
    ("spaceships", 3, ""),
    ("cars", 6, "gps,time,hidden-health"),
    ("flights", 4, "discuss,actions-mixed,collect-reward"),
    ("trains", 2, "actions-public,time,holes"),
]


def with_secrets_shuffled(state, seat, random):
    other = state.copy()
    places = [(other.pile.cards, index) for index in range(len(other.pile.cards) - 1)]
    if not any(crew.law(OpenHands) for crew in other.crews):
        hands = [hand for holder, hand in enumerate(other.hands) if holder != seat]
        places += [(hand, index) for hand in hands for index in range(len(hand))]
    slots = [s for c in other.crews for s in c.row if s and not s.face_up and s.player != seat]
    cards = [holder[index] for holder, index in places] + [slot.card for slot in slots]
    random.shuffle(cards)
    for holder, index in places:
        holder[index] = cards.pop()
    for slot in slots:
        slot.card = cards.pop()
    for crew in other.crews:
        shown = len(view(state, crew.seats[0]).crew.handicaps)
        covered = crew.health[shown:]
        crew.health = (*crew.health[:shown], *random.sample(covered, len(covered)))
        random.shuffle(crew.time)
    random.shuffle(other.gps_pile.cards)
    random.shuffle(other.spares)
    other.chance = Chance(str(random.random()))
    return other


def changed_choices(game_id, players, options, choose):
    """Of a game's decisions, how many change when the secrets are shuffled."""
    game, random = built_in(game_id), Random(1)
    table = deal(game, choose_options(game, players, [options]), "secrets")
    state, changed, asked = start(game, table, "secrets"), 0, 0
    while (now := decision(state)) and asked < 120:
        asked += 1
        choice = choose(state, now, asked)
        changed += choose(with_secrets_shuffled(state, now.seat, random), now, asked) != choice
        apply(state, choice)
    assert asked > 10
    return changed


@pytest.mark.parametrize("bot", ["random", "casual", "careful"])
@pytest.mark.parametrize(("game_id", "players", "options"), OPTION_SETS)
def test_shuffling_what_a_seat_cant_know_never_changes_its_choice(game_id, players, options, bot):
    atlas = Atlas()

    def choose(state, asked, turn):
        return make_bot(bot, Chance(str(turn)), atlas).choose(view(state, asked.seat), asked)

    assert changed_choices(game_id, players, options, choose) == 0


def test_that_shuffle_would_catch_a_bot_that_peeks_at_the_row():
    atlas = Atlas()

    def choose(state, asked, turn):
        seen = view(state, asked.seat)
        pairs = zip(seen.crew.row, state.crews[0].row, strict=True)
        row = tuple(shown and shown._replace(card=slot.card) for shown, slot in pairs)
        seen = seen._replace(crew=seen.crew._replace(row=row))
        return make_bot("careful", Chance(str(turn)), atlas).choose(seen, asked)

    assert changed_choices("spaceships", 3, "", choose) > 0


@pytest.mark.parametrize("game_id", ["spaceships", "cars", "trains"])
def test_a_game_goes_the_same_whatever_was_played_before_it(game_id):
    game = built_in(game_id)
    options, foresight = choose_options(game, 3), Foresight()
    table = deal(game, options, "this")
    play_game(game, deal(game, options, "another"), "1", atlas=Atlas(foresight))
    atlas = Atlas(foresight)
    play_game(game, table, "2", atlas=atlas)
    assert play_game(game, table, "3", atlas=atlas).log == play_game(game, table, "3").log


@pytest.mark.parametrize("game_id", GAMES)
def test_remembered_moves_are_the_engines_on_every_map(game_id):
    game, foresight, random = built_in(game_id), Foresight(), Random(2)
    table = deal(game, choose_options(game), "1")
    headings = range(0, 360, 360 // game.driving.headings)
    poses = [
        Pose(cell, random.choice(headings), tuple(random.choice(g.values) for g in game.gauges))
        for cell in range(len(table.map))
    ]
    designs = [card for card in game.deck("vehicle") if card.kinds]
    for _ in range(6):
        table = replace(table, map=tuple(random.sample(table.map, len(table.map))))
        whole = Board.of(game, table.map)
        for board in (whole, whole.cleared(whole.collectibles[0])):
            looks = foresight.looks(board)
            for pose, effects in ((p, effects_of(card)) for p in poses for card in designs):
                move = foresight.move(effects, (0, 5))
                results = foresight.results(board, looks, foresight.number(pose), move)
                assert [(foresight.poses[r[0]], r[2], r[3]) for r in results] == [
                    (way.pose, way.visited, way.off_road)
                    for way in ways(board, pose, effects, (0, 5))
                ]
    assert foresight.size < 6 * 2 * len(poses) * len(designs) * 0.7
