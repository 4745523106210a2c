from dataclasses import replace
from random import Random

import pytest

from generator.dealing import deal
from generator.model.options import choose_options
from generator.playtest import Record, Trial, Workers, workers
from generator.playtest.arms import Arm
from generator.playtest.comparing import Change, Contest
from generator.playtest.findings import run_playtest
from generator.playtest.remarks import switched_on
from tests.support.dealing import with_cards
from tests.support.scenario import built_in, card

GAME = built_in("trains")


def compared(after, games=2, bot="casual", before=GAME, **asked):
    options = choose_options(after, 3, health=asked.pop("health", None))
    trial = Trial(after, options, games, "verdict", bot, deal(before, options, "verdict"))
    trial = replace(trial, table=None) if asked.pop("any_map", False) else trial
    return run_playtest(trial, Workers(1), before, **asked).comparisons


def test_a_ruinous_card_is_flagged():
    leaky = with_cards(GAME, "health", "name: leak, do: {damage: 9}")
    (found,) = compared(leaky, 12, "careful", any_map=True, health=10)
    assert found.verdict == "ruinous"
    assert found.measured.delta < 0 and found.interval[1] < 0
    assert found.change.use(found.measured).activity.acted == 12


def test_a_card_that_helps_is_called_easier():
    (found,) = compared(
        with_cards(GAME, "health", "name: armour, while: {shield: 9}"), 12, health=1
    )
    assert found.verdict == "easier" and found.measured.rates[1] == 1 and found.wins_alone


def test_ranking_gives_no_more_games_to_a_card_that_is_settled(monkeypatch):
    def play(batch):
        def game(arm, seed):
            without = arm.card is None
            won = Random(f"{seed} {without}").random() < 0.5 if arm.id == "even" else without
            return Record(0 if won else None, "wrecked", 1, 0, 0, {}, None, {}, frozenset(), {})

        return [[game(arm, seed) for seed in batch.seeds] for arm in batch.arms]

    monkeypatch.setattr(workers, "play_batch", play)
    cards = [card(f"name: {name}, do: {{draw: 1}}", "health") for name in ("doom", "even")]
    trial = Trial(GAME, choose_options(GAME), 300, "1")
    contest = Contest(trial, [Change(None, each) for each in cards], ranking=True)
    with Workers(1).sitting(1) as sitting:
        contest.play(sitting)
    assert [one.measured.games for one in contest.comparisons()] == [40, 300]


def test_a_card_that_never_acts_is_named():
    idle = "name: idle, if: {count: moves, at_least: 99}, do: {damage: 1}"
    (found,) = compared(with_cards(GAME, "health", idle))
    assert found.verdict == "never-acts"
    assert found.change.use(found.measured).activity.dealt == 2


def test_a_card_with_only_text_is_not_measured():
    (found,) = compared(with_cards(GAME, "vehicle", "name: sing, text: Sing a song."))
    assert (found.verdict, found.measured) == ("not-measured", None)
    assert "only text" in found.why_not


def test_a_blank_card_is_not_said_to_have_text():
    (found,) = compared(with_cards(GAME, "vehicle", "name: blank"))
    assert (found.verdict, found.why_not) == ("not-measured", "it has no text and no behaviour")


@pytest.mark.parametrize(
    ("deck", "fields", "option"),
    [
        ("vehicle", "do: {draw: 1}, needs: gps", "gps"),
        ("action", "do: {draw: 1}", "actions"),
        ("gps", "good: ahead, do: {draw: 1}", "gps"),
        ("time", "do: {draw: 1}", "time"),
        ("health", "do: {draw: 1}, needs: teams", "teams"),
        ("tiles", "exits: [east, west], do: {draw: 1}, needs: time", "time"),
    ],
)
def test_the_card_is_dealt_in_every_game_with_the_expansion_that_it_needs(deck, fields, option):
    game = with_cards(GAME, deck, f"name: new, {fields}")
    (found,) = compared(game, 2, "random", any_map=True, health=12)
    assert option in found.measured.second.options
    assert found.change.use(found.measured).activity.dealt == 2
    assert "switched on" in switched_on(found, Trial(game, choose_options(game, 3), 2, ""))[0]


def test_a_changed_card_is_compared_with_the_old_one_on_the_same_seeds():
    first, *others = GAME.decks["vehicle"]
    painted = first.model_copy(update={"color": "#123456"})
    (found,) = compared(replace(GAME, decks={**GAME.decks, "vehicle": (painted, *others)}), 6)
    assert found.change == (first, painted)
    assert found.measured.delta == 0
    assert all(figure.first == figure.second for figure in found.measured.figures)


def test_an_arm_changes_one_card_of_the_deck_and_no_other():
    table = deal(GAME, choose_options(GAME), "1")
    (deck,), new = table.health, card("name: new", "health")
    assert Arm("health", "new", new).table(GAME, table, "1").health == ((new, *deck[1:]),)
    (without,) = Arm("health", deck[2].id, None).table(GAME, table, "1").health
    assert [a == b for a, b in zip(deck, without, strict=True)] == [True, True, False, True, True]
    assert without[2] not in deck


def test_each_card_ranks_the_cards_in_play_hardest_first():
    health = [card(f"name: {n}, count: 2, while: {{no_repairs: true}}", "health") for n in "abc"]
    health += [
        card("name: leak, do: {damage: 5}", "health"),
        card("name: sing, text: La", "health"),
    ]
    vehicle = [design for design in GAME.decks["vehicle"] if design.id in ("steam", "reverse")]
    vehicle += [design for design in GAME.decks["vehicle"] if design.id == "throw-switch"]
    game = replace(GAME, decks={**GAME.decks, "health": tuple(health), "vehicle": tuple(vehicle)})
    ranked = compared(game, 2, before=game, every_card=True, health=6)
    tiles = [tile for tile in game.tiles if tile.role == "plain"]
    assert {one.change.card for one in ranked} == {*health, *vehicle, *tiles}
    deltas = [one.measured.delta for one in ranked if one.measured]
    assert deltas == sorted(deltas) and ranked[-1].verdict == "not-measured"
