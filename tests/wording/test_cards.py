"""Whole texts. Each single word's own text is pinned by docs/words.md."""

from dataclasses import replace
from itertools import product
from typing import Literal, get_args, get_origin

import pytest

from generator.model.base import Origin
from generator.model.words import Effect, Lasting, vocabulary
from generator.wording import behaviour_text, bonus_text, card_text, penalty_text
from tests.support.content import built_in
from tests.support.wording import card, worded


def plain(deck, keys, game="sails"):
    return worded(deck, keys, game).replace("**", "")


# fmt: off
@pytest.mark.parametrize(("game", "do", "text"), [
    ("cars", "[{move: 2}, {damage: 1}]", "Move 2 tiles forward, then take 1 damage."),
    ("cars", "[{move: 1}, {move: 1}]", "Move 1 tile forward, twice."),
    ("cars", "{move: gear}", "Move forward as many tiles as the gear shows. Below 0, go backward."),
    ("cars", "{move: -1, toward: left}", "Move 1 tile to the right. Keep your heading."),
    ("cars", "{set: gear, to: -1}", "Set the gear to −1."),
    ("cars", "{turn: 270}", "Turn 90° left."),
    ("cars", "{turn: {from: left, to: right}}", "Turn 90° left or right, or not at all."),
    ("spaceships", "{turn: {from: left, to: right}}", "Turn up to 90° left or right."),
    ("spaceships", "{turn: {from: 135, to: 225}}", "Turn around, give or take 45°."),
    ("spaceships", "{turn: {from: -135, to: -45}}", "Turn 45° to 135° left."),
    ("spaceships", "{turn: {from: -180, to: 0}}", "Turn up to 180° left."),
    ("spaceships", "{turn: {from: -45, to: 90}}", "Turn up to 45° left, or up to 90° right."),
    ("sails", "{move: -2, toward: wind}", "Move 2 tiles against the wind. Keep your heading."),
    ("sails", "{shift: wind, by: -1}", "Turn the wind 90° counterclockwise."),
    ("trains", "{shift: switch}", "Flip the switch."),
    ("trains", "{turn: left}", "Turn to the next exit on the left."),
    ("trains", "{move: 1, toward: any}", "Move 1 tile forward or backward."),
    ("trains", "{redraw: own}", "Whoever played this discards their hand and draws a new one."),
    ("cars", "{choose: [{move: 1}, {move: -1}]}", "Move 1 tile forward or backward."),
    ("cars", "{choose: [{shift: gear}, {shift: gear, by: -1}]}", "Raise or lower the gear by 1."),
    ("cars", "{choose: [{move: 1}, {turn: left}, {turn: right}]}",
     "Move 1 tile forward, or turn 90° left or right."),
    ("cars", "{choose: [{move: 1}, []]}", "Move 1 tile forward, or do nothing."),
    ("cars", "[{choose: [{move: 1}, {repair: 1}]}, {turn: left}]",
     "Either move 1 tile forward or repair 1 damage. After that, turn 90° left."),
    ("cars", "[{move: 1, toward: left}, {turn: left}]",
     "Move 1 tile to the left, without turning, then turn 90° left."),
    ("cars", "[{next_round: {hand_limit: 2}}, {move: 1}]",
     "Move 1 tile forward. Next round, your hand limit is 2."),
    ("cars", "{if: {count: turns, at_most: 1}, then: {move: 1}, else: {damage: 1}}",
     "If the car has turned at most once this round, move 1 tile forward; "
     "otherwise, take 1 damage."),
])
def test_effects_are_worded_for_their_game(game, do, text):
    assert plain("vehicle", f"do: {do}", game) == text


@pytest.mark.parametrize(("deck", "keys", "text"), [
    ("health", "do: {damage: 1}", "After each round, take 1 damage."),
    ("health", "when: round-start, do: {turn: left}", "As each round begins, turn 90° left."),
    ("health", "when: collect, do: {turn: around}", "Whenever you take a harbor, turn around."),
    ("health", "if: {count: moves, at_most: 0}, do: {damage: 1}, while: {hand_limit: 2}",
     "Your hand limit is 2. After each round, if the ship has not moved, take 1 damage."),
    ("action", "when: played, do: {show_hands: own}", "Play face up. Show your hand, in silence."),
    ("action", "while: {twice: last}", "For the rest of the round, carry out the last slot twice."),
    ("time", "count: 1", "Nothing happens."),
    ("time", "pay: {time: -3}, do: {repair: 1}",
     "You may discard 3 time cards to repair 1 damage."),
    ("time", "kind: offer, do: {turn: around}", "You may turn around."),
    ("time", "pay: {damage: 1}, while: {hand_limit: 4}",
     "You may take 1 damage. If you do, then this round, your hand limit is 4."),
    ("time", "if: {standing: edge}, pay: {time: -1}, do: {turn: around}",
     "If the ship is on an edge tile, you may discard 1 time card to turn around."),
    ("time", "while: {hidden_pile: true}", "This round, the draw pile lies face down."),
    ("time", "if: {count: damage, at_least: 1}, do: {time: -1}",
     "At the round's end, if you have taken any damage, discard 1 time card."),
    ("time", "do: {move: 1}", "Before or after the round, move 1 tile forward."),
    ("tiles", "do: {damage: 1}", "On entering, take 1 damage."),
    ("tiles", "count: 2, do: {warp: twin}", "On entering, jump to the other Test."),
    ("tiles", "blocked: true", "The ship can't enter. Trying costs 1 damage."),
    ("tiles", "count: 3", ""),
    ("tiles", "when: leave, do: collapse",
     "On leaving, remove this tile from the map. It leaves a hole."),
    ("tiles", "when: stop, do: {repair: 1}",
     "When a card's move ends here, repair 1 damage."),
    ("tiles", "enter_if: {count: collected, at_least: 1}",
     "The ship can enter only if you have a harbor already. Otherwise, trying costs 1 damage."),
    ("time", "kind: rule, when: bump, do: {turn: around}",
     "This round, whenever a step is blocked, turn around."),
    ("vehicle", "do: {for_each: turning, do: {move: 1}}",
     "For each turning card turned up so far this round, move 1 tile forward."),
    ("vehicle", "do: [{if: {facing: north}, then: {turn: around}}, {move: 1}]",
     "If the ship faces north, turn around. Then, in any case, move 1 tile forward."),
])
def test_each_deck_says_when_its_cards_act(deck, keys, text):
    assert plain(deck, keys) == text
# fmt: on


def test_written_text_is_printed_as_it_is():
    assert worded("vehicle", "text: go *on*, do: {move: 1}") == "go *on*"


def test_a_gps_card_words_its_bonus_and_its_penalty_apart():
    gps = card("gps", "bonus: {repair: 1}, penalty: {next_round: {hand_limit: 2}}")
    game = built_in("sails")
    bonus, penalty = "**Repair 1** damage.", "Next round, your **hand limit** is 2."
    assert (bonus_text(game, gps), penalty_text(game, gps)) == (bonus, penalty)
    assert behaviour_text(game, gps) == ""
    assert card_text(game, gps) == f"Good square: {bonus}\nBad square: {penalty}"


def test_a_shared_card_keeps_to_words_that_every_game_has():
    own = card("action", "do: [{rewind: round}, {turn: left}]")
    shared = own.model_copy(update={"origin": Origin(shared=True)})
    assert "train" in card_text(built_in("trains"), own)
    assert card_text(built_in("trains"), shared) == card_text(built_in("cars"), shared)


def test_numbers_come_from_the_rules():
    game = built_in("sails")
    longer = replace(game, rules=game.rules.model_copy(update={"max_slots": 11}))
    assert "3 to 11" in card_text(longer, card("vehicle", "do: speedup"))


def named_values(union):
    for word, kind in vocabulary(union).items():
        annotation = next(iter(kind.model_fields.values())).annotation
        if get_origin(annotation) is Literal and word != "when":
            yield from (f"{{{word}: {value}}}" for value in get_args(annotation))


@pytest.mark.parametrize(("key", "union"), [("do", Effect), ("while", Lasting)])
def test_every_named_value_has_a_sentence_of_its_own_in_every_deck(key, union):
    values = list(named_values(union))
    assert len(values) > 20
    for deck, game in product(["vehicle", "health", "action", "gps", "time"], ["cars", "trains"]):
        texts = [worded(deck, f"{key}: {value}", game) for value in values]
        assert len(set(texts)) == len(values)
        for text in texts:
            assert text.lstrip("*")[0].isupper()
            assert text.endswith(".")
            assert text.count("**") in range(2, 20, 2)


def test_a_rule_for_the_next_round_adds_no_comma_to_a_moment():
    assert plain("health", "when: collect, do: {next_round: {hand_limit: 2}}") == (
        "Whenever you take a harbor, your hand limit is 2 during the next round."
    )
