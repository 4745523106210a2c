"""Each check on a single card: one card that sets it off, and a near twin that doesn't."""

# ruff: noqa: E501

from typing import NamedTuple

import pytest

from generator.checks import check
from generator.loading import load
from tests.support.words import WILDLIFE


class Case(NamedTuple):
    code: str
    deck: str
    bad: str
    good: str
    at: str
    """What the problem points at, in the bad card's line."""
    severity: str = "error"


W = "warning"
BONUS, PENALTY = "bonus: {repair: 1}", "penalty: {damage: 1}"
# fmt: off
CASES = {
    "spaceships": [
        Case("unknown-gauge", "vehicle", "do: {shift: gear}", "do: {move: 1}", "gear"),
        Case("unknown-gauge", "vehicle", "do: {choose: [{move: 1}, [{turn: 45}, {move: gear}]]}", "do: {choose: [{move: 1}, {turn: 45}]}", "gear"),
        Case("unknown-gauge", "health", "do: {if: {gauge: gear, at_most: 1}, then: {move: 1}}", "do: {if: {twins: true}, then: {move: 1}}", "gear"),
        Case("unknown-direction", "vehicle", "do: {move: 1, toward: lefy}", "do: {move: 1, toward: left}", "lefy"),
        Case("missing-needs", "action", "do: {time: 2}", "needs: time, do: {time: 2}", "2"),
        Case("missing-needs", "time", "pay: {time: -1}, do: {gps: bonus}", "needs: gps, pay: {time: -1}, do: {gps: bonus}", "bonus"),
        Case("bad-when", "health", "when: played, do: {move: 1}", "when: collect, do: {move: 1}", "played"),
        Case("bad-when", "time", "when: collect, do: {move: 1}", "kind: rule, when: collect, do: {move: 1}", "collect"),
        Case("never-acts", "health", "when: collect, while: {hand_limit: 2}", "while: {hand_limit: 2}", "collect", W),
        Case("if-without-do", "health", "if: {twins: true}", "if: {twins: true}, do: {damage: 1}", "{twins"),
        Case("wrong-kind", "time", "kind: blank, do: {move: 1}", "kind: blank", "blank"),
        Case("wrong-kind", "time", "kind: event, pay: {damage: 1}, do: {move: 1}", "pay: {damage: 1}, do: {move: 1}", "{damage"),
        Case("wrong-kind", "time", "pay: {damage: 1}", "pay: {damage: 1}, while: {shield: 1}", "{damage"),
        Case("wrong-kind", "time", "kind: event, while: {shield: 1}", "kind: rule, while: {shield: 1}", "{shield"),
        Case("wrong-deck", "vehicle", "while: {hand_limit: 2}", "while: {shield: 2}", "2"),
        Case("wrong-deck", "action", "while: {fill: apart}", "when: played, while: {fill: apart}", "apart"),
        Case("wrong-deck", "action", "when: played, while: {row_length: 4}", "do: {next_round: {row_length: 4}}", "4"),
        Case("wrong-deck", "tiles", "while: {shield: 1}", "do: {repair: 1}", "{shield"),
        Case("wrong-deck", "tiles", "do: {this_round: {hand_limit: 2}}", "do: [{draw: 2}, {this_round: {shield: 2}}]", "2"),
        Case("bad-slots", "health", "while: {row_length: 9}", "while: {row_length: 8}", "9"),
        Case("bad-slots", "health", "while: {row_length: 2}", "while: {row_length: 3}", "2"),
        Case("bad-slots", "health", "while: {extra_slots: 6}", "while: {extra_slots: 5}", "6"),
        Case("bad-slots", "health", "while: {skip: 9}", "while: {skip: 8}", "9"),
        Case("bad-slots", "action", "do: {next_round: {forbid: moving, slots: 9}}", "do: {next_round: {forbid: moving, slots: 8}}", "9"),
        Case("bad-heading", "vehicle", "do: {turn: 30}", "do: {turn: 45}", "30"),
        Case("bad-arc", "vehicle", "do: {turn: {from: 135, to: -135}}", "do: {turn: {from: 135, to: 225}}", "{from", W),
        Case("never-true", "health", "if: {count: moves, at_least: 3, at_most: 2}, do: {damage: 1}", "if: {count: moves, at_least: 2, at_most: 2}, do: {damage: 1}", "moves"),
        Case("never-true", "health", "if: {slot: odd}, do: {damage: 1}", "if: {standing: edge}, do: {damage: 1}", "odd"),
        Case("never-acts", "health", "do: {swap: any}", "when: collect, do: {swap: any}", "any"),
        Case("never-acts", "time", "do: {cancel: next}", "do: {move: 1}", "next"),
        Case("never-acts", "action", "when: played, do: {repeat: first}", "do: {repeat: first}", "first"),
        Case("never-acts", "health", "when: round-start, if: {count: turns, at_least: 1}, do: {damage: 1}", "if: {count: turns, at_least: 1}, do: {damage: 1}", "turns"),
        Case("never-acts", "gps", "good: ahead, bonus: {gps: no-penalty}", f"good: ahead, {BONUS}", "no-penalty"),
        Case("never-acts", "time", "needs: gps, kind: offer, do: {gps: redraw}", "needs: gps, kind: offer, do: {gps: bonus}", "redraw"),
        Case("never-acts", "vehicle", "do: {move: 0}", "do: {move: -1}", "0", W),
        Case("never-acts", "vehicle", "do: {move: 1, any_height: true}", "do: {move: 1}", "true", W),
        Case("ruinous", "health", "while: {skip: all}", "while: {skip: odd}", "all", W),
        Case("ruinous", "health", "while: {forbid: moving}", "while: {forbid: moving, slots: 1}", "moving", W),
        Case("no-square", "gps", BONUS, f"good: left, {BONUS}", "{repair"),
        Case("no-square", "gps", f"good: left, {BONUS}, {PENALTY}", f"bad: left, {PENALTY}", "{damage"),
        Case("never-acts", "gps", "good: left", "good: left, text: Cheer.", "left", W),
        Case("good-and-bad", "gps", f"good: left, bad: [ahead, {{right: -1}}], {BONUS}, {PENALTY}", f"good: left, bad: right, {BONUS}, {PENALTY}", "{right"),
        Case("good-and-bad", "gps", f"good: behind, bad: [{{ahead: 4}}], {BONUS}, {PENALTY}", f"good: behind, bad: [{{ahead: 3}}], {BONUS}, {PENALTY}", "{ahead"),
        Case("repeated-square", "gps", f"good: [ahead, {{ahead: 1}}], {BONUS}", f"good: [ahead, {{ahead: 2}}], {BONUS}", "{ahead", W),
        Case("unreachable-square", "gps", f"good: [{{ahead: 5}}], {BONUS}", f"good: [{{ahead: 4}}], {BONUS}", "{ahead"),
        Case("no-arrow", "tiles", "do: {move: 1, toward: arrow}", "heading: east, do: {move: 1, toward: arrow}", "arrow"),
        Case("no-twin", "tiles", "do: {warp: twin}", "count: 2, do: {warp: twin}", "twin"),
        Case("never-acts", "tiles", "height: 2", "height: 0", "2", W),
        Case("never-acts", "tiles", "exits: north", "heading: north", "north", W),
        Case("text-contradicts", "vehicle", "text: Move **3** tiles., do: {move: 2}", "text: Remove 1 token and rotate 1 tile. Move **2** tiles., do: {move: -2}", "Move", W),
        Case("text-contradicts", "vehicle", "text: Take two damage., do: {damage: 1}", "text: Take two damage., do: [{damage: 1}, {damage: 1}]", "Take", W),
        Case("text-contradicts", "action", "text: Repair 1 damage and take 1 damage., do: [{repair: 2}, {damage: 1}]", "text: Repair 2 damage and take 1 damage., do: [{repair: 2}, {damage: 1}]", "Repair", W),
        Case("text-contradicts", "health", "text: Your hand limit is 4., while: {hand_limit: 2}", "text: Apollo 13 sets your hand limit to 2., while: {hand_limit: 2}", "Your", W),
        Case("text-contradicts", "vehicle", "text: Turn 90° left., do: {turn: -45}", "text: Turn 90° left., do: {turn: left}", "Turn", W),
    ],
    "sails": [
        Case("out-of-range", "vehicle", "do: {set: wind, to: 4}", "do: {set: wind, to: 3}", "4"),
        Case("never-true", "vehicle", "if: {gauge: wind, at_least: 4}, do: {move: 1}", "if: {gauge: wind, at_least: 3}, do: {move: 1}", "wind"),
        Case("wrong-gauge", "vehicle", "do: {move: wind}", "do: {move: wind-strength}", "wind"),
        Case("unknown-direction", "vehicle", "do: {move: 1, toward: wind-strength}", "do: {move: 1, toward: wind}", "wind"),
        Case("bad-heading", "vehicle", "do: {turn: {from: 0, to: 45}}", "do: {turn: {from: 0, to: 90}}", "{from"),
        Case("bad-heading", "tiles", "heading: north-east", "heading: east", "north-east"),
        Case("unreachable-tile", "tiles", "role: collectible, blocked: true", "blocked: true", "true"),
        Case("wrong-deck", "tiles", "role: start, needs: teams", "needs: teams", "teams"),
    ],
    "wildlife": [
        Case("unknown-place", "vehicle", "do: {warp: curent}", "do: {warp: current}", "curent"),
        Case("unknown-place", "vehicle", "do: {place: gull, on: rim}", "do: {place: gull, on: edge}", "rim"),
        Case("unknown-place", "health", "if: {not: {near: whale}}, do: {damage: 1}", "if: {not: {near: shark}}, do: {damage: 1}", "whale"),
        Case("unknown-place", "health", "while: {ignore: edge}", "while: {ignore: all}", "edge"),
        Case("unknown-place", "health", "if: {on_map: ahead}, do: {damage: 1}", "if: {on_map: hole}, do: {damage: 1}", "ahead"),
        Case("unknown-direction", "vehicle", "do: {glide: wnd}", "do: {glide: shark}", "wnd"),
        Case("unknown-figure", "vehicle", "do: {send: current, do: {move: 1}}", "do: {send: gull, do: {move: 1}}", "current"),
        Case("unknown-figure", "vehicle", "do: {remove: this}", "do: {send: gull, do: {remove: this}}", "this"),
        Case("unknown-figure", "vehicle", "do: {place: this}", "do: {place: gull}", "this"),
        Case("unknown-deck", "vehicle", "do: {flip: gps}", "do: {flip: cargo}", "gps"),
        Case("unknown-deck", "vehicle", "do: {discard: hand}", "do: {redraw: own}", "hand"),
        Case("unknown-deck", "tiles", "enter_if: {holding: key}", "enter_if: {holding: cargo}", "key"),
        Case("wrong-deck", "vehicle", "do: {discard: this}", "do: {discard: cargo}", "this"),
        Case("wrong-deck", "vehicle", "do: {send: gull, do: {rewind: round}}", "do: {rewind: round}", "round"),
        Case("unknown-card", "vehicle", "do: {for_each: Sale, do: {move: 1}}", "do: {for_each: SAIL, do: {move: 1}}", "Sale"),
        Case("unknown-card", "health", "while: {void: Crate}", "while: {void: Oars}", "Crate"),
        Case("unknown-gauge", "vehicle", "do: {times: gear, do: {move: 1}}", "do: {times: wind-strength, do: {move: 1}}", "gear"),
        Case("wrong-gauge", "vehicle", "do: {times: wind, do: {move: 1}}", "do: {times: 2, do: {move: 1}}", "wind"),
        Case("never-acts", "vehicle", "do: {slide: true}", "while: {when: step, do: {slide: true}}", "true"),
        Case("never-acts", "vehicle", "do: {move: 1, toward: vehicle}", "do: {send: shark, do: {move: 1, toward: vehicle}}", "vehicle}", W),
        Case("never-acts", "vehicle", "do: {warp: here}", "do: {warp: mirror}", "here", W),
        Case("never-acts", "vehicle", "do: {collapse: collectible}", "do: {collapse: ahead}", "collectible", W),
        Case("never-acts", "health", "do: {end_round: true}", "when: bump, do: {end_round: true}", "true"),
        Case("never-acts", "health", "when: round-start, do: {for_each: Sail, do: {move: 1}}", "do: {for_each: Sail, do: {move: 1}}", "Sail"),
        Case("never-acts", "action", "while: {when: round-start, do: {move: 1}}", "do: {next_round: {when: round-start, do: {move: 1}}}", "round-start"),
        Case("never-acts", "health", "while: {extra_hand: 0}", "while: {extra_hand: -1}", "0", W),
        Case("never-true", "health", "if: {holding: cargo, at_least: 2, at_most: 1}, do: {move: 1}", "if: {holding: cargo, at_most: 1}, do: {move: 1}", "cargo"),
        Case("bad-when", "tiles", "when: collect, do: {move: 1}", "when: leave, do: collapse", "collect"),
    ],
    "flights": [
        Case("unreachable-tile", "tiles", "role: collectible, height: 9", "role: collectible, height: 3", "9"),
        Case("never-acts", "vehicle", "do: {rotate: near}", "do: {move: 1, any_height: true}", "near", W),
        Case("never-acts", "vehicle", "do: {move: 1, toward: arrow}", "do: {move: 1, toward: any}", "arrow", W),
    ],
    "trains": [
        Case("bad-exits", "tiles", "exits: [north, north]", "exits: [north, south]", "[north"),
        Case("bad-sign", "tiles", "exits: north, signs: {west: 1}", "exits: west, signs: {west: 1}", "1"),
        Case("bad-sign", "tiles", "exits: west, signs: {west: 7}", "exits: west, signs: {west: 0}", "7"),
        Case("unreachable-tile", "tiles", "role: collectible", "role: collectible, exits: north", "collectible"),
    ],
    "cars": [
        Case("bad-sign", "tiles", "exits: west, signs: {west: 1}", "exits: west", "{west"),
    ],
}
# fmt: on
ALL = [(game, n, case) for game, cases in CASES.items() for n, case in enumerate(cases)]
each_case = pytest.mark.parametrize(
    ("game", "n", "case"), ALL, ids=[f"{game}-{n}-{case.code}" for game, n, case in ALL]
)


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """For each game, the lines of a file with all its cases, and the problems with each card."""
    results = {}
    for game, cases in CASES.items():
        lines = [
            f"- {{name: {side}{n}, deck: {case.deck}, {getattr(case, side)}}}"
            for n, case in enumerate(cases)
            for side in ("bad", "good")
        ]
        file = tmp_path_factory.mktemp(game) / "cards.yaml"
        file.write_text("\n".join(lines), encoding="utf-8")
        loaded = load(WILDLIFE if game == "wildlife" else game, add=[file])
        assert loaded.problems == []
        problems = [p for p in check(loaded.game) if p.card and p.code != "tile-count"]
        results[game] = file, lines, problems
    return results


@each_case
def test_a_bad_card_gets_one_problem_at_the_right_place(found, game, n, case):
    file, lines, problems = found[game]
    (problem,) = [p for p in problems if p.card == (case.deck, f"bad{n}")]
    assert (problem.code, problem.severity) == (case.code, case.severity)
    assert (problem.position.file, problem.position.line) == (str(file), 2 * n + 1)
    assert lines[2 * n][problem.position.column - 1 :].startswith(case.at)
    assert f"'bad{n}'" in problem.message
    assert problem.hint


@each_case
def test_its_sound_twin_gets_none(found, game, n, case):
    assert [p for p in found[game][2] if p.card == (case.deck, f"good{n}")] == []


def lone(tmp_path, deck, *cards):
    file = tmp_path / f"{deck}.yaml"
    file.write_text("\n".join(f"- {{name: C{n}, {keys}}}" for n, keys in enumerate(cards)))
    loaded = load(file)
    assert loaded.problems == []
    return [(problem.card[1], problem.code) for problem in check(loaded.game)]


def test_a_lone_deck_may_use_any_gauge_and_eight_headings(tmp_path):
    assert lone(tmp_path, "vehicle", "do: [{shift: gear}, {turn: 45}], needs: gps") == []


def test_a_lone_deck_is_still_checked_for_what_needs_no_game(tmp_path):
    backward = "if: {gauge: gear, at_least: 2, at_most: 1}, do: {move: 1}"
    assert lone(tmp_path, "vehicle", "do: {turn: 30}", "while: {hand_limit: 2}", backward) == [
        ("c0", "bad-heading"),
        ("c1", "wrong-deck"),
        ("c2", "never-true"),
    ]


@pytest.mark.parametrize("deck", ["tiles", "vehicle", "health", "action", "gps", "time"])
def test_a_card_with_only_text_is_no_problem(tmp_path, deck):
    assert lone(tmp_path, deck, "text: Move 3 tiles and take 9 damage.", "count: 2") == []
