"""The pictures of docs/layouts.md, made by following the page."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from generator.faces.cards.backs import card_back
from generator.faces.pieces import face
from generator.faces.style import Style
from generator.loading import load
from tests.support.browser import chromium
from tests.support.pages import ROOT, follow
from tests.support.pictures import row_of_pages, save_pieces
from tests.support.preview import previewing
from tests.support.sheets import Pdf

GAP = 4


def draw(folder):
    with TemporaryDirectory() as home:
        follow((ROOT / "docs" / "layouts.md").read_text("utf-8"), Path(home))
        deck = Path(home, "omens", "action.csv")
        game, style = load(deck).game, Style()
        cards = list(game.cards())
        sides = [face(game, card, style) for card in cards]
        sides.append(card_back(game, "action", style, cards[0]))
        save_pieces(folder / "layouts-example.png", sides, GAP)
        ours = [
            face(
                game,
                cards[1].model_copy(update={"layout": layout, "art": art, "fit": "fill"}),
                style,
            )
            for layout in ("standard", "full-art", "midnight")
            for art in (None, cards[1].art)
        ]
        save_pieces(folder / "layouts-built-in.png", ours, GAP, 80)
        _printed(Path(home, "output", "action")).save(folder / "layouts-printed.png", optimize=True)
        with previewing(deck) as url, chromium() as browser:
            page = browser.new_page(viewport={"width": 900, "height": 620})
            page.goto(url)
            page.locator("figure").first.click()
            page.get_by_label("Trim and safe lines").check()
            page.get_by_label("Boxes").check()
            page.evaluate("document.fonts.ready")
            page.screenshot(path=folder / "layouts-preview.png")


def _printed(output):
    sheets = Pdf(output / "sheets.pdf")
    card = Image.open(next(output.rglob("*moonrise*.png")))
    card = ImageOps.pad(card, (840, 1188), color="#d9dbe1")
    return row_of_pages([sheets.image(1), sheets.image(2), card], 360, 14)
