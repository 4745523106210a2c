"""The pictures of docs/designing.md, made from the files that the page gives."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.box.new import new_game
from generator.drawing.picture import Picture, put
from generator.drawing.png import to_png
from generator.drawing.shapes import rect
from generator.faces.pieces import face
from generator.faces.style import Style
from generator.loading import load
from tests.support.browser import chromium
from tests.support.content import save
from tests.support.pages import ROOT
from tests.support.preview import previewing

GAP = 5


def draw(folder):
    text = (ROOT / "docs" / "designing.md").read_text("utf-8")
    first, *rest = re.findall(r'title="(.+?)"\n(.*?)```', text, re.S)
    with TemporaryDirectory() as home:
        source = Path(home, "my-game")
        new_game(source)
        save(Path(home, first[0]), first[1])
        with previewing(source) as url, chromium() as browser:
            page = browser.new_page(viewport={"width": 1080, "height": 510})
            page.goto(url)
            page.evaluate("document.fonts.ready")
            page.screenshot(path=folder / "designing-preview.png")
        for name, content in rest:
            save(Path(home, name), content)
        game = load(source).game

        def own(deck, ink="color"):
            cards = [card for card in game.deck(deck) if card.origin.root == source]
            return [face(game, card, Style(ink)) for card in cards]

        _save(folder / "designing-cards.png", own("vehicle"))
        _save(folder / "designing-sheet.png", own("action"))
        _save(folder / "designing-art.png", own("time") + own("time", "low") + own("time", "mono"))


def _save(path, cards):
    step, height = cards[0].width + GAP, cards[0].height + 2 * GAP
    width = len(cards) * step + GAP
    marks = [put(card, GAP / 2 + (n + 0.5) * step, height / 2) for n, card in enumerate(cards)]
    picture = Picture(width, height, (rect(0, 0, width, height, fill="#e9ebf0"), *marks))
    path.write_bytes(to_png(picture, 100))
