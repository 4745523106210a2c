"""Laying decks over one another, and noticing a card that doesn't do what was meant by it."""

from collections.abc import Iterable, Iterator
from itertools import islice

from generator.loading.decks import Decks, where
from generator.loading.findings import LOOKS
from generator.model.base import slug
from generator.model.cards import Card
from generator.problems import Problem, closest

_IDLE_ALONE = LOOKS | {"needs", "when"}
_NAMES_SEARCHED = 200
"""For a suggestion. To search them all would take quadratic time."""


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
                elif not (old or card.count or card.keys_in_use):
                    yield _unmatched(card, below)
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


def _unmatched(card: Card, below: Decks) -> Problem:
    message = f"'{card.name[:60]}' leaves nothing out: the {card.deck} deck has no such card"
    others = islice(below.get(card.deck, {}).values(), _NAMES_SEARCHED)
    known = {name: other for other in others for name in (slug(other.name), other.id)}
    if home := next((deck for deck, cards in below.items() if card.id in cards), None):
        hint = f"it belongs in the {home} deck"
    elif match := closest(card.id, known):
        meant = known[match]
        hint = f"did you mean '{meant.name[:60]}'?"
        hint += "" if meant.id == slug(meant.name) else f" It needs id: {meant.id[:60]}"
    else:
        hint = "`naivigation list GAME` shows the cards that there are"
    # It names no card, so that it is held back when the one that it means may have been lost.
    return Problem("nothing-left-out", message, card.origin.at("name"), hint, "warning")
