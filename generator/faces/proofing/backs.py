"""Whether backs can be printed, and keep their secrets."""

from collections import Counter
from collections.abc import Iterator

from generator.drawing.picture import Box, digest
from generator.faces.cards.backs import back_file, own_back, pile_of
from generator.faces.proofing.art import check_art
from generator.faces.proofing.layouts import named
from generator.faces.style import Style
from generator.model.cards import Card
from generator.model.game import Game
from generator.problems import Problem


def check_backs(game: Game, style: Style) -> Iterator[Problem]:
    piles: dict[str, list[Card]] = {}
    for card in game.cards():
        piles.setdefault(pile_of(card.deck), []).append(card)
    owners = [*((deck, None) for deck in game.outline.looks), *((c.deck, c) for c in game.cards())]
    files = {(deck == "tiles", back_file(game, deck, card)) for deck, card in owners}
    for is_tile, file in sorted(files, key=repr):
        if file:
            size = (style.tile_size, style.tile_size) if is_tile else style.card_size
            yield from check_art(*file, Box(0, 0, *size), "fill")
    for pile, cards in piles.items():
        yield from _one_back(game, pile, cards)


def _one_back(game: Game, pile: str, cards: list[Card]) -> Iterator[Problem]:
    pictures = [own_back(game, card.deck, card) for card in cards]
    keys = {art: art and digest(art.marks) for art in set(pictures)}
    backs = [keys[art] for art in pictures]
    if len(set(backs)) == 1:
        return
    # The one to blame has a picture, and the one that fewest have.
    counts, pairs = Counter(backs), list(zip(cards, backs, strict=True))
    odd, its_back = min(((c, back) for c, back in pairs if back), key=lambda it: counts[it[1]])
    other = next(card for card, back in pairs if back != its_back)
    file = back_file(game, odd.deck, odd)
    assert file
    message = (
        f"{named(odd)} and {named(other)} can lie face down together, but their backs differ,"
        " so players can tell them apart"
    )
    hint = f"give them all one back in game.yaml: looks: {{{pile}: {{back: {file.name}}}}}"
    if game.lone:
        hint = "give every card the same `back`"
    yield Problem("mixed-backs", message, file.at, hint, "warning")
