from itertools import groupby

import pytest

from generator.drawing.picture import POINT, Group, Shared, Text, digest
from generator.faces.cards.backs import card_back
from generator.faces.pieces import face, pieces
from generator.faces.proofing.cards import check_print
from generator.faces.style import Style
from generator.loading import built_in_games
from generator.model.paper import CARD_SIZES
from generator.text.markup import parse
from generator.wording import card_text
from tests.support.art import darkness, difference, pixels, words
from tests.support.content import built_in
from tests.support.faces import card_picture, letters

LONG = "Move the vehicle one tile forward, then turn it as you like. "


def shipped():
    """Each card once, with a game that has it."""
    found = {}
    for name in built_in_games():
        game = built_in(name)
        found |= {card.id: (game, card) for card in game.cards() if card.deck != "tiles"}
    return list(found.values())


def type_sizes(marks, scale=1):
    for mark in marks:
        if isinstance(mark, Text):
            yield round(mark.size * scale, 2), mark
        elif isinstance(mark, Shared):
            yield from type_sizes(mark.marks, scale)
        elif isinstance(mark, Group):
            yield from type_sizes(mark.marks, scale * abs(complex(*mark.matrix[:2])))


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("name", built_in_games())
def test_our_games_print_at_every_card_size(name, size):
    assert check_print(built_in(name), Style(card_size=CARD_SIZES[size])) == []


@pytest.mark.parametrize("size", ["poker", "mini-us"])
def test_every_card_prints_its_name_its_id_and_all_of_its_text(size):
    cards = shipped()
    printed = words(*(face(*pair, Style(card_size=CARD_SIZES[size])) for pair in cards))
    for (game, card), page in zip(cards, map(squeezed, printed), strict=True):
        assert squeezed(card.name) in page
        assert card.id in page
        for line in card_text(game, card).splitlines():
            line = line.partition("square: ")[2] or line if card.deck == "gps" else line
            assert squeezed("".join(it.text for it in parse(line) if not it.icon)) in page


@pytest.mark.parametrize("size", CARD_SIZES)
def test_only_the_footer_is_under_seven_points(size):
    style = Style(card_size=CARD_SIZES[size])
    for game, card in shipped():
        for points, run in type_sizes(face(game, card, style).marks):
            assert points >= (6 if run.y > style.card_size[1] - 7 else 7), (card.id, run.text)


def test_long_text_takes_the_arts_room_and_stays_at_nine_points():
    short, long = letters(card_picture(text=LONG), card_picture(text=LONG * 6))
    body = [it for it in long if 15 < it["top"] < 80]
    assert squeezed("".join(it["text"] for it in body)) == squeezed(LONG * 6)
    assert {it["size"] for it in body} == {9}
    assert min(it["top"] for it in body) < 45 < min(it["top"] for it in short if it["top"] > 15)
    assert all(5 < it["x0"] < it["x1"] < 58 for it in body)


def test_a_long_name_goes_on_two_lines_inside_the_header():
    name = "A Very Long Name That Needs Two Lines"
    (printed,) = letters(card_picture(name=name, id="long"))
    title = [it for it in printed if it["top"] < 20]
    assert len({round(it["top"]) for it in title}) == 2
    assert all(it["x1"] < 60 and 3 < it["top"] < 14.4 - it["size"] * POINT * 0.8 for it in title)


@pytest.mark.parametrize("ink", ["color", "low", "mono"])
def test_the_border_and_the_bleed_stay_white(ink):
    style = Style(ink, bleed=2)
    for picture in (
        card_picture(style=style, do=[{"move": 1}]),
        card_back(built_in("cars"), "gps", style),
    ):
        image = pixels(picture, 63 * 4)
        assert image.size == (67 * 4, 92 * 4)
        inked = image.point(lambda level: 255 * (level < 250)).getbbox()
        assert inked == pytest.approx((20, 20, 62 * 4, 87 * 4), abs=1)


@pytest.mark.parametrize(
    ("deck", "keys", "tag"),
    [
        ("time", {"pay": [{"time": -1}], "do": [{"repair": 1}]}, "OFFER"),
        ("time", {"while": [{"mirror": True}]}, "RULE"),
        ("time", {"do": [{"move": 1}]}, "EVENT"),
        ("action", {"when": "played", "do": [{"draw": 1}]}, "FACE UP"),
        ("action", {"needs": "gps", "do": [{"gps": "bonus"}]}, "WITH GPS"),
        ("gps", {"good": "ahead", "bonus": [{"next_round": [{"shield": 1}]}]}, "NEXT ROUND"),
    ],
)
def test_a_card_is_labelled_by_its_behaviour(deck, keys, tag):
    labelled, bare = map(squeezed, words(card_picture(deck, **keys), card_picture(deck)))
    assert squeezed(tag) in labelled
    assert squeezed(tag) not in bare


def test_the_badge_tells_vehicle_cards_apart_in_a_fan_even_without_icons():
    deeds = [{"move": 1}, {"move": -1}, {"turn": "left"}, {"turn": "right"}, {"damage": 1}]
    corners = {pixels(card_picture(do=[it]), 126).crop((0, 0, 28, 28)).tobytes() for it in deeds}
    assert len(corners) == len(deeds)


def test_whatever_can_lie_in_one_row_has_one_back():
    backs = {
        (piece.deck in ("vehicle", "action"), digest(piece.back().marks))
        for name in built_in_games()
        for piece in pieces(built_in(name), Style())
        if piece.deck in ("vehicle", "action", "health", "gps", "time")
    }
    assert sorted(in_row for in_row, _ in backs) == [False, False, False, True]
    assert len({key for _, key in backs}) == 4


def test_a_shared_piece_is_the_same_in_every_game():
    def shared(name):
        found = pieces(built_in(name), Style())
        return {it.id: digest(it.front(0).marks) for it in found if it.shared and it.kind == "card"}

    assert shared("spaceships") == shared("trains") != {}


def test_the_box_has_the_base_game_first_and_every_card_as_often_as_its_count():
    game = built_in("cars")
    found = pieces(game, Style())
    assert [key for key, _ in groupby(it.section.id for it in found)] == [
        "base",
        "action",
        "gps",
        "time",
    ]
    counts = {(piece.deck, piece.id): piece.count for piece in found}
    assert len(counts) == len(found)
    assert all(counts[card.deck, card.id] == card.count for card in game.cards())


def test_low_ink_cards_use_under_a_quarter_of_the_ink_and_mono_uses_no_colour():
    game = built_in("spaceships")
    color, low, mono = (
        [pixels(face(game, card, Style(ink))) for card in game.deck("vehicle")]
        for ink in ("color", "low", "mono")
    )
    assert sum(map(darkness, low)) < sum(map(darkness, color)) / 4
    assert all(difference(image, image.convert("L").convert("RGB")) == 0 for image in mono)
