"""Finding a spreadsheet's row of headings, and the key that each one stands for."""

from typing import NamedTuple

from generator.loading import limits
from generator.loading.names import SYNONYMS, keys_of, meant, squashed
from generator.model.game import DECKS
from generator.problems import Position, Problem

ROWS_SEARCHED = 30
KEYS = tuple(dict.fromkeys(["deck", *(key for kind in DECKS.values() for key in keys_of(kind))]))
_NOTES = {"note", "notes", "comment", "comments", "remark", "remarks", "artist", "cost", "done"}
_AMBIGUOUS = {"effect", "effects", "ability"}


class Row(NamedTuple):
    number: int
    cells: list[str]
    sheet: str = ""
    doubts: tuple[Problem, ...] = ()
    """About cells that may not hold what was typed. They count if their column is used."""

    def position(self, file: str, index: int) -> Position:
        cell = self.cells[index] if index < len(self.cells) else ""
        return Position(file, self.number, index + 1, max(len(cell), 1), cell, self.sheet)


def key_for(heading: str) -> str | None:
    word = squashed(heading)
    return word if word in KEYS else SYNONYMS.get(word)


def likeness(cells: list[str]) -> int:
    """How much a row looks like the headings."""
    keys = {key_for(cell) for cell in cells[: limits.PROBLEMS] if cell} - {None}
    return len(keys) + ("name" in keys)


def read_headings(row: Row, file: str, problems: list[Problem]) -> dict[str, int]:
    """The column of each key. A misspelt heading is reported, then read as the one it meant."""
    columns: dict[str, int] = {}
    headed = [(index, cell) for index, cell in enumerate(row.cells) if cell][: limits.PROBLEMS]
    for index, heading in sorted(headed, key=lambda column: key_for(column[1]) is None):
        position, key, shown = row.position(file, index), key_for(heading), heading[:60]
        if key in columns:
            first = row.cells[columns[key]][:60]
            message = f"the columns '{first}' and '{shown}' both give a card's {key}"
            hint = "remove one, or call it 'notes'"
            problems.append(Problem("duplicate-column", message, position, hint))
        elif key:
            columns[key] = index
        elif squashed(heading) in _AMBIGUOUS:
            message = f"the column '{shown}' could hold words to print, or behaviour to run"
            hint = "call it 'text' for words, or 'do' for behaviour like {move: 2}"
            problems.append(Problem("ambiguous-column", message, position, hint))
        elif squashed(heading) not in _NOTES and (key := meant(heading, KEYS)):
            message = f"a card has no key '{shown}'"
            problems.append(Problem("unknown-key", message, position, f"did you mean '{key}'?"))
            columns.setdefault(key, index)
        else:
            message = f"the column '{shown}' is ignored"
            hint = "to use it, give it the name of a key, such as text, count, icon or do"
            problems.append(Problem("ignored-column", message, position, hint, "warning"))
    return columns
