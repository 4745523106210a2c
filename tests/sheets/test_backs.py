"""These turn and fold the rendered pixels, as hands would the paper."""

from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from generator.documents.sheets.advice import offset_warnings
from generator.model.paper import Margins, Paper
from tests.support.sheets import GREEN, RED, WHITE, cut_out, inked_box, printed, swatch

LEFT_RIGHT, TOP_BOTTOM = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM
UNEVEN = Margins(4, 9, 18, 5)


def mixed_box():
    """Each piece has its own shade of blue, so no back can pass for another's."""
    kinds = [((63, 88), "card")] * 13 + [((55, 55), "tile")] * 2 + [((40, 18), "token")] * 5
    return [
        swatch(f"p{n}", size, kind, color=f"#0000{255 - 9 * n:02x}")
        for n, (size, kind) in enumerate(kinds)
    ]


def seen_through(front, back, side):
    """Whether a cut piece has, behind its front, the same swatch as an upright back would show."""
    front, back = (
        cut_out(page, side.trim).rotate(side.rotation, expand=1) for page in (front, back)
    )
    assert front.getpixel((20, 20)) == RED
    assert front.getpixel((front.width - 20, 20)) == GREEN
    turned_over = back.transpose(LEFT_RIGHT)
    inside = (6, 6, front.width - 6, front.height - 6)
    middle = (front.width // 2, front.height // 2)
    difference = ImageChops.difference(front.crop(inside), turned_over.crop(inside))
    return (
        turned_over.getpixel((20, 20)) == RED
        and turned_over.getpixel(middle) == front.getpixel(middle)
        and max(ImageStat.Stat(difference).mean) < 4
    )


@pytest.mark.parametrize(
    ("paper", "backs", "flip"),
    [
        (Paper(210, 297), "long-edge", LEFT_RIGHT),
        (Paper(210, 297), "short-edge", TOP_BOTTOM),
        (Paper(297, 210), "long-edge", TOP_BOTTOM),
        (Paper(297, 210), "short-edge", LEFT_RIGHT),
    ],
)
def test_each_back_is_behind_its_front_and_upright_once_the_sheet_is_flipped(paper, backs, flip):
    pdf, result = printed(mixed_box(), paper=paper, backs=backs, margins=UNEVEN)
    pages = {page: pdf.image(page) for page in range(1, len(pdf) + 1)}
    wrong_flip = TOP_BOTTOM if flip == LEFT_RIGHT else LEFT_RIGHT

    def all_match(flip):
        return all(
            seen_through(pages[side.page], pages[side.page + 1].transpose(flip), side)
            for side in result.fronts.values()
        )

    assert {side.page % 2 for side in result.fronts.values()} == {1}
    assert all_match(flip)
    assert not all_match(wrong_flip)


def test_the_flipped_sheets_include_turned_pieces():
    _, result = printed(mixed_box(), backs="short-edge", margins=UNEVEN)
    assert {side.rotation for side in result.fronts.values()} == {0, 90}


@pytest.mark.parametrize("paper", [Paper(210, 297), Paper(297, 210), Paper(150, 400)])
def test_each_back_is_behind_its_front_and_upright_once_the_sheet_is_folded(paper):
    pdf, result = printed(mixed_box(), paper=paper, backs="fold", margins=UNEVEN)
    for page in range(1, len(pdf) + 1):
        image = pdf.image(page)
        x, y, right, _ = max(
            (ends for ends, width, _ in pdf.lines(page) if width > 0.19),
            key=lambda ends: ends[2] - ends[0] + ends[3] - ends[1],
        )
        upright = x == pytest.approx(right)
        assert (x if upright else y) == pytest.approx(paper[not upright] / 2, abs=0.01)
        folded = image.transpose(LEFT_RIGHT if upright else TOP_BOTTOM)
        sides = [side for side in result.fronts.values() if side.page == page]
        assert all(seen_through(image, folded, side) for side in sides)


def test_folded_cards_meet_their_backs_and_no_cut_mark_lies_on_the_fold():
    pdf, result = printed([swatch("card", count=4)], backs="fold")
    assert len(pdf) == 1
    for key, front in result.fronts.items():
        assert result.backs[key].trim.right == pytest.approx(front.trim.x) == 105
    black = [ends for ends, _, color in pdf.lines(1) if color == (0, 0, 0)]
    assert black
    assert not [ends for ends in black if ends[0] == pytest.approx(ends[2]) == 105]


@pytest.mark.parametrize(
    ("backs", "preference"),
    [
        ("none", None),
        ("fold", None),
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
    ],
)
def test_duplex_is_asked_for_only_with_backs_on_the_other_side_and_scaling_never(backs, preference):
    pdf, _ = printed([swatch("card")], backs=backs)
    assert pdf.preferences.get("/Duplex") == preference
    assert pdf.preferences["/PrintScaling"] == "/None"


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_the_offset_moves_every_back_and_no_front(backs):
    box = [swatch("card", count=7), swatch("tile", (50, 50), "tile", 2)]
    (plain, before), (moved, after) = (
        printed(box, backs=backs, back_offset=offset) for offset in [(0, 0), (4, -2.5)]
    )
    assert moved.image(1).tobytes() == plain.image(1).tobytes()
    for key, back in before.backs.items():
        expected = back.trim._replace(x=back.trim.x + 4, y=back.trim.y - 2.5)
        assert after.backs[key].trim == pytest.approx(expected)
        pieces = cut_out(plain.image(2), back.trim), cut_out(moved.image(2), expected)
        corners = [inked_box(piece.getchannel("B")) for piece in pieces]
        assert corners[1] == pytest.approx(corners[0], abs=0.25)  # one pixel
    assert not offset_warnings(after.sheets)


def test_an_offset_that_pushes_backs_into_the_margin_leaves_it_blank_and_warns():
    pdf, result = printed(
        [swatch("tile", (55, 55), "tile", 15)], backs="long-edge", back_offset=(0, 4)
    )
    assert inked_box(pdf.image(2))[3] <= 297 - 5
    (warning,) = offset_warnings(result.sheets)
    assert "2.0 mm" in warning.message


def test_a_piece_with_no_back_still_gets_a_blank_side_so_that_later_backs_stay_in_step():
    pdf, result = printed([replace(swatch("card", count=10), back=None)], backs="long-edge")
    assert (len(pdf), result.backs) == (4, {})
    assert pdf.image(2).getpixel((420, 594)) == WHITE
