"""The README's gallery, cut from the files that `build` writes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.cli import run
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
    height = round(width * 297 / 210)
    row = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "#d9dbe1")
    for number, page in enumerate(pages):
        row.paste(page.resize((width, height), Image.LANCZOS), (GAP + number * (width + GAP), GAP))
    row.save(path, optimize=True)
