"""start-here.pdf, read back."""

import json
import re
from functools import cache

import pytest

from generator import deal_table
from generator.documents.rulebook import paper
from generator.documents.rulebook.kit import Kit
from generator.documents.rulebook.spreads import components
from generator.documents.rulebook.start_here import Printing, start_here_pdf
from generator.documents.setups.setup import first_setup
from generator.documents.sheets.press import Press
from generator.jobs import rulebook as job
from generator.loading import built_in_games, load
from generator.loading.reading import Reading
from generator.model.first_game import kit_cards
from generator.text.markup import parse
from generator.wording import card_text
from generator.wording.driving import special_tiles
from tests.support.cli import run
from tests.support.content import built_in
from tests.support.rulebook import PAGES, book_of, fonts_in, is_ours
from tests.support.sheets import Pdf
from tests.support.system import require

every_game = pytest.mark.parametrize("game", built_in_games())


@cache
def start_here(name):
    require(library := paper.weasyprint(), "Pango")
    game, page = built_in(name), PAGES[name]
    printing = Printing(Press(page.paper), {})
    return Pdf(start_here_pdf(library, book_of(game), first_setup(game, 4), printing, page).pdf)


def words_of(pdf):
    return "".join(pdf.text(page) for page in range(1, len(pdf) + 1))


def squeezed(text):
    return "".join(text.split())


@every_game
def test_it_has_four_pages_at_most_and_ends_with_what_to_add(game):
    pdf = start_here(game)
    assert len(pdf) <= 4 and "Whattoaddnext" in pdf.text(len(pdf))
    assert "Example:Awholeround" in words_of(pdf) and "Signsonthecards" in words_of(pdf)


@every_game
def test_it_tells_every_card_and_special_tile_of_its_table(game):
    said, whole = words_of(start_here(game)), built_in(game)
    laid = {placed.tile for placed in first_setup(whole, 4).table.map}
    for card in kit_cards(whole):
        if card.deck != "tiles" or (card in laid and card.do):
            text = "".join(span.text for span in parse(card_text(whole, card)) if not span.icon)
            assert squeezed(card.name) in said and squeezed(text) in said, card.id


@every_game
def test_it_speaks_of_no_flag_or_seed_and_its_code_is_its_table(game):
    said, setup = words_of(start_here(game)), first_setup(built_in(game), 4)
    assert not re.search(r"--[a-z]|[Ss]eed|%interval|player-\d", said)
    assert setup.code in said
    tiles = [tile["id"] for row in deal_table(game, code=setup.code)["map"] for tile in row]
    assert tiles == [placed.tile.id for placed in setup.table.map]


def test_build_leads_with_it_and_it_names_the_kits_pages_and_cuts(tmp_path, monkeypatch):
    require(paper.weasyprint(), "Pango")
    monkeypatch.setattr(job.paper, "to_pdf", lambda *_: paper.Printed(b"", 1))
    said = run("build", "cars", "--backs", "long-edge", "--out", tmp_path).stdout
    assert re.search(r"[\w-]+\.pdf", said)[0] == "start-here.pdf"
    manifest = json.loads((tmp_path / "cars/manifest.json").read_text("utf-8"))
    kit = [piece for piece in manifest["pieces"] if piece["first_game"]]
    last = max(piece["back"]["page"] for piece in kit if piece["back"])
    first = Pdf(tmp_path / "cars/start-here.pdf").text(1)
    assert f"pages1to{last}ofsheets.pdf" in first and f"{last // 2}sheets" in first
    assert f"{manifest['cuts']['first_game']}straightcuts" in first and "longedge" in first


@every_game
def test_it_names_no_special_tile_that_its_table_lacks(game):
    said, whole = words_of(start_here(game)), built_in(game)
    laid = {placed.tile for placed in first_setup(whole, 4).table.map}
    for tile in special_tiles(whole):
        assert (squeezed(tile.name) in said) == (tile in laid), tile.id


def test_two_gauges_are_pictured_as_two():
    counted = components(Kit(built_in("sails"), "color"), first_game=True)
    [gauges] = [it for it in counted if it.name == "gauges"]
    assert len(gauges.figure.picture.marks) == gauges.number == 2


def test_a_title_that_is_set_in_capitals_has_them_in_our_fonts():
    require(library := paper.weasyprint(), "Pango")
    game, page = load("spaceships", reading=Reading(language="es")).game, PAGES["spaceships"]
    printing = Printing(Press(page.paper), {})
    pdf = Pdf(start_here_pdf(library, book_of(game), first_setup(game, 4), printing, page).pdf)
    assert "AQUÍ" in pdf.text(1) and all(map(is_ours, fonts_in(pdf)))


def test_a_table_with_no_round_to_show_borrows_the_rulebooks(monkeypatch):
    monkeypatch.setattr("generator.documents.rulebook.start_here.round_on", lambda *_: None)
    said = words_of(start_here.__wrapped__("trains"))
    assert "Example:Awholeround" in said and "onanothermap" in said
