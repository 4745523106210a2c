"""A game's own icons and colours serve wherever ours do."""

from generator.documents.rulebook.screen import to_html
from generator.drawing.svg import SvgWriter
from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.loading import load
from tests.support.art import DOT, pixels, where
from tests.support.cli import run
from tests.support.content import save, save_game
from tests.support.rulebook import book_of
from tests.support.sheets import Pdf

GEM = (1, 254, 3)


def with_gem(folder, more):
    save(folder / "icons" / "gem.svg", DOT.format(f"rgb{GEM}"))
    return save_game(folder, "trains", more)


def test_a_decks_look_heads_its_chapter(tmp_path):
    book = book_of(load(with_gem(tmp_path, "looks: {time: {icon: gem, color: '#501090'}}")).game)
    html = to_html(book)
    assert "h2.time { background: #501090" in html
    emblem = book.heading_icon("gem", "time")
    drawn = SvgWriter(share_parts=True).write(emblem.picture, emblem.alt)
    assert drawn in html.partition('<h2 class="time"')[2].partition("</h2>")[0]
    for figure in (emblem, book.icon("gem")):
        assert where(pixels(figure.picture), GEM)


def test_an_own_icon_serves_the_game_a_deck_and_a_gauge(tmp_path):
    gauges = "gauges: [{id: switch, name: Switch, max: 1, icon: gem, symbols: [gem, star]}]"
    folder = with_gem(tmp_path / "mine", f"icon: gem\nlooks: {{health: {{icon: gem}}}}\n{gauges}")
    found = {piece.id: piece for piece in pieces(load(folder).game, Style())}
    for id in ("switch-track-a", "switch-marker-a", "aid-health", "points-left", "throw-switch"):
        assert where(pixels(found[id].front(0), 200), GEM), id
    run("setup", folder, "--out", tmp_path)
    page = Pdf(tmp_path / "mine" / "setup.pdf").image(1).convert("RGB")
    assert where(page.crop((0, 0, page.width // 5, page.height // 8)), GEM)
