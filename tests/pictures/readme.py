"""The README's gallery, cut from the files that `build` writes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.cli import run
from tests.support.pictures import row_of_pages
from tests.support.sheets import Pdf

GAP, WIDTH = 16, 400
GAMES = ["spaceships", "cars", "sails", "flights", "trains"]


def draw(folder):
    with TemporaryDirectory() as out:
        run("build", *GAMES, "--seed", 2026, "--out", out)

        def page(game, file, number):
            return Pdf(Path(out, game, f"{file}.pdf")).image(number, per_mm=6)

        box = [
            page("spaceships", "sheets", 3),
            page("sails", "setup", 1),
            page("cars", "rulebook", 3),
        ]
        _save(folder / "readme-box.png", box, WIDTH * 4 // 3)
        _save(folder / "readme-games.png", [page(game, "rulebook", 1) for game in GAMES], 320)


def _save(path, pages, width):
    row_of_pages(pages, width, GAP).save(path, optimize=True)
