"""Everything in a game's box, in the order that it is printed."""

from dataclasses import replace
from functools import partial

from generator.drawing.paling import paled
from generator.drawing.picture import Picture
from generator.faces.aids.cards import aids
from generator.faces.cards.backs import card_back
from generator.faces.cards.front import card_face
from generator.faces.piece import BASE, EXPANSIONS, Piece
from generator.faces.style import Style
from generator.faces.tiles.front import tile_back, tile_face
from generator.faces.tokens.markers import tokens
from generator.model.cards import Card, DeckName
from generator.model.first_game import kit_cards
from generator.model.game import Game
from generator.model.tiles import Tile


def pieces(game: Game, style: Style) -> list[Piece]:
    """The base game, then each expansion. A lone deck has only its own cards."""
    in_kit = {} if game.lone else kit_cards(game)

    def decks(*names: DeckName) -> list[Piece]:
        return [
            _piece(game, card, style, in_kit.get(card, 0))
            for name in names
            for card in game.deck(name)
        ]

    if game.lone:
        found = decks("vehicle", "health", "tiles", *EXPANSIONS)
    else:
        found = decks("vehicle", "health", *EXPANSIONS) + aids(game, style)
        found += decks("tiles") + tokens(game, style)
    sections = list(dict.fromkeys([BASE, *(piece.section for piece in found)]))
    found.sort(key=lambda piece: sections.index(piece.section))
    return list(map(_in_low_ink, found)) if style.ink == "low" else found


def face(game: Game, card: Card, style: Style, copy: int = 0) -> Picture:
    """The front of any card or tile. Only the copies of a tile differ."""
    if isinstance(card, Tile):
        return tile_face(game, card, copy, style)
    return card_face(game, card, style)


def back(game: Game, card: Card, style: Style) -> Picture:
    if isinstance(card, Tile):
        return tile_back(game, style, card)
    return card_back(game, card.deck, style, card)


def _piece(game: Game, card: Card, style: Style, in_kit: int) -> Piece:
    is_tile = card.deck == "tiles"
    return Piece(
        card.id,
        card.deck,
        card.name,
        "tile" if is_tile else "card",
        (style.tile_size, style.tile_size) if is_tile else style.card_size,
        front=partial(face, game, card, style),
        back=partial(back, game, card, style),
        count=card.count,
        section=EXPANSIONS.get(card.deck, BASE),
        shared=card.origin.shared,
        varies=is_tile,
        first_game=in_kit,
    )


def _in_low_ink(piece: Piece) -> Piece:
    front, back = piece.front, piece.back
    piece = replace(piece, front=lambda copy: paled(front(copy)))
    return replace(piece, back=lambda: paled(back())) if back else piece
