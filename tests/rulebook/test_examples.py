"""Examples are found in the content and played by the engine."""

from dataclasses import replace

import pytest

from generator.documents.rulebook.examples import missing_examples
from generator.documents.rulebook.replay import Instruction, Stage, replay
from generator.engine.board import Board
from generator.engine.lookahead import ways
from generator.jobs.rulebook import make_rulebook
from generator.loading import built_in_games
from generator.model.options import choose_options
from generator.model.paper import Page
from generator.problems import ContentError
from tests.support.dealing import variant
from tests.support.rulebook import book_of, chapters, examples_of
from tests.support.scenario import built_in, card

TURNS = ["name: Port, count: 10, do: {turn: left}", "name: Starboard, count: 10, do: {turn: right}"]


@pytest.fixture(params=built_in_games())
def game(request):
    return built_in(request.param)


def test_each_of_our_games_has_every_example(game):
    assert missing_examples(game, examples_of(game)) == []


def test_the_whole_round_fills_every_slot_from_the_table_of_the_setup_picture(game):
    examples = examples_of(game)
    played, table = examples.round, examples.table
    assert played.table == table
    assert played.beats[0].before[:2] == (table.start_cell, table.headings[0])
    assert [beat.slot for beat in played.beats] == list(range(game.rules.slots))
    assert played.next_start_player == played.beats[0].player
    board = Board.of(game, table.map)
    for beat in played.beats:
        possible = ways(board, beat.before, beat.card, beat.slot)
        assert beat.after != beat.before and beat.after in [way.pose for way in possible]


def test_each_example_shows_its_point(game):
    examples = examples_of(game)
    (visit,) = examples.visit.of("collect")
    assert visit.other.role == "collectible"
    assert game.driving.is_spare(examples.visit.map_after[visit.amount].tile)
    assert len(examples.damage.replay.of("damage")) == 1
    slots = game.rules.slots
    assert [len(played.of("turn-up")) for played in examples.speedup] == [slots + 1, slots - 1]
    hurt = [(event.crew, event.detail) for event in examples.collision.of("damage")]
    assert sorted(hurt) == [(0, "collision"), (1, "collision")]
    assert examples.gps.of("bonus") and not examples.gps.of("penalty")


@pytest.mark.parametrize(
    ("game_id", "harm", "told"),
    [
        ("spaceships", "heading", "but the arrow of"),
        ("cars", "off-road", "No road joins those tiles"),
        ("sails", "heading", "but the arrow of"),
        ("flights", "height", "too low for"),
        ("trains", "track", "the track ends"),
    ],
)
def test_the_damage_is_one_of_the_games_own(game_id, harm, told):
    game = built_in(game_id)
    played, aim = examples_of(game).damage
    assert played.of("damage")[0].detail == harm
    here = played.beats[0].before.cell
    assert Board.of(game, played.table.map).distance(here, aim) == 1, "both are in the picture"
    assert told in book_of(game).examples["damage"].steps[0].caption


def hurt_by(damage):
    game = variant("sails", driving={"crash_damage": damage})
    _, *steps = book_of(game).examples["damage"].steps
    return [card.name for card in examples_of(game).damage.replay.table.health[0]], steps


def test_a_double_damage_removes_two_cards_and_names_both_new_handicaps():
    (first, second, third, *_), (removing, uncovering) = hurt_by(2)
    assert f"Remove the top 2 health cards, {first} and {second}," in removing.caption
    assert f"**{second}** and **{third}** are uncovered" in uncovering.caption
    assert uncovering.figure.alt.startswith("2 lost cards")


def test_a_damage_that_empties_the_deck_loses():
    _, (removing,) = hurt_by(9)
    assert "5 damage" in removing.caption and "you lose" in removing.caption


def test_the_switch_and_not_a_player_decides_the_visit_on_rails():
    game = built_in("trains")
    assert [beat.chooser for beat in examples_of(game).visit.beats] == [None, None]
    _, visiting, _ = book_of(game).examples["visit"].steps
    assert "The switch picks the :plus-thick: exit" in visiting.caption


def test_changing_a_card_changes_the_example():
    def captions(reach):
        game = variant("cars", vehicle=[f"name: Leap, count: 20, do: {{move: {reach}}}", *TURNS])
        return " ".join(step.caption for step in book_of(game).examples["round"].steps)

    short, long = captions(1), captions(2)
    assert "**Leap.** The car moves 1 tile" in short and "2 tiles" not in short
    assert "**Leap.** The car moves 2 tiles" in long and "1 tile" not in long


def test_a_plan_that_the_engine_does_not_follow_is_no_example():
    game = built_in("cars")
    table = examples_of(game).table
    before, turn = examples_of(game).round.beats[0].before, card("do: {turn: right}")

    def ends_at(angle):
        planned = before._replace(heading=(before.heading + angle) % 360)
        return replay(Stage(game, table, [Instruction(turn, planned)]), lambda played: True)

    assert ends_at(90) and not ends_at(-90)


def without_speedup(built_in_game):
    game = built_in("spaceships")
    kept = tuple(design for design in game.decks["vehicle"] if design.id != "speedup")
    return replace(game, decks={**game.decks, "vehicle": kept}, built_in=built_in_game)


def test_an_example_that_lost_its_point_fails_the_build_of_one_of_our_games():
    game = without_speedup(built_in_game=True)
    with pytest.raises(ContentError, match="no example of Speedup"):
        make_rulebook(game, choose_options(game), Page())


def test_anyone_elses_book_goes_without_it_and_warns():
    game = without_speedup(built_in_game=False)
    (problem,) = missing_examples(game, examples_of(game))
    assert (problem.code, problem.severity) == ("no-example", "warning")
    book = chapters(game)
    assert "Example" not in book["cards"] and "Example: A whole round" in book["round"]


@pytest.mark.parametrize(
    "changes",
    [
        {"rules": {"health": 1}},
        {"rules": {"hand": 1, "max_players": 2, "players": 2, "min_team_players": 4}},
        {"rules": {"slots": 1, "min_slots": 1, "max_slots": 1}},
        {"rules": {"collision_damage": 9}, "driving": {"edge": "wrap", "edge_damage": 9}},
        {"health": ["count: 12, while: {blind: every-turn}"]},
        {"vehicle": ["count: 40, do: [{move: 1, toward: any}, {turn: any}]"]},
        {"vehicle": TURNS},
    ],
    ids=str,
)
def test_odd_rules_cost_an_example_at_worst(changes):
    game = replace(variant("cars", **changes), built_in=False)
    shown = sum(text.count("Example: ") for text in chapters(game).values())
    assert shown + len(missing_examples(game, examples_of(game))) == 6
