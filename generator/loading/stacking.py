"""Laying decks over one another, and noticing a card that doesn't do what was meant by it."""

from collections.abc import Iterable, Iterator

from generator.loading.decks import Decks, where
from generator.loading.findings import LOOKS
from generator.model.cards import Card
from generator.problems import Problem

_IDLE_ALONE = LOOKS | {"needs", "when"}


def stacked(layers: Iterable[Decks]) -> Decks:
    """A later card takes the place of an earlier one with its id."""
    decks: Decks = {}
    for layer in layers:
        for deck, cards in layer.items():
            decks.setdefault(deck, {}).update(cards)
    return decks


def slips(layers: Iterable[Decks]) -> Iterator[Problem]:
    """Warnings for the cards that seem to mistake what lies below them."""
    below: Decks = {}
    for layer in layers:
        for deck, cards in layer.items():
            for card in cards.values():
                old = below.get(deck, {}).get(card.id)
                if old and card.count and _is_blank(card) and not _is_blank(old):
                    yield _blanked(card, old)
        below = stacked([below, layer])


def _is_blank(card: Card) -> bool:
    return _IDLE_ALONE.issuperset(card.keys_in_use)


def _blanked(card: Card, old: Card) -> Problem:
    message = f"'{card.name[:60]}' replaces an earlier card as a whole, and has nothing on it"
    written = [key for key in old.keys_in_use if (key,) in old.origin.places]
    keys = ", ".join(f"'{key}'" for key in written if key not in card.keys_in_use)
    hint = f"to keep what that card has, copy {keys} from {where(old, card)}"
    at = card.origin.at("name")
    return Problem("blank-replacement", message, at, hint, "warning", (card.deck, card.id))
