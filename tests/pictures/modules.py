"""The pictures of docs/modules.md. Those of its tutorial are made from the files that it gives."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.faces.pieces import pieces
from generator.faces.style import Style
from tests.support.content import save, with_modules
from tests.support.pages import ROOT
from tests.support.pictures import save_pieces

GAP = 5


def fronts(game, module, *ids):
    box = {piece.id: piece for piece in pieces(with_modules(game, module).game, Style())}
    return [box[id].front(0) for id in ids]


def draw(folder):
    shown = fronts("spaceships", "shields", "shield", "meteor-swarm")
    shown += fronts("cars", "police", "patrol", "figure-police-car")
    shown += fronts("cars", "fuel", "refuel", "gas-station")
    save_pieces(folder / "modules-built-in.png", shown, GAP)

    text = (ROOT / "docs" / "modules.md").read_text("utf-8")
    with TemporaryDirectory() as home:
        for name, content in re.findall(r'title="(.+?)"\n(.*?)```', text, re.S):
            save(Path(home, name), content)
        ids = "aid-module-castaways", "aid-module-castaways-2", "swell", "splash"
        shown = fronts("sails", Path(home, "castaways"), *ids, "figure-castaway", "figure-shark")
        save_pieces(folder / "modules-castaways.png", shown, GAP)
