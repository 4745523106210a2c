from functools import cache
from itertools import combinations

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from generator.documents.sheets.cuts import count_cuts
from generator.documents.sheets.footprint import Footprint
from generator.documents.sheets.guillotine import capacity
from generator.documents.sheets.layout import fits, lay_out
from generator.documents.sheets.press import Press
from generator.drawing.picture import Box
from generator.model.paper import CARD_SIZES, PAPERS, Margins, Paper
from tests.support.sheets import overlap

POKER, TILE, TOKEN = Footprint(63, 88), Footprint(55, 55, 0, "tile"), Footprint(18, 18, 0, "token")
A4, LETTER = Paper(*PAPERS["a4"]), Paper(*PAPERS["letter"])


def tenths(low, high):
    return st.integers(low * 10, high * 10).map(lambda number: number / 10)


presses = st.builds(
    Press,
    paper=st.sampled_from([Paper(*size) for size in PAPERS.values()])
    | st.builds(Paper, tenths(100, 330), tenths(100, 330)),
    margins=st.builds(Margins, *[tenths(0, 16)] * 4),
    backs=st.sampled_from(["none", "long-edge", "short-edge", "fold"]),
    marks=st.sampled_from(["ticks", "outside"]),
)
sizes = st.sampled_from(list(CARD_SIZES.values())) | st.tuples(tenths(25, 110), tenths(25, 110))
kinds = st.sampled_from(["card", "tile", "token"])
boxes = st.lists(st.tuples(sizes, kinds, st.integers(1, 25)), min_size=1, max_size=4)


def per_sheet(footprints, **press):
    return [len(sheet.indexes) for sheet in lay_out(footprints, Press(**press))]


def straight_cuts_part(cells):
    """Whether edge-to-edge cuts can part these boxes, found without the packer's help."""
    if len(cells) < 2:
        return True
    for axis in (0, 1):
        for cut in {cell[axis] for cell in cells}:
            near = [cell for cell in cells if cell[axis] + cell[axis + 2] <= cut + 1e-4]
            far = [cell for cell in cells if cell[axis] >= cut - 1e-4]
            if near and far and len(near) + len(far) == len(cells):
                return straight_cuts_part(near) and straight_cuts_part(far)
    return False


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(presses, boxes, tenths(0, 4))
@example(Press(Paper(100, 200), backs="fold"), [((80, 80), "card", 1), ((30, 150), "card", 1)], 0)
def test_any_box_is_laid_out_whole_apart_inside_the_margins_and_with_backs_behind(
    press, box, bleed
):
    bare = press.marks == "outside"
    footprints = [Footprint(*size, bleed, kind, bare) for size, kind, n in box for _ in range(n)]
    assume(all(fits(footprint, press) for footprint in footprints))
    (width, height), (top, right, bottom, left) = press.paper, press.margins

    sheets = lay_out(footprints, press)

    assert sorted(n for sheet in sheets for n in sheet.indexes) == list(range(len(footprints)))
    for sheet in sheets:
        for index, front in zip(sheet.indexes, sheet.fronts, strict=True):
            upright = front.trim[2:] if front.rotation == 0 else front.trim[:1:-1]
            assert upright == pytest.approx(footprints[index][:2])
        fronts, backs = ([spot.trim.inset(-bleed) for spot in side] for side in sheet[1:3])
        for art in fronts + backs:
            assert left - 1e-4 <= art.x < art.right <= width - right + 1e-4
            assert top - 1e-4 <= art.y < art.bottom <= height - bottom + 1e-4
        one_page = fronts + backs if press.backs == "fold" else fronts
        assert not any(overlap(*pair) for pair in combinations(one_page, 2))
        assert straight_cuts_part(fronts)
        sideways = [pytest.approx((width - f.right, f.y, *f[2:])) for f in fronts]
        end_over_end = [pytest.approx((f.x, height - f.bottom, *f[2:])) for f in fronts]
        long, short = (sideways, end_over_end) if width <= height else (end_over_end, sideways)
        allowed = {"none": [[]], "long-edge": [long], "short-edge": [short], "fold": [long, short]}
        assert backs in allowed[press.backs]


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.integers(1, 22), st.integers(1, 22), st.integers(2, 8), st.integers(2, 8))
def test_no_pattern_of_straight_cuts_holds_more_of_one_size(width, height, a, b):
    @cache
    def most(w, h):
        here = int((a <= w and b <= h) or (b <= w and a <= h))
        across = (most(w, cut) + most(w, h - cut) for cut in range(1, h))
        down = (most(cut, h) + most(w - cut, h) for cut in range(1, w))
        return max([here, *across, *down])

    assert capacity(width * 10, height * 10, (a * 10, b * 10)) == most(width, height)


@pytest.mark.parametrize("paper", [A4, LETTER])
def test_nine_poker_cards_fit_at_the_default_margin_and_a_full_last_sheet_ends_it(paper):
    assert per_sheet([POKER] * 18, paper=paper) == [9, 9]
    assert per_sheet([POKER] * 19, paper=paper) == [9, 9, 1]


def test_letter_falls_back_to_eight_by_turning_cards():
    (sheet,) = lay_out([POKER] * 8, Press(LETTER, Margins(5, 5, 15, 5)))
    assert 90 in {spot.rotation for spot in sheet.fronts}


def test_cards_stay_upright_where_turning_gains_nothing():
    (sheet,) = lay_out([POKER] * 6, Press(LETTER, Margins(5, 5, 15, 5)))
    assert {spot.rotation for spot in sheet.fronts} == {0}


def test_an_exact_fit_loses_no_column_to_rounding():
    card, paper = Footprint(63.5, 88.9), Paper(3 * 63.5 + 12.6, 3 * 88.9 + 12.6)
    assert per_sheet([card] * 9, paper=paper, margins=Margins(*[6.3] * 4)) == [9]
    assert per_sheet([card] * 9, paper=paper, margins=Margins(*[6.31] * 4)) != [9]


def test_small_pieces_stay_together_below_the_last_tiles():
    assert per_sheet([POKER] * 18 + [TILE] * 3 + [TOKEN] * 20) == [9, 9, 23]
    assert per_sheet([POKER] * 27 + [TOKEN] * 33) == [9, 9, 9, 33]


def test_a_part_filled_sheet_keeps_the_grid_so_that_a_stack_is_cut_at_once():
    for kind, count in ((POKER, 9 + 4), (TILE, 15 + 4)):
        full, part = lay_out([kind] * count, Press())
        assert part.fronts == full.fronts[:4]


@pytest.mark.parametrize(
    ("footprints", "backs", "cuts"),
    [
        ([POKER], "none", 4),
        ([POKER] * 9, "none", 4 + 4),
        ([POKER] * 4, "none", 4 + 3),
        ([TILE] * 15, "none", 6 + 10),
        ([TOKEN] * 25, "none", 6 + 6),
        ([POKER] * 4, "fold", 1 + 5),
    ],
)
def test_edges_in_line_are_one_cut_and_a_fold_is_none(footprints, backs, cuts):
    (sheet,) = lay_out(footprints, Press(backs=backs))
    assert count_cuts(sheet.fronts, sheet.frame) == cuts


def test_a_piece_that_lies_across_a_line_makes_two_cuts_of_it():
    (sheet,) = lay_out([TOKEN] * 3, Press())
    boxes = [Box(0, 0, 10, 10), Box(20, 0, 10, 20), Box(40, 0, 10, 10)]
    spots = tuple(spot._replace(trim=box) for spot, box in zip(sheet.fronts, boxes, strict=True))
    assert count_cuts(spots, sheet.frame) == 6 + 4


def test_a_poster_of_odd_little_cards_is_packed_at_least_as_well_as_a_grid():
    assert capacity(1490, 1490, (31.7, 47.3)) >= 47 * 31
