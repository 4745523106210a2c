"""Reading deck files into cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from generator.loading import limits
from generator.loading.entries import read_entries, unknown_deck
from generator.loading.explain import check
from generator.loading.findings import Findings
from generator.loading.names import deck_called
from generator.loading.nodes import Entry
from generator.loading.text import refusal
from generator.model.base import Origin
from generator.model.cards import Card, DeckName
from generator.model.game import DECKS
from generator.problems import Position, Problem, closest

Decks = dict[DeckName, dict[str, Card]]
"""Cards by deck and id, in file order."""


def stacked(layers: Iterable[Decks]) -> Decks:
    """A later card takes the place of an earlier one with its id."""
    decks: Decks = {}
    for layer in layers:
        for deck, cards in layer.items():
            decks.setdefault(deck, {}).update(cards)
    return decks


@dataclass
class DeckReader:
    """Gathers the cards of files that belong together, so an id may be used only once."""

    findings: Findings
    shared: bool = False
    decks: Decks = field(default_factory=dict)

    def read(self, path: Path, deck: DeckName | None = None) -> None:
        findings = self.findings
        home = Origin(path.parent.absolute(), path.parent.absolute(), self.shared)
        most = len(findings.problems) + limits.PROBLEMS
        with findings.reading():
            entry = None
            for entry in read_entries(path, findings.problems):
                self._add(
                    entry, Origin(home.folder, home.root, home.shared, entry.places), path, deck
                )
                if findings.pieces > limits.PIECES:
                    message = (
                        f"this brings the pieces over the limit of {limits.PIECES:,} in one run"
                    )
                    hint = "lower some counts, or split the cards over several runs"
                    raise refusal("too-many-pieces", message, entry.places[()], hint)
                if len(findings.problems) > most:
                    message = f"reading stopped here, after {limits.PROBLEMS:,} problems"
                    raise refusal(
                        "too-many-problems", message, entry.places[()], "mend those first"
                    )

            if entry is None:
                message, hint = "there are no cards in this file", "add one, or remove the file"
                problem = Problem("empty-file", message, Position(str(path)), hint, "warning")
                findings.problems.append(problem)

    def _add(self, entry: Entry, origin: Origin, path: Path, deck: DeckName | None) -> None:
        findings = self.findings
        if not isinstance(entry.data, dict):
            hint = "write it like '- name: Nitro', with a space after the colon"
            findings.lose(
                Problem("bad-value", "a card needs keys, such as 'name'", origin.at(), hint)
            )
            return
        data = {key: value for key, value in entry.data.items() if key != "deck"}
        deck = deck or self._deck_of(entry, origin, path)
        if deck is None:
            return
        card, problems, lost = check(DECKS[deck], data, origin)
        if card is None:
            findings.lose(*problems)
            return
        if entry.partial:
            lost |= {key for key, value in data.items() if value is None}
        cards = self.decks.setdefault(deck, {})
        if card.id in cards:
            findings.lose(*problems, _duplicate(card, cards[card.id]))
            return
        cards[card.id] = card
        findings.keep(card, problems, lost)

    def _deck_of(self, entry: Entry, origin: Origin, path: Path) -> DeckName | None:
        own = entry.data.get("deck")
        name = str(own or entry.deck or path.stem)
        if deck := deck_called(name):
            return deck
        if own:
            self.findings.lose(unknown_deck(name, origin.at("deck")))
        elif not entry.deck:
            guess = (
                f"did you mean {match}{path.suffix}? " if (match := closest(name, DECKS)) else ""
            )
            hint = (
                f"{guess}Name the file after its deck, give it a 'deck' key or column, or use "
                f"--deck. The decks are: {', '.join(DECKS)}"
            )
            message = f"'{path.name}' doesn't say which deck its cards are for"
            raise refusal("unknown-deck", message, Position(str(path)), hint)
        self.findings.lose()
        return None


def _duplicate(card: Card, first: Card) -> Problem:
    here, there = card.origin.at("id"), first.origin.at()
    assert here
    assert there
    where = f"{'row' if there.in_cell else 'line'} {there.line}" + (
        "" if there.file == here.file else f" of {there.file}"
    )
    message = f"the id '{card.id[:60]}' is already taken, on {where}"
    hint = "give this one another name or its own id, or use 'count' for copies"
    return Problem("duplicate-id", message, here, hint, card=(card.deck, card.id))
