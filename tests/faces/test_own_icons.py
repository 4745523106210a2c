"""A game's own icons and colours serve wherever ours do."""

from generator.documents.rulebook.screen import to_html
from generator.loading import load
from tests.support.art import DOT, pixels, where
from tests.support.content import save, save_game
from tests.support.rulebook import book_of

GEM = (1, 254, 3)


def with_gem(folder, more):
    save(folder / "icons" / "gem.svg", DOT.format(f"rgb{GEM}"))
    return save_game(folder, "trains", more)


def test_a_decks_look_heads_its_chapter(tmp_path):
    book = book_of(load(with_gem(tmp_path, "looks: {time: {icon: gem, color: '#501090'}}")).game)
    html = to_html(book)
    assert "h2.time { background: #501090" in html
    assert 'aria-label="gem"' in html.partition('<h2 class="time"')[2].partition("</h2>")[0]
    for figure in (book.heading_icon("gem", "time"), book.icon("gem")):
        assert where(pixels(figure.picture), GEM)
