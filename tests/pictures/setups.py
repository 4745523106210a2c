"""The picture of docs/setups.md."""

from generator.documents.setups.page import setup_picture
from generator.documents.setups.setup import deal_setup
from generator.loading import load
from generator.model.options import choose_options
from generator.model.paper import Page
from tests.support.pictures import save_pieces

GAP = 6


def draw(folder):
    pages = []
    for name, *asked in [("cars",), ("sails", 6, ["gps,time,actions-public"])]:
        game = load(name).game
        pages.append(
            setup_picture(
                deal_setup(game, choose_options(game, *asked), "12345"), Page(), "Table setup"
            )
        )
    save_pieces(folder / "setups.png", pages, GAP, 90)
