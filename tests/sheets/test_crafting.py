"""The choices of marks, the fold gap, units and outlines, read back from the files."""

from xml.etree import ElementTree

import pytest

from generator.model.paper import PAPERS, Paper, read_card_size, read_margins, read_paper
from tests.sheets.test_backs import LEFT_RIGHT, TOP_BOTTOM, mixed_box, seen_through
from tests.sheets.test_marks import box, cut_marks
from tests.support.cli import run
from tests.support.sheets import Pdf, inked_box, manifest, overlap, printed, swatch, write_deck

NEAR = 0.11


def edges(trim):
    """Each as (upright, where, from, to)."""
    return [(False, y, trim.x, trim.right) for y in (trim.y, trim.bottom)] + [
        (True, x, trim.y, trim.bottom) for x in (trim.x, trim.right)
    ]


def marks_on(pdf, page):
    """In the form of `edges`."""
    return [
        (True, x, y, bottom) if right - x < NEAR else (False, y, x, right)
        for (x, y, right, bottom), _ in cut_marks(pdf, page)
    ]


def in_line(marks, upright, where):
    return [mark[2:] for mark in marks if mark[0] == upright and abs(mark[1] - where) < NEAR]


@pytest.mark.parametrize("paper", ["a4", "letter", "any"])
@pytest.mark.parametrize("backs", ["none", "long-edge"])
def test_outside_marks_touch_no_piece_and_lie_beyond_both_ends_of_every_edge(paper, backs):
    pdf, result = printed(box(), marks="outside", paper=Paper(*PAPERS[paper]), backs=backs)
    marks = {page: marks_on(pdf, page) for page in range(1, len(pdf) + 1)}
    for side in [*result.fronts.values(), *result.backs.values()]:
        for upright, where, start, end in marks[side.page]:
            drawn = (start, where - 0.1, end - start, 0.2)
            drawn = (drawn[1], drawn[0], drawn[3], drawn[2]) if upright else drawn
            assert not overlap(drawn, side.trim, 0.002)
        for upright, where, start, end in edges(side.trim):
            runs = in_line(marks[side.page], upright, where)
            assert any(last <= start + NEAR for _, last in runs)
            assert any(first >= end - NEAR for first, _ in runs)


def test_lines_follow_every_edge_cross_no_piece_and_are_as_many_as_the_cuts_counted():
    pdf, result = printed(box(), marks="lines")
    marks = {page: marks_on(pdf, page) for page in range(1, len(pdf) + 1)}
    for side in result.fronts.values():
        for upright, where, start, end in edges(side.trim):
            runs = in_line(marks[side.page], upright, where)
            assert any(first <= start + NEAR and last >= end - NEAR for first, last in runs)
        for (x, y, right, bottom), _ in cut_marks(pdf, side.page):
            assert not overlap((x, y, right - x + 0.01, bottom - y + 0.01), side.trim.inset(0.2))
    assert sum(map(len, marks.values())) == result.ranges[0].cuts


def test_no_marks_are_none_and_move_no_piece():
    (bare, result), (ticked, usual) = printed(box(), marks="none"), printed(box())
    assert result.fronts == usual.fronts
    assert cut_marks(ticked, 1)
    assert not any(cut_marks(bare, page) for page in range(1, len(bare) + 1))


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_duplex_sheets_have_marks_on_both_sides_and_name_the_flip_edge(backs):
    pdf, result = printed(box(), backs=backs, back_offset=(1, 1))
    marks = {page: marks_on(pdf, page) for page in range(1, len(pdf) + 1)}
    for side in [*result.fronts.values(), *result.backs.values()]:
        assert all(in_line(marks[side.page], *edge[:2]) for edge in edges(side.trim))
        assert f"fliponthe{backs.replace('-', '')}" in pdf.text(side.page)


def test_a_fold_gap_parts_front_from_back_and_they_still_meet_once_folded():
    pdf, result = printed(mixed_box(), backs="fold", fold_gap=6)
    gaps = []
    for key, front in result.fronts.items():
        back, image = result.backs[key], pdf.image(front.page)
        sideways = front.trim.y == pytest.approx(back.trim.y)
        assert seen_through(image, image.transpose(LEFT_RIGHT if sideways else TOP_BOTTOM), front)
        gaps.append(front.trim.x - back.trim.right if sideways else front.trim.y - back.trim.bottom)
        marks = marks_on(pdf, front.page)
        assert all(in_line(marks, *edge[:2]) for edge in edges(front.trim))
    assert min(gaps) == pytest.approx(6)


def test_any_paper_holds_nine_cards_on_a_page_that_fits_a4_and_letter():
    pdf, _ = printed([swatch("card", count=9)], paper=read_paper("any"))
    assert len(pdf) == 1
    assert pdf.size(1) == pytest.approx((210, 279), abs=0.01)
    left, top, right, bottom = inked_box(pdf.image(1))
    assert min(left, top, 210 - right, 279 - bottom) >= 4.75


def test_lengths_may_be_in_inches_or_centimetres(tmp_path):
    assert read_card_size("2.5x3.5in") == read_card_size("6.35cm × 88.9mm") == (63.5, 88.9)
    assert read_margins("0.25,0.25,1cm,0.25 IN") == (6.35, 6.35, 10, 6.35)
    flags = "--paper 8.5x11in --card-size 2.5x3.5in --bleed 0.125in --backs fold --fold-gap 0.5cm"
    run("sheets", write_deck(tmp_path, "name: Nitro"), *flags.split(), cwd=tmp_path)
    assert Pdf(tmp_path / "output/vehicle/sheets.pdf").size(1) == pytest.approx((215.9, 279.4))
    (piece,) = manifest(tmp_path / "output/vehicle")["pieces"]
    front, back = piece["front"]["box_mm"], piece["back"]["box_mm"]
    assert sorted(front[2:]) == [63.5, 88.9]
    gap = max(front[n] - back[n] - back[n + 2] for n in (0, 1))
    assert gap == pytest.approx(5 + 2 * 3.175)


def test_cut_files_outline_each_sheet_at_true_size_and_stale_ones_go(tmp_path):
    folder = tmp_path / "output/vehicle"
    for count in (19, 10):
        deck = write_deck(tmp_path, f"name: Nitro, count: {count}")
        run("sheets", deck, "--cut-files", "--backs", "long-edge", cwd=tmp_path)
    assert sorted(it.name for it in (folder / "cut").iterdir()) == ["sheet-1.svg", "sheet-2.svg"]
    fronts = [piece["front"] for piece in manifest(folder)["pieces"]]
    for sheet, page in ((1, 1), (2, 3)):
        svg = ElementTree.parse(folder / f"cut/sheet-{sheet}.svg").getroot()
        size = [svg.get(key) for key in ("width", "height", "viewBox")]
        assert size == ["210mm", "297mm", "0 0 210 297"]
        drawn = [[float(it.get(key)) for key in ("x", "y", "width", "height")] for it in svg]
        assert drawn == [front["box_mm"] for front in fronts if front["page"] == page]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--fold-gap 5", "--backs fold"),
        ("--backs fold --fold-gap 3in", "0 to 50 mm"),
        ("--bleed 3pt", "0.25in"),
        ("--marks crosses", "outside"),
    ],
)
def test_a_bad_choice_is_refused_with_a_good_one(tmp_path, flags, said):
    deck = write_deck(tmp_path, "name: Nitro")
    assert said in run("sheets", deck, *flags.split(), cwd=tmp_path, status=2).stderr
