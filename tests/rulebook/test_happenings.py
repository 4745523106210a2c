"""Captions tell whatever the engine did, a module's things included."""

import re
from typing import get_args

import pytest

from generator.documents.rulebook.happenings import TOLD, happenings
from generator.documents.rulebook.highlights import module_example
from generator.documents.rulebook.kit import Kit
from generator.engine.events import Deed, Event
from tests.support.content import save_module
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
