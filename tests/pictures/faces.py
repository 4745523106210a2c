"""Cards of each deck, diagrams of each kind, and one card in each ink."""

from generator.drawing.picture import Picture, place
from generator.drawing.png import to_png
from generator.drawing.shapes import rect
from generator.faces.backs import card_back
from generator.faces.pieces import face
from generator.faces.style import Style
from generator.loading import load

GAP = 3


def draw(folder):
    games = {name: load(name).game for name in ("spaceships", "cars", "sails", "flights", "trains")}

    def card(name, id, ink="color"):
        game = games[name]
        return face(game, next(card for card in game.cards() if card.id == id), Style(ink))

    decks = ("thrust", "cramped-cabin", "switcheroo", "scenic-route", "pit-stop")
    _save(folder / "faces-decks.png", [card("spaceships", id) for id in decks])
    diagrams = [("spaceships", "steer-right"), ("cars", "drive"), ("sails", "weather")]
    diagrams += [("flights", "elevator"), ("trains", "throw-switch")]
    _save(folder / "faces-diagrams.png", [card(*pair) for pair in diagrams])
    inks = [card("cars", "cruise", ink) for ink in ("color", "low", "mono")]
    backs = [card_back("vehicle", Style(ink)) for ink in ("color", "low")]
    _save(folder / "faces-inks.png", inks + backs)


def _save(path, pictures):
    width, height = pictures[0].width + GAP, pictures[0].height + 2 * GAP
    table = rect(0, 0, width * len(pictures) + GAP, height, fill="#e9ebf0")
    marks = [place(it.marks, GAP + n * width, GAP) for n, it in enumerate(pictures)]
    path.write_bytes(to_png(Picture(width * len(pictures) + GAP, height, (table, *marks)), 100))
