"""The picture of docs/setups.md."""

from generator.drawing.picture import Picture, put
from generator.drawing.png import to_png
from generator.drawing.shapes import rect
from generator.loading import load
from generator.model.options import choose_options
from generator.model.paper import Page
from generator.setups.page import setup_picture
from generator.setups.setup import deal_setup

GAP = 6


def draw(folder):
    width, height = Page().paper
    whole = (2 * width + 3 * GAP, height + 2 * GAP)
    marks = [rect(0, 0, *whole, fill="#e9ebf0")]
    for place, (name, *asked) in enumerate([("cars",), ("sails", 6, ["gps,time,actions-public"])]):
        game = load(name).game
        page = setup_picture(deal_setup(game, choose_options(game, *asked), "12345"), Page())
        left = GAP + place * (width + GAP)
        marks.append(rect(left, GAP, width, height, fill="#ffffff"))
        marks.append(put(page, left + width / 2, GAP + height / 2))
    (folder / "setups.png").write_bytes(to_png(Picture(*whole, tuple(marks)), 90))
