"""Everything in a game's box, in the order that it is printed."""

from dataclasses import replace
from functools import partial

from generator.drawing.paling import paled
from generator.drawing.picture import Picture
from generator.faces.cards.backs import card_back
from generator.faces.cards.front import card_face
from generator.faces.piece import BASE, EXPANSIONS, Piece, module_section
from generator.faces.style import Style
from generator.faces.tiles.front import tile_back, tile_face
from generator.model.cards import Card, DeckName
from generator.model.first_game import kit_cards, kit_game
from generator.model.game import Game
from generator.model.tiles import Tile


def pieces(game: Game, style: Style) -> list[Piece]:
    """The base game, each expansion, then each module. A lone deck has only its own cards."""
    in_kit = {} if game.lone else kit_cards(game)

    def decks(*names: DeckName) -> list[Piece]:
        return [
            _piece(game, card, style, in_kit.get(card, 0))
            for name in names
            for card in game.deck(name)
        ]

    own = [deck.id for deck in game.outline.decks]
    if game.lone:
        found = decks("vehicle", "health", "tiles", *EXPANSIONS, *own)
    else:
        from generator.faces.aids.cards import aids  # slow to import, and a deck has none

        found = decks("vehicle", "health", *EXPANSIONS, *own) + aids(game, style)
        found += decks("tiles") + _tokens(game, style)
    sections = [BASE, *EXPANSIONS.values(), *map(module_section, game.modules)]
    found.sort(key=lambda it: sections.index(it.module or it.section))
    return list(map(_in_low_ink, found)) if style.ink == "low" else found


def face(game: Game, card: Card, style: Style, copy: int = 0) -> Picture:
    """The front of any card or tile. Only the copies of a tile differ."""
    card = game.original(card) or card
    game = game.home_of(card)
    if isinstance(card, Tile):
        return tile_face(game, card, copy, style)
    return card_face(game, card, style)


def back(game: Game, card: Card, style: Style) -> Picture:
    if isinstance(card, Tile):
        return tile_back(game, style, card)
    return card_back(game, card.deck, style, card)


def _piece(game: Game, card: Card, style: Style, in_kit: int) -> Piece:
    is_tile, original = card.deck == "tiles", game.original(card)
    module = game.module(card.origin.module)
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
        shared=(original or card).origin.shared,
        varies=is_tile,
        first_game=in_kit,
        module=module_section(module) if module else None,
        unstacked=original.count if original else 0,
    )


def _tokens(game: Game, style: Style) -> list[Piece]:
    """Each belongs to the first module that calls for more of it than the game alone does.

    One that is never played in teams calls for nothing of the second team's.
    """
    from generator.faces.tokens.markers import tokens  # slow to import, and a deck has none

    found = {piece.id: piece for piece in tokens(game, style)}
    before = {piece.id: piece.count for piece in tokens(game.base, style)} if game.modules else {}
    rules, idle = game.base.rules, set[str]()
    for module in game.modules:
        rules = rules.model_copy(update=module.numbers)
        parts = {"gauges": module.gauges, "figures": module.figures}
        alone = replace(game, rules=rules, outline=game.outline.model_copy(update=parts))
        if game.bars_teams(module):
            idle |= {piece.id for piece in tokens(alone, style)} - before.keys()
            one_team = {"min_team_players": rules.max_players + 1}
            alone = replace(alone, rules=rules.model_copy(update=one_team))
        for wanted in tokens(alone, style):
            had, piece = before.get(wanted.id, 0), found.get(wanted.id)
            if piece and not piece.module and wanted.count > had:
                in_kit = piece.first_game if kit_game(game).modules or had else 0
                found[piece.id] = replace(
                    piece, module=module_section(module), unstacked=had, first_game=in_kit
                )
    return [it for it in found.values() if it.module or it.id not in idle]


def _in_low_ink(piece: Piece) -> Piece:
    front, back = piece.front, piece.back
    piece = replace(piece, front=lambda copy: paled(front(copy)))
    return replace(piece, back=lambda: paled(back())) if back else piece
