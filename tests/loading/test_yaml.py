import pickle

import pytest

from generator.loading import load
from generator.words.effects.damage import Damage
from generator.words.effects.move import Move
from tests.support.content import cards_in, only_problem, save, told


@pytest.fixture
def deck(tmp_path):
    return lambda text, name="vehicle.yaml": save(tmp_path / name, text)


@pytest.mark.parametrize(
    "typed", ["yes", "No", "off", "12:45", "007", "1e3", "1.10", "0x1F", "2026-01-02", "null", "~"]
)
def test_values_stay_as_typed(deck, typed):
    [card] = cards_in(deck(f"- name: {typed}\n  id: a\n  text: {typed}"))
    assert card.name == card.text == typed


@pytest.mark.parametrize("name", ["vehicle.yaml", "vehicle.yml", "Vehicle.YAML", "VEHICLES.Yml"])
def test_a_deck_is_known_by_its_file_name_in_any_case(deck, name):
    [card] = cards_in(deck("- name: Nitro", name))
    assert (card.deck, card.id, card.count) == ("vehicle", "nitro", 1)


def test_anchors_and_merge_keys_work(deck):
    first, second, third = cards_in(
        deck("""
        usual: &usual {count: 3, icon: star}
        cards:
          - <<: *usual
            name: One
            do: &dash [{move: 2}, {damage: 1}]
          - {name: Two, count: 5, <<: *usual, do: *dash}
          - {<<: [{icon: moon}, *usual], name: Three}
        """)
    )
    assert (first.count, first.icon, first.do) == (3, "star", (Move(move=2), Damage(damage=1)))
    assert (second.count, second.icon, second.do) == (5, "star", first.do)
    assert (third.count, third.icon) == (3, "moon")


def test_a_blank_value_counts_as_not_written(deck):
    [card] = cards_in(deck("---\n- name: Nitro\n  count:\n  text:\n  do:\n-\n...\n---\n"))
    assert (card.count, card.text, card.do) == (1, None, ())


def test_a_card_knows_where_each_value_was_written_even_in_another_process(deck):
    [card] = cards_in(deck("- name: Nitro\n  do: [{move: 2}, {damage: 1}]\n  while: {skip: 2}"))
    origin = pickle.loads(pickle.dumps(card)).origin
    assert origin.at("do", 1, "damage").split() == ("  do: [{move: 2}, {damage: ", "1", "}]")
    assert origin.at("while", 0, "skip")[1:3] == (3, 17)
    assert origin.at("icon")[1:3] == (1, 3)
    assert ("do", 0, "move") in list(origin.places)


def test_a_colour_may_be_a_css_name_in_any_case(tmp_path):
    text = "[{name: A, color: yellow}, {name: B, color: RebeccaPurple}, {name: C, color: '#Fa0'}]"
    cards = cards_in(save(tmp_path / "action.yaml", text))
    assert [card.color for card in cards] == ["#ffff00", "#663399", "#ffaa00"]


MISTAKES = [
    # What follows "- name: Nitro"; the code, line and column; words of the message or the hint.
    ("  cuont: 2", "unknown-key", 2, 3, "did you mean 'count'?"),
    ("  Count: 2", "unknown-key", 2, 3, "did you mean 'count'?"),
    ("  colour: '#fff'", "unknown-key", 2, 3, "did you mean 'color'?"),
    ("  qty: 2", "unknown-key", 2, 3, "did you mean 'count'?"),
    ("  origin: here", "unknown-key", 2, 3, "choose from: name"),
    ("  move: 2", "unknown-key", 2, 3, "do: {move: …}"),
    ("  bonus: {repair: 1}", "unknown-key", 2, 3, "gps deck"),
    ("  count: 2\n  count: 3", "duplicate-key", 3, 3, "on line 2 too"),
    ("\tcount: 2", "tab", 2, 1, "spaces"),
    ("  color: #b85000", "unquoted-color", 2, 10, 'color: "#b85000"'),
    ("  color: yelow", "bad-color", 2, 10, "did you mean 'yellow'?"),
    ("  color: light blue", "bad-color", 2, 10, "did you mean 'lightblue'?"),
    ("  color: reddish", "bad-color", 2, 10, "#b85000"),
    ("  text: Choose: left or right", "stray-colon", 2, 15, '"Choose: left or right"'),
    ("  text: Choose one:", "stray-colon", 2, 19, "quotes"),
    ("  do: move: 2", "stray-colon", 2, 11, "[{move: 2}]"),
    ("  text: **Stop** now", "needs-quotes", 2, 9, "starts with '*'"),
    ("  text: *Slowly* now", "needs-quotes", 2, 9, "starts with '*'"),
    ("  text: [Once] a round", "needs-quotes", 2, 9, "starts with '['"),
    ('  text: "Go" she said', "needs-quotes", 2, 9, "whole value"),
    ("  text: 'Don't stop'", "needs-quotes", 2, 9, "whole value"),
    ('  art: "art\\ship.png"', "needs-quotes", 2, 12, "backslash"),
    ("  text: :star: Win :star:", "stray-colon", 2, 14, "quotes"),
    ("  text: Be #1 today", "cut-by-comment", 2, 12, "left out"),
    ("  text: &more to come", "unused-anchor", 2, 9, "left out"),
    ("  text: !Stop now", "yaml-tag", 2, 9, "quotes"),
    ("  text: [a, b]", "bad-value", 2, 9, "should be text"),
    ("  count:2\n  icon: star", "yaml-syntax", 2, 3, "colon and a space"),
    ("   count: 2", "yaml-syntax", 2, 9, "indented further"),
    (" count: 2", "yaml-syntax", 2, 2, "line up"),
    ("\xa0 count: 2", "bad-character", 2, 1, "no-break space"),
    ("  text: a\x1bb", "bad-character", 2, 10, "U+001B"),
    ("  do: [{move: 2}", "yaml-syntax", 2, 7, "isn't closed"),
    ("  icon: 'star", "yaml-syntax", 2, 9, "never closed"),
    ("  do: *dash", "unknown-anchor", 2, 7, "none above"),
    ("---\n- name: Two", "yaml-syntax", 3, 1, "second document"),
    ("  count: two", "bad-value", 2, 10, "whole number"),
    ("  count: 1.5", "bad-value", 2, 10, "whole number"),
    ("  count: -1", "bad-value", 2, 10, "at least 0"),
    ("  count: 501", "too-many-copies", 2, 10, "limit of 500"),
    ("  when: reveal", "bad-value", 2, 9, "did you mean 'revealed'?"),
    ("  needs: [gps, tiem]", "bad-value", 2, 16, "did you mean 'time'?"),
    ("  do: [{mvoe: 2}]", "unknown-word", 2, 9, "did you mean 'move'?"),
    ("  do: [{move:2}]", "unknown-word", 2, 9, "{move: 2}"),
    ("  do: move 2", "unknown-word", 2, 7, "{move: 2}"),
    ("  do: [{hand_limit: 2}]", "unknown-word", 2, 9, "under 'while'"),
    ("  do: [{move: }]", "bad-value", 2, 9, "blank"),
    ("  do: [{turn: lfet}]", "bad-value", 2, 15, "did you mean 'left'?"),
    ("  do: [{move: 1, twoard: left}]", "unknown-key", 2, 18, "did you mean 'toward'?"),
    ("  do: {move: 1, damage: 1}", "unknown-key", 2, 17, "its own braces"),
    ("  do: {turn: {from: 0, too: 90}}", "unknown-key", 2, 24, "did you mean 'to'?"),
    ("  do: {set: gear}", "missing-key", 2, 7, "'set' needs the key 'to'"),
    ("  do: {choose: [{move: 1}, {trun: left}]}", "unknown-word", 2, 29, "did you mean 'turn'?"),
    ("  do: {choose: [{move: 1}]}", "bad-value", 2, 16, "at least 2"),
    ("  while: [{hand_limt: 2}]", "unknown-word", 2, 12, "did you mean 'hand_limit'?"),
    ("- nmae: Two", "unknown-key", 2, 3, "did you mean 'name'?"),
    ("- count: 2", "missing-key", 2, 3, "needs the key 'name'"),
    ("- Just a name", "bad-value", 2, 3, "- name: Nitro"),
    ("- name: '???'", "missing-key", 2, 3, "add an id"),
    ("- name: NITRO!", "duplicate-id", 2, 3, "on line 1"),
    ("- {name: Two, text: Go, then stop}", "unknown-key", 2, 25, "comma"),
]


@pytest.mark.parametrize(("lines", "code", "line", "column", "words"), MISTAKES)
def test_each_mistake_gets_one_plain_explanation(deck, lines, code, line, column, words):
    problem = only_problem(deck(f"- name: Nitro\n{lines}\n"))
    assert told(problem) == (code, line, column)
    assert words in f"{problem.message} {problem.hint}"
    assert problem.hint


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("format: 2\ncards: [{new: key}]", "newer-format", "upgrade"),
        ("format: one\ncards: []", "bad-format", "format: 1"),
        ("deck: vehicel\ncards: [{name: A}, {name: B}]", "unknown-deck", "'vehicle'?"),
        ("crads: [{name: A}]", "unknown-key", "'cards'?"),
        ("deck: vehicle", "missing-key", "cards"),
        ("name: Nitro", "bad-value", "list of cards"),
        ("```yaml\n- name: A\n```", "yaml-syntax", "remove each line"),
        ("Just words", "bad-value", "list of cards"),
        ("# Nothing yet", "empty-file", "no cards"),
    ],
)
def test_a_mistake_in_the_file_as_a_whole_is_explained(deck, text, code, words):
    problem = only_problem(deck(text))
    assert problem.code == code
    assert words in f"{problem.message} {problem.hint}"


def test_every_problem_is_found_at_once(deck):
    loaded = load(
        deck("""
        - name: One
          text: Note: this
          cuont: 2
        - name: Two
          text: **Bold** start
          color: #123456
          do: [{mvoe: 1}, {damage: lots}]
        - name: Three
        """)
    )
    assert [problem.position.line for problem in loaded.problems] == [2, 3, 5, 6, 7, 7]
    assert [card.id for card in loaded.game.cards()] == ["one", "two", "three"]


def test_every_line_with_a_tab_is_named(deck):
    problems = load(deck("- name: A\n\tcount: 2\n- name: B\n\tcount: 3")).problems
    assert [told(problem) for problem in problems] == [("tab", 2, 1), ("tab", 4, 1)]


def test_a_mistake_under_an_anchor_is_reported_once(deck):
    path = deck("- {name: A, do: &go [{mvoe: 1}]}\n- {name: B, do: *go}")
    assert only_problem(path).code == "unknown-word"


def test_a_python_tag_runs_nothing(deck, tmp_path):
    marker = tmp_path / "made"
    problems = load(deck(f"- name: !!python/object/apply:os.mkdir ['{marker}']")).problems
    assert "yaml-tag" in [problem.code for problem in problems]
    assert not marker.exists()


def test_a_problem_that_the_reader_finds_still_names_its_card(deck):
    problems = load(deck("- name: A\n- name: B\n  text: Note: this\n- name: C")).problems
    assert [problem.card for problem in problems] == [("vehicle", "b")]


def test_a_bracket_that_is_open_at_the_end_of_the_file_is_shown(deck):
    assert told(only_problem(deck("- name: A\n  do: [\n\n"))) == ("yaml-syntax", 2, 7)
