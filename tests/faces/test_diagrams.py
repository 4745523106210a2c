"""Diagrams are read back from pixels. A pixel is half a millimetre."""

from statistics import mean
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.core import operations as op
from generator.core.rules import InMove, InRow, Modify, On, Program, TableSetting, WorldSetting
from generator.core.selectors import Cells, Level, Tally, Within
from generator.drawing.colors import WHITE, channels
from generator.drawing.picture import Box, Picture, digest
from generator.drawing.shapes import rect
from generator.faces.cards.art import card_diagram, has_diagram
from generator.faces.diagrams import diagram
from generator.faces.diagrams.props import amount
from generator.faces.diagrams.stage import HEIGHT, WIDTH, Stage
from generator.faces.palette import BAD, DECK_LOOKS, GOOD, HIGHLIGHT
from generator.faces.pieces import face
from generator.faces.style import Style
from generator.faces.tone import tone_of
from generator.model.cards import VehicleCard
from generator.model.paper import CARD_SIZES
from generator.model.words import as_long_as
from tests.support.art import darkness, pixels, where, words
from tests.support.content import built_in
from tests.support.faces import card_picture, letters
from tests.support.wording import card as word_card
from tests.support.words import KINDS, example_game, examples

ART = (8, 30, 118, 112)
MIDDLE = (55, 40.4)
STAGE = Box(0, 0, WIDTH, HEIGHT)
GAMES = ("spaceships", "cars", "sails", "flights", "trains")


def art_of(picture):
    return pixels(picture, 126).crop(ART)


def arrows(**keys):
    """Where the highlighted parts of a spaceship's diagram are, from the middle of the art."""
    found = where(art_of(card_picture(**keys)), channels(HIGHLIGHT))
    return [(x - MIDDLE[0], y - MIDDLE[1]) for x, y in found]


def slots_holding(rule, color):
    """The slots with a patch of this colour above their numbers, and how many slots there are."""
    picture = card_picture("health", text="", **{"while": [rule]})
    (printed,) = letters(picture)
    lowest = max(it["top"] for it in printed if it["text"].isdigit())
    numbers = [it for it in printed if it["text"].isdigit() and it["top"] > lowest - 0.1]
    found = where(pixels(picture, 252), channels(color))

    def holds(number):
        x, y = (number["x0"] + number["x1"]) * 2, number["top"] * 4
        return sum(abs(a - x) < 8 and y - 40 < b < y - 8 for a, b in found) > 40

    return [int(it["text"]) for it in numbers if holds(it)], len(numbers)


def test_the_arrow_of_a_move_has_its_head_where_the_vehicle_goes():
    def head(distance):
        marks = arrows(do=[{"move": distance}])
        edge = max(x for x, _ in marks)
        return mean(y for x, y in marks if x == edge)

    assert head(1) < -10 < 10 < head(-1)


@pytest.mark.parametrize(
    ("turn", "across", "down"),
    [
        ("left", -1, -1),
        ("right", 1, -1),
        ({"from": -90, "to": 0}, -1, -1),
        ({"from": 90, "to": 180}, 1, 1),
        ({"from": 180, "to": 270}, -1, 1),
    ],
)
def test_a_turn_is_drawn_on_its_own_side_of_the_ring(turn, across, down):
    marks = arrows(do=[{"turn": turn}])
    assert mean(x for x, _ in marks) * across > 8
    assert mean(y for _, y in marks) * down > 8


def test_an_arc_points_only_at_headings_that_the_game_has():
    def diagonal(game):
        picture = card_picture(game=game, style=Style("mono"), do=[{"turn": {"from": 0, "to": 90}}])
        return art_of(picture).getpixel((78, 17)) == (0, 0, 0)

    assert diagonal("spaceships")
    assert not diagonal("cars")


@pytest.mark.parametrize(
    ("rule", "length", "lit"),
    [
        ({"skip": 2}, 5, [2]),
        ({"twice": "middle"}, 5, [3]),
        ({"autopilot": "ends"}, 5, [1, 5]),
        ({"skip": 7}, 7, [7]),
        ({"row_length": 3}, 5, [1, 2, 3]),
    ],
)
def test_a_row_rule_lights_the_slots_that_it_names(rule, length, lit):
    assert slots_holding(rule, DECK_LOOKS["vehicle"].color) == (lit, length)


@pytest.mark.parametrize(
    ("rule", "length", "open"),
    [({"opening": "even"}, 5, [2, 4]), ({"extra_slots": 2}, 7, [6, 7])],
)
def test_a_plus_marks_the_slots_that_a_rule_opens(rule, length, open):
    assert slots_holding(rule, DECK_LOOKS["health"].color) == (open, length)


def test_every_gps_grid_shows_its_own_squares():
    game = built_in("spaceships")
    for card in game.deck("gps"):
        image = pixels(face(game, card, Style()), 126)
        # The grid ends where the text begins, which is where the ground changes colour.
        bottom = next(
            y for y in range(60, 176) if image.getpixel((9, y)) != image.getpixel((9, 59))
        )
        bottom -= 4.8 * card.lasts_into_next_round
        step, middle = (bottom - 28.8) * 0.3, (bottom + 28.8) / 2
        seen = {
            (ahead, right): image.getpixel((63 + (right - 0.36) * step, middle - ahead * step))
            for ahead in (-1, 0, 1)
            for right in (-1, 0, 1)
        }
        for color, squares in ((GOOD, card.good), (BAD, card.bad)):
            shown = {at for at, pixel in seen.items() if pixel == channels(color)}
            assert shown == {(it.ahead, it.right) for it in squares}, card.id


@pytest.mark.parametrize(
    ("deck", "keys", "numbers"),
    [
        ("health", {"while": [{"hand_limit": 2}]}, ["≤2"]),
        ("time", {"pay": [{"time": -3}], "do": [{"repair": 1}]}, ["−3", "+1"]),
        ("health", {"if": {"count": "turns", "at_least": 4}, "do": [{"damage": 2}]}, ["≥4", "−2"]),
        ("vehicle", {"do": [{"move": 9}, {"damage": 1}]}, ["9", "−1"]),
        ("vehicle", {"do": [{"shift": "gear", "by": -2}]}, ["−1", "0", "1", "2", "3", "−2"]),
    ],
)
def test_the_telling_numbers_are_in_the_art(deck, keys, numbers):
    (printed,) = words(card_picture(deck, "cars", text="", **keys))
    assert sorted(it for it in printed.split() if it[-1].isdigit()) == sorted(numbers)


@pytest.mark.parametrize(
    "keys",
    [
        {"do": [{"move": 1}, {"shift": "no-such-gauge"}]},
        {"do": [{"move": 1}, {"turn": "left"}, {"damage": 1}] * 3},
    ],
)
def test_an_icon_stands_in_where_a_diagram_would_tell_half_the_truth(keys):
    same = {"icon": "star", "text": ""}
    assert digest(card_picture(**same, **keys).marks) == digest(card_picture(**same).marks)


@pytest.mark.parametrize("ink", ["color", "low", "mono"])
def test_every_built_in_card_that_does_something_has_a_picture_of_its_own(ink):
    for name in GAMES:
        game, drawn = built_in(name), {}
        cards = [
            card for deck in ("vehicle", "health", "action", "time") for card in game.deck(deck)
        ]
        for card in cards if name == GAMES[0] else [it for it in cards if not it.origin.shared]:
            if card.deck == "time" and card.kind == "blank":
                continue
            bare = card.model_copy(update={"icon": None, "id": "same"})
            marks = card_diagram(game, bare, tone_of("#336699", ink), STAGE, STAGE)
            assert marks, card.id
            assert drawn.setdefault((card.deck, digest(tuple(marks))), card.id) == card.id


@pytest.mark.parametrize("kind", KINDS)
def test_each_example_of_each_word_has_a_picture(kind):
    game = example_game()
    cards = {example: word_card(deck, keys) for _, deck, example, keys in examples(kind)}
    assert [example for example, it in cards.items() if not has_diagram(game, it)] == []


def drawing(do=(), rules=(), game="cars"):
    stage = Stage(built_in(game), tone_of("#336699", "mono"), is_generic=False)
    return diagram(stage, Program(tuple(do), tuple(rules)), STAGE)


def printed(do):
    """What is written on a diagram, from left to right."""
    (found,) = letters(Picture(WIDTH, HEIGHT, tuple(drawing(do))))
    return "".join(it["text"] for it in sorted(found, key=lambda it: it["x0"]))


STEP, GEAR = op.Step(1), Level("gear")
OPERATIONS = [
    STEP, op.Face(90), op.Jump(Cells("edge")), op.Put("this", Cells("near")),
    op.Lay("swap", Cells("around")), op.Collect(Cells("collectible", 2)), op.Add(GEAR, 1),
    op.Set(GEAR, "any"), op.Hurt(1), op.Mend(1), op.If(Within(GEAR, 2), (STEP,)),
    op.Choose(((STEP,), (op.Mend(1),))), op.Roll(((STEP,), (op.Mend(1),))), op.Repeat(2, (STEP,)),
    op.As("this", (STEP,)), op.Impose((Modify("no_visits"),), "game"), op.End("round"),
    op.Each((op.Draw(1),)), op.Draw(1), op.Show(), op.Flip("time"), op.Discard("this"),
    op.Spend(1), op.Resize((1,)), op.Rearrange("any"), op.Mark("cancel"), op.Run("pile"),
    op.Note("show", "discuss"), op.Chart(Cells("near")), op.Deliver("health", "rust"),
]  # fmt: skip
SETTINGS = {
    "turns": "left", "immune": "all", "ignore": "all", "void": "moving", "doubled": "moving",
    "order": "random", "chooser": "lot", "start_player": "lot", "blind": "first-turn",
}  # fmt: skip


def test_each_operation_and_setting_of_the_core_has_a_picture_like_no_other():
    assert {type(it) for it in OPERATIONS} == set(get_args(op.Op))
    keys = [*get_args(WorldSetting), *get_args(TableSetting)]
    drawn = {it: drawing([it]) for it in OPERATIONS}
    drawn |= {key: drawing(rules=[Modify(key, SETTINGS.get(key, 2))]) for key in keys}
    events = [*get_args(InMove), *get_args(InRow), "setup", "round-start", "round-end", "meet"]
    drawn |= {event: drawing(rules=[On(event, (STEP,))]) for event in events}
    assert [it for it, marks in drawn.items() if not marks] == []
    assert len({digest(tuple(marks)) for marks in drawn.values()}) == len(drawn)


def test_cargo_does_not_show_that_it_must_be_aboard():
    rule, aboard = Modify("no_visits"), Within(Tally("held", "cargo/tea"), 1)
    held = drawing(rules=as_long_as(aboard, (rule,)))
    assert held and digest(tuple(held)) == digest(tuple(drawing(rules=[rule])))


def test_effects_are_drawn_in_their_order():
    assert printed([op.Hurt(2), op.Add(GEAR, 1)]) == "−2+1"
    assert printed([op.Add(GEAR, 1), op.Hurt(2)]) == "+1−2"


def test_a_condition_on_one_effect_is_fenced_off_from_the_next():
    def outlines(do):
        return repr(drawing(do)[0].marks[0].marks).count("Shape(")

    test, hurt, shift = Within(GEAR, 2), op.Hurt(1), op.Add(GEAR, 1)
    assert outlines([op.If(test, (hurt,)), shift]) == outlines([op.If(test, (hurt, shift))]) + 1


def test_what_happens_otherwise_shows_the_opposite_bound():
    text = printed([op.If(Within(Tally("moves"), 3), (op.Mend(1),), (op.Hurt(1),))])
    assert sorted(text) == sorted("≥3+1≤2−1")


@pytest.mark.parametrize("ink", ["color", "mono"])
def test_a_loss_is_darker_than_a_gain(ink):
    def shade(change):
        stage = Stage(built_in("cars"), tone_of("#336699", ink), is_generic=False)
        return darkness(pixels(Picture(10, 6, (amount(stage, change, 5, 3),))))

    assert shade(-1) > shade(1) + 0.1


NUMBERS = st.integers(-20, 20)
GAUGES = st.sampled_from(["gear", "wind", "wind-strength", "altitude", "switch"])
ANGLES = st.integers(-8, 8).map(lambda eighths: 45 * eighths) | st.integers(-360, 360)
TOWARD = st.sampled_from(["ahead", "left", "right", "any", "collectible", "arrow", "wind"])
SLOTS = st.sampled_from(["first", "last", "middle", "ends", "odd", "even", "all", 1, 8, 99])
SHIFTS = st.fixed_dictionaries({"shift": GAUGES, "by": NUMBERS})
EFFECTS = st.one_of(
    st.fixed_dictionaries(
        {"move": NUMBERS | GAUGES, "toward": TOWARD, "any_height": st.booleans()}
    ),
    st.fixed_dictionaries({"turn": ANGLES | st.fixed_dictionaries({"from": ANGLES, "to": ANGLES})}),
    st.fixed_dictionaries({"set": GAUGES, "to": NUMBERS}),
    st.fixed_dictionaries(
        {"if": st.fixed_dictionaries({"slot": SLOTS}), "then": SHIFTS, "else": SHIFTS}
    ),
    st.sampled_from([{"rotate": "near"}, {"warp": "twin"}, {"rewind": "round"}, {"reveal": 9}]),
    SHIFTS,
)
RULES = st.one_of(
    st.fixed_dictionaries({"skip": SLOTS}),
    st.fixed_dictionaries({"row_length": NUMBERS}),
    st.fixed_dictionaries({"extra_slots": NUMBERS}),
)
BEHAVIOURS = st.one_of(
    st.fixed_dictionaries({"do": st.lists(EFFECTS, min_size=1, max_size=3)}),
    st.lists(EFFECTS, min_size=2, max_size=4).map(lambda options: {"do": [{"choose": options}]}),
    st.fixed_dictionaries({"while": RULES}),
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(BEHAVIOURS, st.sampled_from(["cars", "sails"]), st.sampled_from([(57, 41), (35, 40)]))
def test_a_diagram_keeps_to_its_box(keys, game, size):
    stage = Stage(built_in(game), tone_of("#336699", "mono"), is_generic=False)
    program = VehicleCard.model_validate({"name": "Test", **keys}).program
    marks = diagram(stage, program, Box(10, 10, *size), "star")
    width, height = size[0] + 20, size[1] + 20
    image = pixels(Picture(width, height, (rect(0, 0, width, height, fill=WHITE), *marks)), width)
    image.paste(WHITE, (10, 10, width - 10, height - 10))
    assert darkness(image) == 0


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    BEHAVIOURS,
    st.sampled_from(["cars", "sails", "flights", "trains"]),
    st.sampled_from(["color", "low", "mono"]),
    st.sampled_from([*CARD_SIZES.values(), (30, 30), (88, 63)]),
)
def test_any_behaviour_can_be_drawn_even_if_the_checks_refuse_it(keys, game, ink, size):
    picture = card_picture(game=game, style=Style(ink, size), text="", **keys)
    assert (picture.width, picture.height) == size
    assert digest(picture.marks) != digest(
        card_picture(game=game, style=Style(ink, size), name="B").marks
    )
