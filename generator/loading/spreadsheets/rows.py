"""Reading a spreadsheet's rows as cards."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

import yaml

from generator.loading import limits
from generator.loading.findings import Column, Findings
from generator.loading.nodes import Entry, Source
from generator.loading.paths import WORKBOOKS
from generator.loading.reading import Reading
from generator.loading.spreadsheets.grid import Row
from generator.loading.spreadsheets.headings import FIELD, ROWS_SEARCHED, likeness, read_headings
from generator.loading.yaml.tree import Tree
from generator.model.base import KeyPath
from generator.problems import ContentError, Position, Problem, refusal

_LISTS = {"do", "while", "needs", "good", "bad", "bonus", "penalty", "reward", "pay", "exits"}
_MAPPINGS = {"if", "signs"}
_NUMBERS = {"count", "height", "heading"}
_DECIMAL = re.compile(r"(\d+)[.,](0+)")
_EXPONENT = re.compile(r"\d([.,]\d{1,9})?[eE]\+?0{0,2}\d")
# As Excel, Google Sheets and LibreOffice show them, in English, German, French and Spanish.
_ERROR = re.compile(
    r"#[¡¿]?(DIV/0|NAME|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR|BEZUG|WERT|ZAHL|NOM|VALEUR|NOMBRE|VALOR)"
    r"[!?]|#N/[AD]|#NV|Err:5\d\d"
)
_HARMLESS = {("cell-format", key) for key in _NUMBERS}
_TOTALS = {"total", "totals", "sum", "subtotal", "grand total"}
_SUMMED = {"name", "count"}
_WIDE = str.maketrans("０１２３４５６７８９", "0123456789")
_CURLY = str.maketrans("“”‘’\xa0−", "\"\"'' -")


class Sheet:
    """Iterate over it once, for its cards. ContentError if it has no headings."""

    def __init__(
        self, rows: Iterator[Row], file: str, reading: Reading, findings: Findings
    ) -> None:
        self._file, self._problems, self._nodes = file, findings.problems, 0
        self._unheaded: set[int] = set()
        if not (top := list(islice(rows, ROWS_SEARCHED))):
            hint = "put a row of headings above the cards, such as: name, count, text"
            raise refusal("empty-file", "there is nothing in this file", Position(file), hint)
        self._headings = headings = max(top, key=lambda row: likeness(row, reading))
        self._rows = chain(top[top.index(headings) + 1 :], rows)  # Above them is only a title.
        self._columns = read_headings(headings, file, reading, findings.problems)
        self._tallies = {key: Column(headings.cells[i], key) for key, i in self._columns.items()}
        for key, index in self._columns.items():
            findings.columns[file, headings.sheet, index + 1] = self._tallies[key]

    def __iter__(self) -> Iterator[Entry]:
        headings, keys = self._headings.cells, {i: key for key, i in self._columns.items()}
        most = len(self._problems) + limits.PROBLEMS
        for row in self._rows:
            if len(self._problems) > most:  # Rows that are no cards have problems too.
                raise limits.too_many_problems(row.position(self._file, 0))
            if (cells := row.cells) == headings:
                continue
            if stray := [i for i, it in enumerate(cells) if it and not any(headings[i : i + 1])]:
                self._report_stray(row, stray[-1])
            for index, doubt in row.doubts:
                if (key := keys.get(index)) and (doubt.code, key) not in _HARMLESS:
                    self._problems.append(replace(doubt, position=row.position(self._file, index)))
            at = row.position(self._file, self._columns.get("name", 0))
            typed = {key: cells[i] for key, i in self._columns.items() if any(cells[i : i + 1])}
            if typed.get("name", "").casefold().rstrip(":") in _TOTALS and typed.keys() <= _SUMMED:
                message, hint = "this row of totals is ignored", "if it is a card, give it an id"
                self._problems.append(Problem("ignored-row", message, at, hint, "warning"))
            elif typed:
                yield self._entry(typed, row, at)

    def _entry(self, typed: dict[str, str], row: Row, at: Position) -> Entry:
        data: dict[str, Any] = {}
        places: dict[KeyPath, Position] = {(): at}
        for key, index in self._columns.items():
            path = tuple(key.split(".", 1))  # Only a field has a dot.
            places[path] = row.position(self._file, index)
            if cell := typed.get(key):
                self._tallies[key].filled += 1
                value = self._value(key, cell, places[path])
                holder = data.setdefault("fields", {}) if key.startswith(FIELD) else data
                holder[path[-1]] = cell if value is None and key == "name" else value
        return Entry(data, places, unread=frozenset(k for k in data if data[k] is None))

    def _report_stray(self, row: Row, index: int) -> None:
        position = row.position(self._file, index)
        if index > max(self._columns.values()) and not self._file.lower().endswith(WORKBOOKS):
            # It may be the end of the last cell, cut off at a separator.
            hint = "give its column a heading, or put quotes round a cell with the separator in it"
            self._problems.append(Problem("no-heading", "this cell has no heading", position, hint))
        elif index not in self._unheaded:
            self._unheaded.add(index)
            message, hint = "this column has no heading, so it is ignored", "give it one"
            self._problems.append(Problem("ignored-column", message, position, hint, "warning"))

    def _value(self, key: str, cell: str, at: Position) -> Any:
        """None if the cell makes no sense, which is reported."""
        try:
            if _ERROR.fullmatch(cell):
                hint = "mend its formula. Text that starts with =, + or - needs a ' before it"
                raise refusal("cell-error", f"this cell shows the error {cell}", None, hint)
            if key in _LISTS or key in _MAPPINGS:
                return self._behaviour(cell, "[]" if key in _LISTS else "{}")
            cell = cell.translate(_WIDE) if key in _NUMBERS else cell
            if key in _NUMBERS and _EXPONENT.fullmatch(cell):
                return f"{float(cell.replace(',', '.')):.12g}"
            if key in _NUMBERS and (match := _DECIMAL.fullmatch(cell)):
                if len(match[2]) == 3 and int(match[1][:9]):
                    message = f"'{cell[:60]}' is thousands in some countries, but not in others"
                    raise refusal("ambiguous-number", message, None, "write it in digits alone")
                return match[1]
        except ContentError as error:
            found = [replace(problem, position=at) for problem in error.problems]
            if any(problem.code == "too-large" for problem in found):
                raise ContentError(found) from None
            self._problems += found
            return None
        return cell

    def _behaviour(self, cell: str, brackets: str) -> Any:
        """YAML, which may leave out its outer brackets."""
        text = cell.translate(_CURLY)
        is_block = text.startswith("- ") or re.search("[^,]\n", text)
        if "," in text and not is_block and not text.startswith(brackets[0]):
            text = brackets[0] + text + "\n" + brackets[1]
        try:
            tree = Tree(text, Source(self._file, text.split("\n")), self._nodes)
        except yaml.YAMLError:
            hint = "write it like [{move: 2}, {damage: 1}]. Words to print go in the column 'text'"
            raise refusal("yaml-syntax", "this cell can't be read as YAML", None, hint) from None
        self._nodes = tree.nodes
        if tree.problems:
            raise ContentError(tree.problems)
        return cell if tree.root.value is None else tree.root.value
