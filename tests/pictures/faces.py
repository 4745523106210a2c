"""Cards of each deck, diagrams of each kind, and one card in each ink."""

from generator.faces.pieces import face, pieces
from generator.faces.style import Style
from generator.loading import load
from tests.support.pictures import save_pieces

GAP = 3


def draw(folder):
    games = {name: load(name).game for name in ("spaceships", "cars", "sails", "flights", "trains")}

    def card(name, id):
        game = games[name]
        return face(game, next(card for card in game.cards() if card.id == id), Style())

    decks = ("thrust", "cramped-cabin", "switcheroo", "scenic-route", "pit-stop")
    save_pieces(folder / "faces-decks.png", [card("spaceships", id) for id in decks], GAP)
    diagrams = [("spaceships", "steer-right"), ("cars", "drive"), ("sails", "weather")]
    diagrams += [("flights", "elevator"), ("trains", "throw-switch")]
    save_pieces(folder / "faces-diagrams.png", [card(*pair) for pair in diagrams], GAP)
    effects = ("tailgating", "butterfingers", "second-thoughts", "huddle", "no-loitering")
    save_pieces(folder / "faces-effects.png", [card("spaceships", id) for id in effects], GAP)
    boxes = (pieces(games["cars"], Style(ink)) for ink in ("color", "low", "mono"))
    cruises = [next(piece for piece in box if piece.id == "cruise") for box in boxes]
    inks, backs = [it.front(0) for it in cruises], [it.back() for it in cruises[:2]]
    save_pieces(folder / "faces-inks.png", inks + backs, GAP)
