"""The pictures of docs/designing.md, made from the files that the page gives."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.jobs.new import new_game
from generator.loading import load
from tests.support.browser import chromium
from tests.support.content import save
from tests.support.pages import ROOT
from tests.support.pictures import save_pieces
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
            ids = [(deck, card.id) for card in game.deck(deck) if card.origin.root == source]
            return [it.front(0) for it in pieces(game, Style(ink)) if (it.deck, it.id) in ids]

        save_pieces(folder / "designing-cards.png", own("vehicle"), GAP)
        save_pieces(folder / "designing-sheet.png", own("action"), GAP)
        save_pieces(
            folder / "designing-art.png",
            own("time") + own("time", "low") + own("time", "mono"),
            GAP,
        )
