"""The PDF, read back."""

import re
from collections import Counter

import pytest
from PIL import ImageChops, ImageStat

from generator.documents.rulebook import paper
from generator.documents.rulebook.book import Book
from generator.documents.rulebook.booklet import spreads
from generator.documents.rulebook.figures import Figures
from generator.drawing.picture import Picture
from generator.drawing.png import rasterise
from generator.drawing.shapes import rect
from generator.loading import built_in_games
from generator.model.options import choose_options
from generator.model.paper import Margins, Page
from generator.problems import OptionError
from generator.wording import special_tiles
from tests.support.rulebook import (
    PAGES,
    book_of,
    complaints,
    examples_of,
    fonts_in,
    is_ours,
    printed,
    thinned,
)
from tests.support.scenario import built_in
from tests.support.sheets import Pdf, inked_box
from tests.support.system import require

every_game = pytest.mark.parametrize("game", built_in_games())
FOOTER = 9
THE_REST = "The rest of the cards and tiles are in the index"


def set_by_weasyprint(html, files=None, figures=None):
    require(library := paper.weasyprint(), "Pango")
    page = library.HTML(string=html, url_fetcher=paper.fetcher(library, files or {}))
    figures = figures or Figures()
    return Pdf(page.write_pdf(cache=figures.cache, finisher=figures.finish))


def bookmarks(pdf, entries=None):
    found = {}
    for entry in pdf.reader.outline if entries is None else entries:
        if isinstance(entry, list):
            found |= {k: v for k, v in bookmarks(pdf, entry).items() if k not in found}
        else:
            found[entry.title] = pdf.reader.get_destination_page_number(entry) + 1
    return found


def squeezed(text):
    return "".join(text.split())


@every_game
def test_nothing_warns_and_no_font_but_ours_gets_in(game):
    book = printed(game)
    assert book.complaints == []
    fonts = fonts_in(book.pdf)
    assert fonts and [font for font in fonts if not is_ours(font)] == []


def test_a_warning_or_a_stray_font_would_be_seen():
    with complaints() as found:
        pdf = set_by_weasyprint('<p style="font-family: serif; colour: red">Hello</p>')
    assert "colour" in found[0]
    assert not all(map(is_ours, fonts_in(pdf)))


def test_weasyprint_can_read_only_what_it_is_handed(tmp_path):
    sheet = tmp_path / "private.css"
    sheet.write_text('p::after { content: "private" }')
    handed = {"ours:style": (b'p::before { content: "handed" }', "text/css")}
    links = "".join(f'<link rel="stylesheet" href="{url}">' for url in (sheet.as_uri(), *handed))
    with complaints() as found:
        pdf = set_by_weasyprint(f"{links}<p></p>", handed)
    assert pdf.text(1) == "handed" and "private.css" in found[0]


def test_weasyprint_paints_a_figure_from_its_cache_as_the_sheets_would_print_it():
    pictures = [
        Picture(60, 30, (rect(0, 0, 20, 10, fill="#ff0000"), rect(30, 15, 30, 15, fill=color)))
        for color in ("#0000ff", "#00ff00")
    ]
    figures = Figures()
    style = "@page { size: 60mm 30mm; margin: 0 } * { margin: 0 } img { display: block; width: 100%"
    images = "".join(f'<img src="{figures.source(picture)}">' for picture in pictures)
    pdf = set_by_weasyprint(f"<style>{style} }}</style>{images}", figures=figures)
    for page, drawn in enumerate(rasterise(pictures, 4 * 25.4), 1):
        assert max(ImageStat.Stat(ImageChops.difference(pdf.image(page), drawn)).mean) < 4


@every_game
def test_the_base_game_is_on_the_four_pages_after_the_cover(game):
    pdf = printed(game).pdf
    opening = "".join(pdf.text(page) for page in range(2, 6))
    for words in ("Setting up", "Tidy up", "Taking damage", "Special tiles", "picks on reveal"):
        assert squeezed(words) in opening
    assert squeezed("Example: Speedup") in opening or PAGES[game].margins != Page().margins


@every_game
def test_contents_bookmarks_and_page_numbers_agree(game):
    pdf = printed(game).pdf
    chapters = {entry.title for entry in pdf.reader.outline if not isinstance(entry, list)}
    pages = bookmarks(pdf)
    assert len(chapters) == 13 and pages["Quick reference"] == len(pdf)
    for title in chapters:
        assert f"{squeezed(title)}{pages[title]}" in pdf.text(1)
        assert squeezed(title) in pdf.text(pages[title])
    width, height = pdf.size(1)
    for page in range(2, len(pdf) + 1):
        assert pdf.text(page, (width / 2, height - 31, width / 2, 31)).endswith(str(page))


@every_game
def test_the_back_page_has_room_for_every_vehicle_card_and_special_tile(game):
    pdf, cards = printed(game).pdf, built_in(game).deck("vehicle")
    for card in (*cards, *special_tiles(built_in(game))):
        assert squeezed(card.name) in pdf.text(len(pdf))
    assert squeezed(THE_REST) not in pdf.text(len(pdf))
    assert squeezed(f"Naivigation · {built_in(game).name}") in pdf.text(len(pdf))


@every_game
def test_each_further_page_of_the_index_begins_with_the_name_of_its_deck(game):
    pdf = printed(game).pdf
    first = bookmarks(pdf)["Every card and tile"]
    for page in range(first + 1, len(pdf)):
        assert re.match(r"(Vehicle|Health|Action|GPS|Time)cards|Maptiles", pdf.text(page)), page


def test_a_back_page_with_too_many_cards_says_where_the_rest_are():
    require(library := paper.weasyprint(), "Pango")
    game = built_in("cars")
    book = Book(thinned(game), choose_options(game), "color", examples_of(game))
    book.own *= 3
    pdf = Pdf(paper.to_pdf(library, book, Page()).pdf)
    back = pdf.text(len(pdf))
    assert "Quickreference" in back and squeezed(book.special[-1].name) not in back
    assert squeezed(THE_REST) in back and squeezed(THE_REST) not in pdf.text(len(pdf) - 1)


@every_game
def test_pages_are_well_filled_and_keep_inside_the_printers_margins(game):
    pdf, page = printed(game).pdf, PAGES[game]
    (width, height), margins = page.paper, page.margins
    for number in range(1, len(pdf) + 1):
        assert pdf.size(number) == pytest.approx(page.paper, abs=0.05)
        image = pdf.image(number, per_mm=1)
        left, top, right, bottom = inked_box(image, per_mm=1)
        assert left >= margins.left and top >= margins.top
        assert right <= width - margins.right + 1 and bottom <= height - margins.bottom + 1
        body = image.crop((0, 0, image.width, round(height - max(margins.bottom, 7) - FOOTER)))
        assert inked_box(body, per_mm=1)[3] > 0.65 * body.height, f"page {number}"


@every_game
def test_no_heading_is_stranded_at_the_foot_of_a_page(game):
    pdf = printed(game).pdf
    foot = (max(PAGES[game].margins.bottom, 7) + FOOTER) * 72 / 25.4

    def heights(entries):
        for entry in entries:
            yield from heights(entry) if isinstance(entry, list) else [float(entry.top) - foot]

    assert min(heights(pdf.reader.outline)) > 28, "a heading and a line take more points than this"


def test_the_rules_are_set_in_eleven_point_or_more():
    for page in printed("trains").pdf.reader.pages[2:]:
        sizes, size = Counter(), 0
        # Figures are objects of their own, so this is just the text that the page itself sets.
        for pixels, glyphs in re.findall(rb"([\d.]+) Tf|<(\w+)>", page["/Contents"].get_data()):
            size = round(float(pixels) * 0.75, 1) if pixels else size
            sizes[size] += len(glyphs) // 4
        small = sum(count for size, count in sizes.items() if size < 11)
        assert sizes[11] > small and small < 60, "only the footer and a few badges are smaller"


def test_it_is_tagged_and_every_figure_has_alt_text():
    root = printed("spaceships").pdf.reader.root_object
    assert root["/MarkInfo"]["/Marked"] and root["/Lang"] == "en"

    def elements(element):
        yield element
        for kid in (kid.get_object() for kid in element.get("/K", [])):
            yield from elements(kid) if isinstance(kid, dict) else ()

    tagged = list(elements(root["/StructTreeRoot"]))
    alts = [str(element.get("/Alt", "")) for element in tagged if element.get("/S") == "/Figure"]
    assert len(alts) > 100 and all(alts)
    assert any(alt.startswith("The table before the first turn") for alt in alts)
    assert {"/H1", "/H2", "/H3", "/L", "/Table"} <= {element.get("/S") for element in tagged}


def test_low_ink_and_mono_carry_through_to_the_book():
    def darkness(game):
        """At a printer's resolution: at a screen's, every hairline is a whole pixel wide."""
        return 255 - ImageStat.Stat(printed(game).pdf.image(3, 12).convert("L")).mean[0]

    def is_grey(game, page):
        red, green, blue = printed(game).pdf.image(page, 1).split()
        return red.tobytes() == green.tobytes() == blue.tobytes()

    assert darkness("cars") < darkness("sails") * 0.6
    assert all(is_grey("flights", page) for page in range(1, len(printed("flights").pdf) + 1))
    assert not is_grey("sails", 3)


def test_margins_that_leave_no_room_are_refused():
    require(library := paper.weasyprint(), "Pango")
    with pytest.raises(OptionError, match="leave no room"):
        paper.to_pdf(library, book_of(built_in("cars")), Page(margins=Margins(5, 80, 5, 80)))


@pytest.mark.parametrize("pages", range(2, 14))
def test_folding_the_sheets_puts_the_pages_in_order_with_the_last_on_the_back(pages):
    sides = spreads(pages)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    # From the outside in, each sheet gives its front's right half and its back's left half.
    inward = [half for front, back in sheets for half in (front[1], back[0])]
    outward = [half for front, back in sheets[::-1] for half in (back[1], front[0])]
    read = inward + outward
    assert [page for page in read if page is not None] == list(range(pages))
    assert read[-1] == pages - 1 and len(read) < pages + 4
