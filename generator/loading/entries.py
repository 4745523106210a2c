"""The cards of a deck file as they were written, whatever its format."""

from collections import ChainMap
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.loading.findings import Findings
from generator.loading.names import deck_called, deck_in_file_name, meant
from generator.loading.nodes import KEY, Document, Entry
from generator.loading.paths import SPREADSHEETS, WORKBOOKS, YAML
from generator.loading.reading import Reading
from generator.loading.spreadsheets.delimited import read_rows
from generator.loading.spreadsheets.rows import Sheet
from generator.loading.yaml.file import read_yaml
from generator.problems import ContentError, Position, Problem, refusal

_FOR_EVERY_CARD = ("layout", "back", "fit")
_FILE_KEYS = ("format", "deck", "cards", *_FOR_EVERY_CARD)
_EXAMPLE = "start each card on a line like '- name: Nitro'"


def read_entries(path: Path, reading: Reading, findings: Findings) -> Iterator[Entry]:
    """ContentError where the rest of the file can't be read."""
    suffix, problems = path.suffix.lower(), findings.problems
    if suffix in YAML:
        return _listed(read_yaml(path, problems, reading.encoding), problems)
    if suffix in WORKBOOKS:
        return _in_workbook(path, reading, findings)
    if suffix in SPREADSHEETS:
        reading = reading._replace(deck=reading.deck or deck_in_file_name(path.stem))
        return iter(Sheet(read_rows(path, reading, problems), str(path), reading, findings))
    hint = f"save it as one of: {', '.join(YAML + SPREADSHEETS)}"
    message = f"a deck can't be read from '{path.name}'"
    raise refusal("wrong-file-type", message, Position(str(path)), hint)


def _listed(document: Document, problems: list[Problem]) -> Iterator[Entry]:
    cards, places = document
    deck = deck_at = None
    usual: dict[str, Position] = {}
    if isinstance(cards, dict):
        keys = _file_keys(document, problems)
        if "deck" in keys:
            deck, deck_at = cards[keys["deck"]], places[keys["deck"],]
        if "cards" not in keys:
            hint = f"add a line 'cards:', and {_EXAMPLE}"
            raise refusal("missing-key", "a deck needs the key 'cards'", places[()], hint)
        usual = {key: places[key,] for key in _FOR_EVERY_CARD if isinstance(cards.get(key), str)}
        cards, places = cards[keys["cards"]], places.within(keys["cards"])
    if not isinstance(cards, list | None):
        raise refusal("bad-value", "this should be a list of cards", places[()], _EXAMPLE)
    for index, card in enumerate(cards or []):
        if card is not None:
            entry = Entry(card, places.within(index), str(deck) if deck else None, deck_at)
            yield _with_usual(entry, document, usual) if usual and isinstance(card, dict) else entry


def _with_usual(entry: Entry, file: Document, usual: dict[str, Position]) -> Entry:
    """The card with the keys that its file gives to every card, unless it has its own."""
    lacking = [key for key in usual if entry.data.get(key) is None]
    given = {(key,): usual[key] for key in lacking}
    places = ChainMap[Any, Position](given, entry.places)  # type: ignore[arg-type]
    return entry._replace(data=entry.data | {key: file.data[key] for key in lacking}, places=places)


def _file_keys(document: Document, problems: list[Problem]) -> dict[str, str]:
    """How each key was spelt. Any other key may be there to hold anchors."""
    keys = {key: key for key in document.data if key in _FILE_KEYS}
    if "cards" not in keys and "name" in document.data:
        position = document.places[()]
        raise refusal("bad-value", "this should be a list of cards", position, _EXAMPLE)
    for key in list(document.data)[:100]:
        if key in _FILE_KEYS or document.places.within(key).holds_anchor:
            continue
        match = meant(key, _FILE_KEYS)
        hint = f"did you mean '{match}'?" if match else f"it has: {', '.join(_FILE_KEYS)}"
        position = document.places[key, KEY]
        problems.append(Problem("unknown-key", f"a deck has no key '{key[:60]}'", position, hint))
        keys.setdefault(match or key, key)
    return keys


def _in_workbook(path: Path, reading: Reading, findings: Findings) -> Iterator[Entry]:
    """Every sheet with headings. One that is named after a deck holds that deck."""
    from generator.loading.spreadsheets.workbook import read_sheets  # XML is slow to import

    skipped: list[Problem] = []
    found = False
    for title, rows in read_sheets(path, reading.sheets):
        deck = reading.deck or deck_called(title) or deck_in_file_name(path.stem)
        try:
            sheet = Sheet(rows, str(path), reading._replace(deck=deck), findings)
        except ContentError as error:
            [problem] = error.problems
            if problem.code == "no-headings" and not deck_called(title):
                skipped.append(problem)
            elif problem.code != "empty-file":
                raise
        else:
            found = True
            yield from (entry._replace(deck=deck_called(title)) for entry in sheet)
    if not found:
        message, hint = "there is nothing in this workbook", "add headings, such as: name, count"
        raise ContentError(skipped or [Problem("empty-file", message, Position(str(path)), hint)])
    for problem in skipped:
        message = f"this sheet is ignored, as {problem.message}"
        findings.problems.append(
            replace(problem, code="ignored-sheet", message=message, severity="warning")
        )
