"""Close-ups of junctions come from the tiles and from the engine."""

from dataclasses import replace

import pytest

from generator.documents.rulebook import paper
from generator.documents.rulebook.book import Book
from generator.documents.rulebook.junctions import WAY_IN, typical_forks
from generator.loading import built_in_games
from generator.model.options import choose_options
from generator.model.paper import Page, read_paper
from tests.support.rulebook import book_of, chapters, examples_of, thinned
from tests.support.scenario import built_in
from tests.support.sheets import Pdf
from tests.support.system import require


def test_each_close_up_shows_what_its_caption_says():
    game = built_in("trains")
    sign, choice, no_sign = typical_forks(game).values()
    assert [sign.ground.signs[side] for side in sign.exits] == [sign.switch]
    assert [choice.ground.signs[side] for side in choice.exits] == [choice.switch] * 2
    assert no_sign.exits[0] not in no_sign.ground.signs
    assert sign.switch != choice.switch
    for fork in (sign, choice, no_sign):
        assert WAY_IN in fork.ground.exits and WAY_IN not in fork.exits
    for words in ("Take the matching exit", "Two exits match", "no sign always comes first"):
        assert words in chapters(game)["driving"]


def test_only_a_game_with_a_switch_has_them():
    assert [id for id in built_in_games() if book_of(built_in(id)).closeups] == ["trains"]


def test_a_junction_where_no_sign_may_match_is_taught_too():
    game = built_in("trains")
    alike = [t.model_copy(update={"signs": dict.fromkeys(t.signs, 0)}) for t in game.tiles]
    other = replace(game, decks={**game.decks, "tiles": tuple(alike)})
    assert "If none does, choose any" in chapters(other)["driving"]
    assert "If none does, choose any" not in chapters(game)["driving"]


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_they_leave_the_rest_of_their_chapter_on_its_page(size):
    require(library := paper.weasyprint(), "Pango")
    game = built_in("trains")
    book = Book(thinned(game), choose_options(game), "color", examples_of(game))
    page = Pdf(paper.to_pdf(library, book, Page(read_paper(size))).pdf).text(4)
    assert "Twoexitsmatch" in page and "nowappliestoo" in page
