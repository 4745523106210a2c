"""Cards of each deck, diagrams of each kind, and one card in each ink."""

from generator.faces.cards.backs import card_back
from generator.faces.pieces import face
from generator.faces.style import Style
from generator.loading import load
from tests.support.content import built_in
from tests.support.pictures import save_pieces

GAP = 3


def draw(folder):
    games = {name: load(name).game for name in ("spaceships", "cars", "sails", "flights", "trains")}

    def card(name, id, ink="color"):
        game = games[name]
        return face(game, next(card for card in game.cards() if card.id == id), Style(ink))

    decks = ("thrust", "cramped-cabin", "switcheroo", "scenic-route", "pit-stop")
    save_pieces(folder / "faces-decks.png", [card("spaceships", id) for id in decks], GAP)
    diagrams = [("spaceships", "steer-right"), ("cars", "drive"), ("sails", "weather")]
    diagrams += [("flights", "elevator"), ("trains", "throw-switch")]
    save_pieces(folder / "faces-diagrams.png", [card(*pair) for pair in diagrams], GAP)
    effects = ("tailgating", "butterfingers", "second-thoughts", "huddle", "no-loitering")
    save_pieces(folder / "faces-effects.png", [card("spaceships", id) for id in effects], GAP)
    inks = [card("cars", "cruise", ink) for ink in ("color", "low", "mono")]
    backs = [card_back(built_in("spaceships"), "vehicle", Style(ink)) for ink in ("color", "low")]
    save_pieces(folder / "faces-inks.png", inks + backs, GAP)
