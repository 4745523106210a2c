"""Player aids, read back from the PDF."""

from dataclasses import replace
from io import BytesIO

import pdfplumber
import pytest

from generator.drawing.pdf import to_pdf
from generator.faces.aids.cards import aids
from generator.faces.cards.metrics import BORDER
from generator.faces.style import Style
from generator.loading import built_in_games
from generator.model.paper import CARD_SIZES
from generator.text.markup import parse
from generator.wording import card_text, damage_rules, moving_rules, special_tiles, visiting_rules
from tests.support.content import built_in
from tests.support.wording import card

POINTS = 72 / 25.4


def printed(pieces):
    """Each piece's letters."""
    with pdfplumber.open(BytesIO(to_pdf([piece.front(0) for piece in pieces]))) as pdf:
        return [page.chars for page in pdf.pages]


def squeezed(markup):
    return "".join("".join(span.text for span in parse(markup) if not span.icon).split())


def text_of(pages):
    return "".join(char["text"] for chars in pages for char in chars).replace(" ", "")


@pytest.mark.parametrize("name", built_in_games())
def test_at_mini_size_every_rule_of_a_game_is_there_legible_and_inside_the_frame(name):
    game, (width, height) = built_in(name), CARD_SIZES["mini-us"]
    pieces = aids(game, Style(card_size=(width, height)))
    pieces = [piece for piece in pieces if not piece.shared or name == "cars"]
    pages = printed(pieces)
    rules = moving_rules(game) + visiting_rules(game) + [cause for _, cause in damage_rules(game)]
    rules += [card_text(game, tile) for tile in special_tiles(game)]
    assert [rule for rule in rules if squeezed(rule) not in text_of(pages)] == []
    for piece, chars in zip(pieces, pages, strict=True):
        assert piece.id in text_of([chars])
        for char in chars:
            in_footer = char["top"] > (height - BORDER - 4.2) * POINTS
            assert char["size"] > (5.99 if in_footer else 6.99)
            assert char["x0"] > BORDER * POINTS
            assert char["x1"] < (width - BORDER) * POINTS
            assert char["bottom"] < (height - BORDER) * POINTS


def test_shared_aids_are_the_same_in_every_game():
    def shared(name):
        return [piece.front(0) for piece in aids(built_in(name), Style()) if piece.shared]

    assert to_pdf(shared("cars")) == to_pdf(shared("sails"))


def with_tiles(*tiles):
    game = built_in("spaceships")
    changed = replace(game, decks={**game.decks, "tiles": tiles})
    return [piece for piece in aids(changed, Style()) if piece.id.startswith("aid-tiles")]


def test_many_special_tiles_go_on_over_several_cards():
    pieces = with_tiles(*(card("tiles", f"id: t{n}, do: {{damage: {n}}}") for n in range(1, 8)))
    assert [piece.id for piece in pieces] == ["aid-tiles", "aid-tiles-2"]
    text = text_of(printed(pieces))
    assert all(f"take{n}damage" in text for n in range(1, 8))


def test_a_tile_whose_text_is_longer_than_a_card_points_to_the_rulebook():
    pieces = with_tiles(card("tiles", f"text: {'On and on. ' * 60}"))
    assert "Seetherulebook" in text_of(printed(pieces))


def test_a_game_with_no_special_tiles_has_no_aid_for_them():
    assert with_tiles(card("tiles", "count: 30")) == []
