"""Reading deck files into cards."""

from bisect import bisect
from collections import ChainMap
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator.loading import limits
from generator.loading.entries import read_entries
from generator.loading.extending import extended
from generator.loading.findings import Findings
from generator.loading.names import deck_called, deck_in_file_name, translated_key
from generator.loading.nodes import Entry
from generator.loading.reading import UNAIDED, Reading
from generator.loading.validation import validate
from generator.model.base import Origin
from generator.model.cards import Card, DeckName
from generator.model.game import DECKS
from generator.model.standing import OwnCard
from generator.problems import ContentError, Position, Problem, closest, refusal, suggest

Decks = dict[DeckName, dict[str, Card]]
"""Cards by deck and id, in file order."""


@dataclass
class DeckReader:
    """Gathers the cards of files that belong together, so an id may be used only once."""

    findings: Findings
    shared: bool = False
    module: str = ""
    own_decks: Collection[str] = ()
    """The ids of the decks that the game has besides the usual ones."""
    earlier: Callable[[DeckName], Mapping[str, Card]] = lambda deck: {}
    """The cards of a deck so far, which a new one may extend."""
    decks: Decks = field(default_factory=dict)
    _pieces: int = 0
    _clashes: set[tuple[str, str]] = field(default_factory=set)
    """The sheets that have been reported for having another's ids."""

    def read(self, path: Path, reading: Reading = UNAIDED) -> None:
        problems, folder = self.findings.problems, path.parent.absolute()
        before = len(problems)
        if self.own_decks:
            named = reading.deck or deck_in_file_name(path.stem, self.own_decks)
            reading = reading._replace(own_deck=named not in DECKS)
        with self.findings.reading():
            cards: list[tuple[Origin, Card | None]] = []
            for entry in read_entries(path, reading, self.findings):
                origin = Origin(folder, folder, self.shared, entry.places, self.module)
                cards.append((origin, self._add(entry, origin, path, reading.deck)))
                self._keep_within_limits(origin, len(problems) - before)
            if len(problems) > before:
                problems[before:] = _with_their_cards(problems[before:], cards)
            if not cards:
                message, hint = "there are no cards in this file", "add one, or remove the file"
                problems.append(
                    Problem("empty-file", message, Position(str(path)), hint, "warning")
                )

    def _keep_within_limits(self, origin: Origin, problems: int) -> None:
        if self._pieces > limits.PIECES:
            self._pieces, self.findings.overfull = 0, True
            raise limits.too_many_pieces(origin.at())
        if problems > limits.PROBLEMS:
            raise limits.too_many_problems(origin.at())

    def _add(self, entry: Entry, origin: Origin, path: Path, deck: DeckName | None) -> Card | None:
        findings = self.findings
        if not isinstance(entry.data, dict):
            message = "a card needs keys, such as 'name'"
            hint = "write it like '- name: Nitro', with a space after the colon"
            findings.lose(Problem("bad-value", message, origin.at(), hint))
            return None
        deck = deck or self._deck_of(entry, origin, path)
        if deck is None:
            return None
        data = {key: value for key, value in entry.data.items() if key != "deck"}
        origin = replace(origin, written=ChainMap(dict(data)))
        if data.get("extends") is not None:
            if isinstance(found := extended(data, origin, self.earlier(deck)), Problem):
                findings.lose(*[found] * (not findings.adrift))  # Its base may be lost.
                return None
            origin, data = found, dict(found.written)
        given: dict[str, Any] = {"translations": _take_translations(data)}
        given |= {} if deck in DECKS else {"pile": deck}
        card, problems, lost = validate(DECKS.get(deck, OwnCard), data, origin, **given)
        if card is None:
            findings.lose(*problems)
            return None
        cards = self.decks.setdefault(deck, {})
        if card.id in cards and card.id != card.extends:
            findings.lose(*problems, *self._duplicate(card, cards[card.id]))
            return None
        cards[card.id] = card
        self._pieces += card.count
        findings.keep(card, problems, lost | entry.unread)
        return card

    def _duplicate(self, card: Card, first: Card) -> Iterator[Problem]:
        message = f"the id '{card.id[:60]}' is already taken, on {where(first, card)}"
        hint = "give this one another name or its own id, or use 'count' for copies"
        here, there = card.origin.at("id"), first.origin.at()
        if here and there and here.file == there.file and here.sheet != there.sheet:
            if (here.file, here.sheet) in self._clashes:
                return
            self._clashes.add((here.file, here.sheet))
            message = f"the sheet '{here.sheet}' repeats cards: {message}"
            hint = (
                f'if it holds no cards, hide it, or choose the other with --sheet "{there.sheet}"'
            )
        yield Problem("duplicate-id", message, here, hint, card=(card.deck, card.id))

    def _deck_of(self, entry: Entry, origin: Origin, path: Path) -> DeckName | None:
        own = entry.data.get("deck")
        name = str(own or entry.deck or path.stem)
        called = deck_called if own or entry.deck else deck_in_file_name
        if deck := called(name, self.own_decks):
            return deck
        decks = [*DECKS, *self.own_decks]
        if not own and not entry.deck:
            raise _unnamed(path, origin.at(), decks)
        at = origin.at("deck") if own else entry.deck_at
        problem = Problem(
            "unknown-deck", f"there is no deck '{name[:60]}'", at, suggest(name, decks)
        )
        if not own:
            raise ContentError([problem])
        self.findings.lose(problem)
        return None


def _take_translations(data: dict[str, Any]) -> dict[str, str]:
    found = {key: translated_key(key) for key in data if isinstance(data[key], str | None)}
    taken = {key: data.pop(typed) for typed, key in found.items() if key}
    return {key: text for key, text in taken.items() if text}


def _unnamed(path: Path, at: Position | None, decks: list[str]) -> ContentError:
    """In a workbook with several sheets, it is the sheet that wants a name."""
    sheet = at.sheet if at else ""
    what, name, suffix = ("sheet", sheet, "") if sheet else ("file", path.stem, path.suffix)
    match = closest(name, decks)
    hint = f"did you mean {match}{suffix}? " if match else ""
    hint += f"Name the {what} after its deck, give it a 'deck' key or column, or use --deck. "
    hint += "If it holds no cards, hide it, or choose the others with --sheet. " * bool(sheet)
    hint += f"The decks are: {', '.join(decks)}. A new kind is listed under 'decks'"
    message = f"the {what} '{name}{suffix}' doesn't say which deck its cards are for"
    return refusal("unknown-deck", message, Position(str(path), sheet=sheet), hint)


def _with_their_cards(
    problems: list[Problem], cards: list[tuple[Origin, Card | None]]
) -> Iterator[Problem]:
    """A reader knows the line of a problem, but not yet the card that it belongs to."""
    starts = {(at.sheet, at.line): card for origin, card in cards if (at := origin.at())}
    lines = sorted(line for _, line in starts)
    for problem in problems:
        at, card = problem.position, None
        if at and not problem.card and (above := bisect(lines, at.line)):
            card = starts.get((at.sheet, at.line if at.in_cell else lines[above - 1]))
        yield replace(problem, card=(card.deck, card.id)) if card else problem


def where(card: Card, seen_from: Card) -> str:
    """Its line or row, and its file if that is another one."""
    here, there = seen_from.origin.at(), card.origin.at()
    assert here
    assert there
    line = f"{'row' if there.in_cell else 'line'} {there.line}"
    line += f" of the sheet '{there.sheet}'" if there.sheet not in ("", here.sheet) else ""
    return line if there.file == here.file else f"{line} of {there.file}"
