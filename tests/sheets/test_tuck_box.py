"""Tuck boxes, measured between the folds of the PDF."""

import re

import pytest

from tests.support.cli import run
from tests.support.sheets import Pdf, inked_box, write_deck


def boxes(folder, cards, *flags):
    deck = write_deck(folder, f"name: Go, count: {cards}, do: {{move: 1}}")
    run("sheets", deck, "--tuck-box", "--out", folder, *flags)
    return Pdf(next(folder.glob("*/tuck-box.pdf")))


def panels(pdf, page):
    """The lengths of the folds, which are the box's three sides."""
    folds = [edges for edges, width, *_ in pdf.lines(page) if width == pytest.approx(0.2, abs=0.01)]
    return sorted({round(right - left + bottom - top, 1) for left, top, right, bottom in folds})


@pytest.mark.parametrize(
    ("cards", "size", "sides"),
    [(50, "poker", [17.5, 64.5, 89.5]), (100, "2.5x3.5in", [33.5, 65, 90.4])],
)
def test_the_box_is_the_size_of_the_deck_with_room_to_spare(tmp_path, cards, size, sides):
    pdf = boxes(tmp_path, cards, "--card-size", size)
    assert len(pdf) == 1 and panels(pdf, 1) == sides


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_deck_too_thick_for_the_paper_is_shared_out_among_boxes(tmp_path, paper):
    pdf = boxes(tmp_path, 301, "--paper", paper, "--margin", 8)
    pages = range(1, len(pdf) + 1)
    counts = [int(re.search(r"(\d+)cards", pdf.text(page))[1]) for page in pages]
    assert counts == [101, 100, 100]
    for page in pages:
        (left, top, right, bottom), (width, height) = inked_box(pdf.image(page)), pdf.size(page)
        assert min(left, top, width - right, height - bottom) >= 7.75


def test_a_box_that_cannot_fit_is_refused_and_nothing_is_written(tmp_path):
    deck = write_deck(tmp_path, "name: Go, do: {move: 1}")
    flags = "--tuck-box", "--paper", "100x150", "--out", tmp_path / "out"
    assert "larger paper" in run("sheets", deck, *flags, status=2).stderr
    assert not (tmp_path / "out").exists()
