"""Splitting CSV and TSV into rows of cells.

The csv module either drops the quotes of `"Go!" she said` or refuses them, and it can't say in
which cell a quote was left open.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from generator.loading.reading import Reading
from generator.loading.spreadsheets.grid import Row
from generator.loading.spreadsheets.headings import ROWS_SEARCHED, likeness
from generator.loading.text import read_text
from generator.problems import ContentError, Position, Problem, refusal

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_FENCE = re.compile(r"\A```\w*(?=\n)|(?<=\n)```\s*\Z")
"""Round a table that was copied from Markdown."""
_CELL = r' *"((?:[^"]++|"")*+)" *(?![^{ends}])|(?: *"(?:[^"{ends}]++|"")*+"|(?! *"))[^{ends}]*'
"""In quotes; or else plain, though it may begin with a quotation."""


def read_rows(path: Path, reading: Reading, problems: list[Problem]) -> Iterator[Row]:
    """The rows that aren't blank, numbered as a spreadsheet would."""
    text, file = _FENCE.sub("", read_text(path, problems, reading.encoding)), str(path)
    if declared := _DECLARED.match(text):
        return _split(text[declared.end() :], declared[1], file)
    usual = "\t" if path.suffix.lower() == ".tsv" else ","
    separator = max(usual + _SEPARATORS, key=lambda each: _sense(text, each, reading))
    return _split(text, separator, file)


def _sense(text: str, separator: str, reading: Reading) -> tuple[int, int]:
    """The right separator is the one that brings out the headings, or else splits every row."""
    rows: list[Row] = []
    with suppress(ContentError):  # If this is the separator, the same will be found again.
        rows.extend(islice(_split(text[:200_000], separator, ""), ROWS_SEARCHED))
    best = max((likeness(row, reading)[0] for row in rows), default=0)
    return best, 0 if best else sum(len(row.cells) > 1 for row in rows)


def _split(text: str, separator: str, file: str) -> Iterator[Row]:
    cell = re.compile(_CELL.format(ends=re.escape(separator + "\n")))
    unblank = re.compile(f"[^ \n{re.escape(separator)}]")
    text, start, number = text + "\n", 0, 0
    while found := unblank.search(text, start):
        number += text.count("\n", start, found.start()) + 1
        start = text.rfind("\n", 0, found.start()) + 1
        line = text[start : text.index("\n", start)]
        cells: list[str] = []
        if '"' not in line:  # the usual case, and far quicker
            cells, start = line.rstrip(separator).split(separator), start + len(line) + 1
        while not cells or text[start - 1] == separator:
            if not (found := cell.match(text, start)):
                excerpt = text[start : start + 60].partition("\n")[0]
                position = Position(file, number, len(cells) + 1, 1, excerpt)
                hint = 'end the cell with a quote, and double any quote inside it: ""'
                raise refusal("open-quote", "this cell's quote is never closed", position, hint)
            cells.append(found[0] if found[1] is None else found[1].replace('""', '"'))
            start = found.end() + 1
        if any(cells := [it.strip() for it in cells]):
            yield Row(number, cells)
