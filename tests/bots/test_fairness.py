"""Bots know only what their seat knows, and what they remember never changes what they do."""

from dataclasses import replace
from functools import reduce
from itertools import product
from random import Random

import pytest

from generator.bots import Atlas, Foresight, make_bot
from generator.bots.looks import Answers, Legend
from generator.bots.trail import FIELD, REPAIRS
from generator.chance import Chance
from generator.dealing import deal
from generator.engine.board import COMPASS, Board, Pose
from generator.engine.lookahead import effects_of, ways
from generator.engine.play import apply, decision, start
from generator.engine.view import view
from generator.model.cards import VehicleCard
from generator.model.effects import Warp
from generator.model.lasting import OpenHands
from generator.model.options import choose_options
from generator.model.table import Placed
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
    play_game(game, deal(game, options, "a third"), "1", atlas=atlas)
    atlas.forget_maps()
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
    designs = [effects_of(card) for card in game.deck("vehicle") if card.kinds]
    designs += [(Warp(warp="start"),), designs[0] + designs[1]]
    for _ in range(6):
        tiles = [placed._replace(rotation=random.choice(COMPASS)) for placed in table.map]
        whole = Board.of(game, random.sample(tiles, len(tiles)))
        for board in (whole, whole.cleared(whole.collectibles[0])):
            for pose, effects in product(poses, designs):
                move = foresight.move(effects, (0, 5))
                assert set(remembered(foresight, board, foresight.number(pose), move)) == {
                    (way.pose, way.damage, way.visited, way.off_road)
                    for way in ways(board, pose, effects, (0, 5))
                }
    assert foresight.size < 6 * 2 * len(poses) * len(designs) * 0.7


def remembered(foresight, board, pose, move):
    answers = Answers(foresight.legend, board, foresight.legend.looks(board))
    for after, trail, visited, off_road, onward in foresight.results(answers, pose, move):
        damage = (trail & FIELD) - (trail >> REPAIRS & FIELD)
        ends = [(foresight.poses[after], 0, (), False)]
        if onward:
            ends = remembered(foresight, reduce(Board.cleared, visited, board), after, onward)
        for end, more, also, later in ends:
            yield end, damage + more, visited + also, off_road or later


def test_tiles_that_play_alike_look_alike_unless_a_card_asks_for_a_twin():
    game = built_in("spaceships")
    planets = [Placed(tile) for tile in game.tiles if tile.heading == 0]
    assert len(set(Legend().looks(Board.of(game, planets)))) == 1 < len(planets)
    jump = VehicleCard.model_validate({"name": "Jump", "do": {"warp": "twin"}})
    game = replace(game, decks={**game.decks, "vehicle": (jump,)})
    assert len(set(Legend().looks(Board.of(game, planets)))) == len(planets)
