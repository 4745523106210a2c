"""Reading a spreadsheet's rows as cards."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import Any

import yaml

from generator.loading.findings import Column, Findings
from generator.loading.nodes import Entry, Source
from generator.loading.paths import WORKBOOKS
from generator.loading.reading import Reading
from generator.loading.spreadsheets.grid import Row
from generator.loading.spreadsheets.headings import (
    FIELD,
    ROWS_SEARCHED,
    find_headings,
    read_headings,
)
from generator.loading.yaml.file import checked
from generator.loading.yaml.size import measure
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


class _Cells(Mapping[KeyPath, Position]):
    """The positions within a row. Whatever is inside a cell is at that cell."""

    __slots__ = ("_columns", "_file", "_row")

    def __init__(self, file: str, columns: dict[str, int], row: Row) -> None:
        self._file = file
        self._columns = columns
        self._row = row

    def __getitem__(self, path: KeyPath) -> Position:
        if not path:
            return self._row.position(self._file, self._columns.get("name", 0))
        key = f"{FIELD}{path[1]}" if path[0] == "fields" and path[1:] else str(path[0])
        return self._row.position(self._file, self._columns[key])

    def __iter__(self) -> Iterator[KeyPath]:
        return chain([()], ((key,) for key in self._columns))

    def __len__(self) -> int:
        return len(self._columns) + 1


class Sheet:
    """Iterate over it once, for its cards. ContentError if it has no headings."""

    def __init__(
        self, rows: Iterator[Row], file: str, reading: Reading, findings: Findings
    ) -> None:
        self._file = file
        self._problems = findings.problems
        self._nodes = 0
        self._unheaded: set[int] = set()
        top = list(islice(rows, ROWS_SEARCHED))
        if not top:
            hint = "put a row of headings above the cards, such as: name, count, text"
            raise refusal("empty-file", "there is nothing in this file", Position(file), hint)
        self._headings = headings = find_headings(top, reading)
        self._rows = chain((row for row in top if row.number > headings.number), rows)
        self._columns = read_headings(headings, file, reading, findings.problems)
        self._keys = {index: key for key, index in self._columns.items()}
        self._tallies = {key: Column(headings.cells[i], key) for key, i in self._columns.items()}
        for index, key in self._keys.items():
            findings.columns[file, headings.sheet, index + 1] = self._tallies[key]

    def __iter__(self) -> Iterator[Entry]:
        headings = self._headings.cells
        for row in self._rows:
            cells = row.cells
            if cells == headings:
                continue
            stray = (i for i, cell in enumerate(cells) if cell and not any(headings[i : i + 1]))
            if unheaded := list(stray):
                self._report_stray(row, unheaded[-1])
            for index, doubt in row.doubts:
                if (key := self._keys.get(index)) and (doubt.code, key) not in _HARMLESS:
                    self._problems.append(replace(doubt, position=row.position(self._file, index)))
            places = _Cells(self._file, self._columns, row)
            typed = {key: cells[i] for key, i in self._columns.items() if any(cells[i : i + 1])}
            if typed.get("name", "").casefold().rstrip(":") in _TOTALS and typed.keys() <= _SUMMED:
                message, hint = "this row of totals is ignored", "if it is a card, give it an id"
                self._problems.append(Problem("ignored-row", message, places[()], hint, "warning"))
            elif typed:
                yield self._entry(typed, places)

    def _entry(self, typed: dict[str, str], places: _Cells) -> Entry:
        data: dict[str, Any] = {}
        for key, cell in typed.items():
            self._tallies[key].filled += 1
            value = self._value(key, cell, places)
            if key.startswith(FIELD):
                data.setdefault("fields", {})[key.removeprefix(FIELD)] = value
            else:
                data[key] = cell if value is None and key == "name" else value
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

    def _value(self, key: str, cell: str, places: _Cells) -> Any:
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
            found = [replace(problem, position=places[key,]) for problem in error.problems]
            if any(problem.code == "too-large" for problem in found):
                raise ContentError(found) from None
            self._problems += found
            return None
        return cell

    def _behaviour(self, cell: str, brackets: str) -> Any:
        """YAML, which may leave out its outer brackets."""
        text = cell.translate(_CURLY)
        if (
            "," in text
            and not text.startswith((brackets[0], "- "))
            and not re.search("[^,]\n", text)
        ):
            text = brackets[0] + text + "\n" + brackets[1]
        source = Source(self._file, text.split("\n"))
        try:
            self._nodes = measure(checked(text, source), source, self._nodes)
        except yaml.YAMLError:
            hint = "write it like [{move: 2}, {damage: 1}]. Words to print go in the column 'text'"
            raise refusal("yaml-syntax", "this cell can't be read as YAML", None, hint) from None
        tree = Tree(source)
        value = tree.build(text).value
        if tree.problems:
            raise ContentError(tree.problems)
        return cell if value is None else value
