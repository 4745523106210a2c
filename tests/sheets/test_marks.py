"""Cut marks, captions, margins and bleed, read back from the PDF."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from generator.model.paper import PAPERS, Margins, Paper
from generator.problems import OptionError
from tests.support.sheets import BLUE, RED, cut_out, inked_box, overlap, printed, swatch

LETTER = Paper(*PAPERS["letter"])


def box(bleed=0):
    return [
        swatch("card", count=11, bleed=bleed),
        swatch("tile", (55, 55), "tile", 4, bleed),
        swatch("token", (24, 24), "token", 3, bleed),
    ]


def cut_marks(pdf, page):
    return [(ends, width) for ends, width, color in pdf.lines(page) if color == (0, 0, 0)]


@pytest.mark.parametrize(("paper", "bleed"), [(Paper(), 0), (LETTER, 0), (Paper(), 3)])
def test_every_cut_of_every_piece_is_marked_at_both_ends_and_never_over_art(paper, bleed):
    """A mark at each end means that one is left, whichever cut comes first."""
    pdf, result = printed(box(bleed), bleed, paper=paper)
    marks = {page: cut_marks(pdf, page) for page in range(1, len(pdf) + 1)}
    for (kind, _, _), side in result.fronts.items():
        trim, here = side.trim, marks[side.page]
        for x, y in product((trim.x, trim.right), (trim.y, trim.bottom)):
            near = [
                (left, top, right, bottom)
                for (left, top, right, bottom), _ in here
                if max(left - x, x - right, top - y, y - bottom) <= bleed + 0.11
            ]
            assert any(abs(m[1] - y) < 0.11 and m[2] - m[0] > 0.95 for m in near)
            assert any(abs(m[0] - x) < 0.11 and m[3] - m[1] > 0.95 for m in near)
        art = trim.inset({"card": 2.5, "token": -bleed or 0.9, "tile": -bleed}[kind])
        for (left, top, right, bottom), width in here:
            level = bottom - top < right - left
            drawn = (
                (left, top - width / 2, right - left, width)
                if level
                else (left - width / 2, top, width, bottom - top)
            )
            assert width >= 0.15
            assert not overlap(drawn, art, 0.002)


@settings(max_examples=15, deadline=None, derandomize=True, database=None, phases=[Phase.generate])
@given(
    st.sampled_from([Paper(210, 297), Paper(216, 280), Paper(199, 274), Paper(297, 210)]),
    st.builds(Margins, *[st.integers(3, 15)] * 4),
    st.sampled_from(["none", "long-edge", "short-edge", "fold"]),
    st.integers(0, 3),
    st.integers(1, 10),
)
def test_no_ink_lies_in_the_margins(paper, margins, backs, bleed, cards):
    pieces = [swatch("card", count=cards, bleed=bleed), *box(bleed)[1:]]
    try:
        pdf, _ = printed(pieces, bleed, paper=paper, margins=margins, backs=backs)
    except OptionError:
        assume(False)
    for page in range(1, len(pdf) + 1):
        # A mark that ends exactly on the margin may shade the one pixel beyond it.
        left, top, right, bottom = inked_box(pdf.image(page))
        left, top, right, bottom = left + 0.25, top + 0.25, right - 0.25, bottom - 0.25
        assert left >= margins.left
        assert top >= margins.top
        assert right <= paper.width - margins.right
        assert bottom <= paper.height - margins.bottom


def test_even_an_exact_fit_keeps_its_marks_out_of_the_margin():
    pdf, _ = printed([swatch("card", count=9)], paper=Paper(199, 274))
    assert len(pdf) == 1
    assert inked_box(pdf.image(1, 10), 10) == pytest.approx((5, 5, 194, 269), abs=0.11)
    for (left, top, right, bottom), width in cut_marks(pdf, 1):
        assert min(left, top) + 0.002 >= 5
        assert (top if right - left > bottom - top else left) + 0.002 >= 5 + width / 2


@pytest.mark.parametrize("size", [(63, 88), (63.5, 88.9)])
def test_a_piece_is_drawn_at_its_true_size(size):
    pdf, result = printed([swatch("tile", size, "tile")], paper=Paper(100, 110))
    blue = pdf.image(1, 20).getchannel("R").point(lambda red: 255 * (red > 128))
    (side,) = result.fronts.values()
    middle = [round(length * 20) for length in side.trim.center]
    row = blue.crop((0, middle[1], blue.width, middle[1] + 1))
    column = blue.crop((middle[0], round(side.trim.y * 20) - 10, middle[0] + 1, blue.height))
    assert [line.histogram()[0] / 20 for line in (row, column)] == pytest.approx(size, abs=0.051)


@pytest.mark.parametrize(("name", "size"), [("letter", (215.9, 279.4)), ("a4", (210, 297))])
def test_pages_have_the_size_of_the_paper(name, size):
    pdf, _ = printed(box(), paper=Paper(*PAPERS[name]))
    assert pdf.size(1) == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize("backs", ["none", "long-edge", "fold"])
@pytest.mark.parametrize("paper", [Paper(), LETTER])
def test_each_page_names_its_game_and_number_clear_of_the_pieces_with_a_true_ruler(paper, backs):
    pieces = [swatch("card", count=9), swatch("tile", (55, 55), "tile", 16)]
    pdf, result = printed(pieces, paper=paper, backs=backs)
    for page in range(1, len(pdf) + 1):
        assert f"Swatches·Basegame·page{page}of{len(pdf)}" in pdf.text(page)
        grey = (ends for ends, _, color in pdf.lines(page) if color == (0.2, 0.2, 0.2))
        ruler = max(right - left + bottom - top for left, top, right, bottom in grey)
        assert ruler == pytest.approx(round(ruler), abs=0.01)
        assert f"{round(ruler)}mm" in pdf.text(page)
    for side in [*result.fronts.values(), *result.backs.values()]:
        assert pdf.text(side.page, side.trim) == ""


@pytest.mark.parametrize("backs", ["none", "long-edge"])
@pytest.mark.parametrize("paper", [LETTER, Paper(279.4, 215.9)])
def test_a_sheet_that_is_full_both_ways_has_its_caption_in_an_empty_corner(paper, backs):
    pdf, result = printed([swatch("card", (57, 89), count=10)], paper=paper, backs=backs)
    assert len(result.sheets) == 1
    for page, sides in zip(range(1, len(pdf) + 1), (result.fronts, result.backs), strict=False):
        assert f"Swatches·Basegame·page{page}of{len(pdf)}" in pdf.text(page)
        assert "50mm" in pdf.text(page)
        grey = [ends for ends, _, color in pdf.lines(page) if color == (0.2, 0.2, 0.2)]
        ruler = max(right - left + bottom - top for left, top, right, bottom in grey)
        assert ruler == pytest.approx(50, abs=0.01)
        for side in sides.values():
            # Cut marks reach 3 mm, and a back may drift by 4.
            near = side.trim.inset(-4)
            assert pdf.text(page, near) == ""
            assert not any(overlap((x, y, r - x, b - y), near, -0.1) for x, y, r, b in grey)


def test_a_short_caption_drops_its_advice_and_keeps_its_page_number():
    pdf, _ = printed([swatch("card", (45, 45))], paper=Paper(72, 72), backs="long-edge")
    assert pdf.text(2) == "Swatches·Basegame·page2of2"


def test_art_fills_the_bleed_and_stops_short_of_its_neighbours():
    """The red tile's art runs far past its bleed."""
    wild = swatch("red", (55, 55), "tile", 1, 40, "#ff0000")
    red = replace(wild, front=lambda copy: wild.front(copy)._replace(bleed=2))
    pdf, result = printed([swatch("blue", (55, 55), "tile", 4, 2), red], 2)
    page = pdf.image(1)
    for (_, id, _), side in result.fronts.items():
        art = cut_out(page, side.trim.inset(-1.75))
        rim = [art.getpixel((x, y)) for x in range(art.width) for y in (0, 7, art.height - 1)]
        rim += [art.getpixel((x, y)) for y in range(art.height) for x in (0, 7, art.width - 1)]
        assert set(rim) == {RED if id == "red" else BLUE}


def test_pages_make_up_for_a_printer_that_shrinks():
    pdf, result = printed([swatch("tile", (49, 49), "tile")], scale=0.98)
    (side,) = result.fronts.values()
    row = pdf.image(1, 10).getchannel("R").crop((0, 400, 2100, 401))
    assert side.trim.y < 40 < side.trim.bottom
    assert sum(row.histogram()[:128]) / 10 == pytest.approx(50, abs=0.11)
    assert pdf.size(1) == pytest.approx((210, 297), abs=0.01)


def test_a_face_used_many_times_is_stored_once():
    pdf, _ = printed([swatch("card", count=45)], backs="long-edge")
    forms = {
        form.idnum
        for page in pdf.reader.pages
        for form in page["/Resources"]["/XObject"].values()
        if b"0 0 1 rg" in form.get_object().get_data()
    }
    assert len(forms) == 1
    assert not any(b"0 0 1 rg" in page.get_contents().get_data() for page in pdf.reader.pages)


@pytest.mark.parametrize(
    ("piece", "press", "remedies"),
    [
        (
            swatch("big", (70, 121)),
            {"paper": Paper(100, 128)},
            ["--paper a4", "--margin 3", "--card-size poker-us"],
        ),
        (swatch("big", (150, 150), "tile"), {"backs": "fold"}, ["--backs long-edge", "size 141"]),
    ],
)
def test_what_cannot_fit_is_refused_with_what_would(piece, press, remedies):
    with pytest.raises(OptionError, match="'big' needs") as refusal:
        printed([piece], **press)
    assert all(remedy in refusal.value.hint for remedy in remedies), refusal.value.hint
