"""Laying decks over one another, and noticing a card that doesn't do what was meant by it."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from pathlib import Path

from generator.bundle import CONTENT
from generator.loading.decks import DeckReader, Decks, where
from generator.loading.extending import NAMES_SEARCHED
from generator.loading.findings import LOOKS, Findings
from generator.loading.paths import files_in
from generator.loading.reading import UNAIDED, Reading
from generator.model.base import slug
from generator.model.cards import Card, DeckName
from generator.problems import ContentError, Problem, Severity, closest

_IDLE_ALONE = LOOKS | {"needs", "when"}


@cache
def _shared() -> Decks:
    findings = Findings()
    reader = DeckReader(findings, shared=True)
    for path in files_in(CONTENT / "shared"):
        if path.suffix == ".yaml":
            reader.read(path)
    if findings.problems:
        raise ContentError(findings.problems)
    return reader.decks


class Layers(list[Decks]):
    """The decks of each folder and added file, lowest first. The shared ones lie under them all."""

    def read(
        self,
        files: Iterable[Path],
        findings: Findings,
        own_decks: Collection[str] = (),
        module: str = "",
        reading: Reading = UNAIDED,
    ) -> None:
        """One more layer."""
        reader = DeckReader(findings, module=module, own_decks=own_decks, earlier=self._cards)
        self.append(reader.decks)
        for file in files:
            reader.read(file, reading)

    def below(self, deck: DeckName, id: str) -> Card | None:
        """The card whose place the top layer's takes."""
        return self._cards(deck, -1).get(id)

    def _cards(self, deck: DeckName, height: int | None = None) -> Mapping[str, Card]:
        return ChainMap(*(layer.get(deck, {}) for layer in [_shared(), *self[:height]][::-1]))

    def whole(self) -> Decks:
        """With the shared cards after the others."""
        decks = stacked(self)
        for name, cards in _shared().items():
            for card in cards.values():
                decks.setdefault(name, {}).setdefault(card.id, card)
        return decks


def stacked(layers: Iterable[Decks]) -> Decks:
    """A later card takes the place of an earlier one with its id."""
    decks: Decks = {}
    for layer in layers:
        for deck, cards in layer.items():
            decks.setdefault(deck, {}).update(cards)
    return decks


def slips(layers: Layers) -> Iterator[Problem]:
    """Warnings and notes for the cards that may mistake what lies below them."""
    below = _shared()
    for layer in layers:
        for deck, cards in layer.items():
            for card in cards.values():
                old = below.get(deck, {}).get(card.id)
                if card.extends or card.origin.root.is_relative_to(CONTENT):
                    continue
                if old and old.origin.module and card.origin.module:
                    continue  # It is a clash, or else it was asked for with `needs`.
                if old and card.count:
                    yield _replacing(card, old)
                elif not (old or card.count or card.keys_in_use):
                    yield _unmatched(card, below)
        below = stacked([below, layer])


def _replacing(card: Card, old: Card) -> Problem:
    message = f"'{card.name[:60]}' replaces the card on {where(old, card)} as a whole"
    hint = f"to keep the keys that you don't write, add extends: {old.id[:60]}"
    severity: Severity = "warning"
    if _is_blank(card) and not _is_blank(old):
        code, message = "blank-replacement", f"{message}, and has nothing on it"
    elif old.simulated and card.text and not card.simulated:
        code, message = "lost-behaviour", f"{message}, so bots no longer know what it does"
    else:
        code, severity = "replaced-card", "note"
        hint += "; to have both, give yours another name or id"
    return Problem(code, message, card.origin.at("name"), hint, severity, (card.deck, card.id))


def _is_blank(card: Card) -> bool:
    return _IDLE_ALONE.issuperset(card.keys_in_use)


def _unmatched(card: Card, below: Decks) -> Problem:
    message = f"'{card.name[:60]}' leaves nothing out: the {card.deck} deck has no such card"
    others = islice(below.get(card.deck, {}).values(), NAMES_SEARCHED)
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
