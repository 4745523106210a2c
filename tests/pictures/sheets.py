"""The pictures of docs/printing.md."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.cli import run
from tests.support.pictures import row_of_pages
from tests.support.sheets import Pdf

GAP = 14


def draw(folder):
    cards = ["--only", "health"]
    _save(
        folder / "printing-sheets.png",
        _pages("spaceships", *cards) + _pages("cars", "--only", "tiles")
        + _pages("sails", "--only", "tokens") + _pages("trains", *cards, "--card-size", "mini-us"),
    )  # fmt: skip
    few = ["spaceships", "--only", "drift", "--only", "launch-pad", "--backs"]
    _save(
        folder / "printing-backs.png",
        _pages(*few, "long-edge", pages=(1, 2)) + _pages(*few, "short-edge", pages=(2,))
        + _pages(*few, "fold"),
    )  # fmt: skip
    some = ["flights", "--only", "stunt", "--only", "airfield", "--only", "tokens", "--ink"]
    inks = [page for ink in ("color", "low", "mono") for page in _pages(*some, ink)]
    _save(folder / "printing-inks.png", inks)
    with TemporaryDirectory() as out:
        run("calibrate", "--out", out)
        sheet = Pdf(Path(out, "calibration.pdf"))
        _save(folder / "printing-calibration.png", [sheet.image(1), sheet.image(2)], 560)


def _pages(game, *flags, pages=(1,)):
    with TemporaryDirectory() as out:
        run("sheets", game, *flags, "--out", out)
        pdf = Pdf(Path(out, game, "only.pdf"))
        return [pdf.image(page) for page in pages]


def _save(path, pages, width=360):
    row = row_of_pages(pages, width, GAP)
    row.quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)
