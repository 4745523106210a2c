"""Captions tell whatever the engine did, a module's things included."""

import re
from typing import get_args

import pytest

from generator.documents.rulebook.happenings import TOLD, happenings
from generator.documents.rulebook.highlights import module_example
from generator.documents.rulebook.kit import Kit
from generator.engine.events import Deed, Event
from tests.support.content import save_module, with_modules
from tests.support.scenario import built_in, scenario

MODULE = """
    gauges: [{id: oil, name: Oil, max: 5, start: 5}]
    figures:
      - {name: Shark, start: box, do: {damage: 1}}
    decks: [{id: omens, name: Omens, keep: 1}]
    always:
      - {name: Leak, when: round-end, do: {shift: oil, by: -1}}
    """


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    omens = "[{name: Crow, text: Caw.}, {name: Comet, text: Look.}]"
    return str(save_module(tmp_path_factory.mktemp("modules") / "deep", MODULE, omens=omens))


def told(module, do):
    decks, figures = {"omens": ["crow", "comet"]}, {"shark": [(1, 2)]}
    table = scenario("spaceships", modules=[module], figures=figures, decks=decks)
    board, before, seen = table.state.board, table.crew.pose, len(table.state.log)
    table.execute(card := table.card(f"name: It, do: {do}"))
    events = [event for event in table.state.log[seen:] if event.kind in TOLD]
    return " ".join(happenings(board, before, events, card))


@pytest.mark.parametrize(
    ("do", "words"),
    [
        (
            "{move: 1}",
            "moves 1 tile north. The spaceship and the Shark meet. You take **1 damage**",
        ),
        ("{send: shark, do: {move: 1, toward: east}}", "The Shark moves 1 tile east."),
        ("[{flip: omens}, {flip: omens}]", "**Comet** is turned up. **Crow** is discarded."),
        ("{lose: true}", "**You lose.**"),
        ("{collapse: ahead}", "tile is removed, and leaves a hole."),
        ("{turn: right}", "point east. **Leak.** The oil goes from 5 to 4."),
        ("{next_round: [{hand_limit: 2}]}", "Its rule will hold next round."),
        ("[{draw: 2}, {redraw: own}]", "Everyone draws 2 cards. One player draws a new hand."),
        ("[{show_hands: all}, {discuss: true}]", "Everyone shows their hand. You may talk."),
        ("{speedup: remove}", "The row loses its last slot."),
        ("[{cancel: next}, {double: last}]", "slot 2 is cancelled. The card in slot 5 will act"),
        ("{remove: shark, on: line}", "The Shark is **hit**, and goes back beside the map."),
        ("{set: oil, to: random}", "The die shows"),
        ("[{this_round: {ignore: shark}}, {move: 1}]", "north. **Leak.**"),
        ("[{this_round: {tow: shark}}, {move: 2}]", "The Shark goes along."),
        ("{reorder: reverse}", "The waiting cards are rearranged."),
    ],
)
def test_each_kind_of_event_has_its_sentence(module, do, words):
    assert words in told(module, do)


def test_every_deed_has_a_sentence_but_those_of_the_expansions_and_those_that_do_nothing():
    untold = {"paid", "gps", "bonus", "penalty", "offer", "action", "blank"}
    assert set(get_args(Deed)) - TOLD == untold
    table = scenario("cars", modules=["police"])
    board, pose, (figure,) = table.state.board, table.crew.pose, table.state.game.outline.figures
    for kind in TOLD - {"gauge", "binds"}:
        event = Event(kind, 0, figure, pose, 0, 0, 0, "6", figure)
        assert re.fullmatch(r"[^{}]+\.\**", next(happenings(board, pose, [event], figure))), kind


def test_a_modules_example_shows_its_own_rule_and_no_rule_twice(module):
    game = built_in("spaceships", module)
    example = module_example(Kit(game, "color"), game.modules[0])
    (step,) = example.steps
    assert example.title == "Deep in play"
    assert step.caption.startswith("**A round ends.** **Leak.** The oil goes from")


@pytest.mark.parametrize(
    ("game", "module", "lessons"),
    [
        ("cars", "taxis", ["is delivered. Reward: ", "is in force."]),
        ("flights", "birds", ["**Horn** is in force.", "The round ends at once."]),
        ("flights", "fuel", ["**Falling** applies, as the fuel is 0."]),
        ("flights", "racing", ["**Repair.** The plane is on the starting tile. You repair"]),
        ("sails", "pirates", ["**Cannon.** The Pirate is **hit**"]),
        ("sails", "slipstreams", ["**Slipstream.** The ship moves"]),
        ("sails", "treasures", ["That earns the", "Two tiles change places"]),
        ("trains", "animals", ["The train and the Cow meet."]),
        ("trains", "directions", ["does the opposite.", "as the direction is :pause: and you"]),
        ("trains", "rails", ["The train doesn't face the way of its tile's arrow. The round"]),
        ("trains", "leaders", ["The Wagon goes along.", "The Wagon is **home**"]),
    ],
)
def test_a_modules_example_shows_what_the_module_is_about(game, module, lessons):
    game = built_in(game, module)
    example = module_example(Kit(game, "color"), game.modules[0])
    captions = " ".join(step.caption for step in example.steps)
    assert [lesson for lesson in lessons if lesson not in captions] == []
    assert "Wildcard" not in captions and "**Track Crew.**" not in captions


@pytest.mark.parametrize(
    ("do", "is_shown"),
    [
        ("[{shift: oil, by: -1}, {turn: right}]", True),
        ("[{shift: oil, by: 1}, {turn: right}]", False),
        ("[{shift: oil, by: -9}, {turn: right}]", False),
        ("[{repair: 20}, {turn: right}]", False),
    ],
)
def test_a_card_that_falls_short_of_its_text_is_no_example(tmp_path, do, is_shown):
    cards = f"[{{name: Valve, count: 6, do: {do}}}]"
    oil = "gauges: [{id: oil, name: Oil, max: 5, start: 5}]"
    game = built_in("sails", str(save_module(tmp_path / "valves", oil, vehicle=cards)))
    assert bool(module_example(Kit(game, "color"), game.modules[0])) == is_shown


@pytest.mark.parametrize(
    ("condition", "told"),
    [
        ("{not: {gauge: oil, at_most: 4}}", "The oil is 5. "),
        ("{all: [{gauge: oil, at_least: 1}, {gauge: oil, at_most: 2}]}", "The oil is 3 or more. "),
        ("{any: [{gauge: oil, at_most: 2}, {gauge: oil, at_least: 4}]}", "The oil is 4 or more. "),
        ("{count: health, at_most: 1}", ""),
    ],
)
def test_a_fork_is_told_by_the_fact_that_settled_it_if_the_scene_has_it(tmp_path, condition, told):
    fork = f"{{if: {condition}, then: {{turn: right}}, else: {{turn: left}}}}"
    oil = "gauges: [{id: oil, name: Oil, max: 5, start: 5}]"
    folder = save_module(
        tmp_path / "valves", oil, vehicle=f"[{{name: Valve, count: 6, do: {fork}}}]"
    )
    game = with_modules("sails", str(folder)).game
    (step,) = module_example(Kit(game, "color"), game.modules[0]).steps
    assert step.caption.startswith(f"**Valve.** {told}The ship turns")
