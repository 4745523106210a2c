"""Bots know only what their seat knows, and what they remember never changes what they do."""

from functools import reduce
from itertools import product
from random import Random

import pytest

from generator.bots import Memory, make_bot
from generator.bots.graph import look
from generator.bots.repertoire import Repertoire, Turn
from generator.bots.transitions import Answers, Transitions
from generator.chance import Chance
from generator.dealing import deal
from generator.engine.board import Board, Ground, Pose
from generator.engine.grid import COMPASS
from generator.engine.health import handicaps
from generator.engine.lookahead import ways
from generator.engine.play import apply, decision, start
from generator.engine.registers import registers_of
from generator.engine.view import View
from generator.model.cards import VehicleCard
from generator.model.options import choose_options
from generator.model.table import Placed
from generator.playtest import play_game
from tests.support.dealing import GAMES, with_cards
from tests.support.scenario import built_in, card

OPTION_SETS = [
    ("spaceships", 3, ""),
    ("cars", 6, "gps,time,hidden-health"),
    ("flights", 4, "discuss,actions-mixed,collect-reward"),
    ("trains", 2, "actions-public,time,holes"),
]


def with_secrets_shuffled(state, seat, random):
    other = state.copy()
    places = [(other.pile.cards, index) for index in range(len(other.pile.cards) - 1)]
    if not any(other.law(crew, "open_hands") for crew in other.crews):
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
        shown = len(handicaps(other, crew))
        covered = crew.health[shown:]
        crew.health = (*crew.health[:shown], *random.sample(covered, len(covered)))
        random.shuffle(crew.time.cards)
    for pile in other.piles.values():
        random.shuffle(pile.cards)
    other.spares = tuple(random.sample(other.spares, len(other.spares)))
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
    memory = Memory()

    def choose(state, asked, turn):
        return make_bot(bot, Chance(str(turn)), memory).choose(View(state, asked.seat), asked)

    assert changed_choices(game_id, players, options, choose) == 0


def test_that_shuffle_would_catch_a_bot_that_peeks_at_the_row():
    memory = Memory()

    def choose(state, asked, turn):
        seen = View(state, asked.seat)
        pairs = zip(seen.row, state.crews[0].row, strict=True)
        seen.row = [shown and shown._replace(card=slot.card) for shown, slot in pairs]
        return make_bot("careful", Chance(str(turn)), memory).choose(seen, asked)

    assert changed_choices("spaceships", 3, "", choose) > 0


@pytest.mark.parametrize("game_id", ["spaceships", "cars", "trains"])
def test_a_game_goes_the_same_whatever_was_played_before_it(game_id):
    game = built_in(game_id)
    options, memory = choose_options(game, 3), Memory()
    table = deal(game, options, "this")
    other = with_cards(game, "vehicle", "name: Leap, count: 9, do: {warp: twin}")
    play_game(other, deal(game, options, "another"), "1", memory=memory)
    play_game(game, deal(game, options, "a third"), "1", memory=memory)
    memory.forget_maps()
    play_game(game, table, "2", memory=memory)
    assert play_game(game, table, "3", memory=memory).log == play_game(game, table, "3").log


def repertoire_of(game):
    return Repertoire(Transitions(game, registers_of(game)), game, game.deck("vehicle"))


@pytest.mark.parametrize("game_id", GAMES)
def test_remembered_moves_are_the_engines_on_every_map(game_id):
    game, random = built_in(game_id), Random(2)
    table, repertoire = deal(game, choose_options(game), "1"), repertoire_of(game)
    headings = range(0, 360, 360 // game.driving.headings)
    poses = [
        Pose(cell, random.choice(headings), tuple(random.choice(g.values) for g in game.gauges))
        for cell in range(len(table.map))
    ]
    designs = [design for design in game.deck("vehicle") if design.kinds]
    both = designs[0].do + designs[1].do
    designs += [card("do: {warp: start}"), VehicleCard(name="Both", do=both)]
    for _ in range(6):
        tiles = [placed._replace(rotation=random.choice(COMPASS)) for placed in table.map]
        whole = Board.of(game, random.sample(tiles, len(tiles)))
        for board in (whole, whole.cleared(whole.collectibles[0])):
            for pose, design in product(poses, designs):
                move = repertoire.reading(Turn(0)).move(design)
                world = repertoire.registers.posed(repertoire.first_round, pose)
                assert set(remembered(repertoire.transitions, board, world, move)) == {
                    (way.pose, way.damage, way.visited, way.off_road)
                    for way in ways(board, pose, design, 0)
                }
    assert repertoire.transitions.size < 6 * 2 * len(poses) * len(designs) * 0.7


def remembered(transitions, board, world, move):
    registers = transitions.registers
    for result in transitions.results(Answers(transitions, board), world, move):
        after, trail = result.after(world), result.trail
        damage = registers.damage.of(trail) - registers.repairs.of(trail)
        ends = [(registers.pose(after), 0, (), False)]
        if result.onward:
            changed = reduce(lambda board, edit: board.changed(*edit), result.edits, board)
            ends = remembered(transitions, changed, after, result.onward)
        for end, more, also, later in ends:
            yield (
                end,
                damage + more,
                result.visited + also,
                later or registers.off_road.of(trail) > 0,
            )


def test_tiles_that_play_alike_look_alike_unless_a_card_asks_for_a_twin():
    game = built_in("spaceships")
    planets = [Ground.of(Placed(tile)) for tile in game.tiles if tile.heading == 0]
    assert len({look(repertoire_of(game), planet) for planet in planets}) == 1 < len(planets)
    game = with_cards(game, "vehicle", "do: {warp: twin}")
    assert len({look(repertoire_of(game), planet) for planet in planets}) == len(planets)
