"""The README's gallery, cut from the files that `build` writes."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.support.cli import run
from tests.support.content import save
from tests.support.pages import ROOT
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
        start = [page("spaceships", "start-here", number) for number in range(1, 5)]
        _save(folder / "readme-start.png", start, WIDTH)
        _save(folder / "readme-box.png", box, WIDTH * 4 // 3)
        _save(folder / "readme-games.png", [page(game, "rulebook", 1) for game in GAMES], 320)
        _nitro(folder / "readme-nitro.png", Path(out))


def _nitro(path, home):
    deck = re.search(
        r'title="vehicle.yaml"\n(.*?)```', (ROOT / "README.md").read_text("utf-8"), re.S
    )
    save(home / "vehicle.yaml", deck[1])
    cards = []
    for language in ("en", "de", "es", "pl"):
        flags = "--only", "nitro", "--language", language, "--to", "png", "--dpi", 100
        run("export", "spaceships", "--add", "vehicle.yaml", *flags, "--out", language, cwd=home)
        cards.append(Image.open(next((home / language).glob("*/png/vehicle/*.png"))))
    _save(path, cards, cards[0].width)


def _save(path, pages, width):
    row_of_pages(pages, width, GAP).save(path, optimize=True)
