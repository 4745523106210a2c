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
_QUOTED = re.compile(r' *"((?:[^"]++|"")*+)" *')


def read_rows(path: Path, reading: Reading, problems: list[Problem]) -> Iterator[Row]:
    """The rows that aren't blank, numbered as a spreadsheet would."""
    text, file = read_text(path, problems, reading.encoding), str(path)
    text = _FENCE.sub("", text)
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
    best = max((likeness(row, reading) for row in rows), default=0)
    return best, 0 if best else sum(len(row.cells) > 1 for row in rows)


def _split(text: str, separator: str, file: str) -> Iterator[Row]:
    plain = re.compile(f"[^\n{re.escape(separator)}]*")
    blank_rows = re.compile(f"(?:[ {re.escape(separator)}]*+\n)*+")
    start = number = 0
    while start < len(text):
        first = _end(blank_rows, text, start)
        start, number = first, number + text.count("\n", start, first) + 1
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        if text.find('"', start, end) < 0:
            cells = text[start:end].rstrip(separator).split(separator)
        else:
            cells, end = [], start - 1
            while end < start or text[end : end + 1] == separator:
                cell, end = _cell(text, end + 1, plain)
                if cell is None:
                    excerpt = text[end : end + 60].partition("\n")[0]
                    position = Position(file, number, len(cells) + 1, 1, excerpt)
                    hint = 'end the cell with a quote, and double any quote inside it: ""'
                    raise refusal("open-quote", "this cell's quote is never closed", position, hint)
                cells.append(cell)
        start = end + 1
        cells = [cell.strip() for cell in cells]
        if any(cells):
            yield Row(number, cells)


def _cell(text: str, start: int, plain: re.Pattern[str]) -> tuple[str | None, int]:
    """A cell and where it ends. None if its quotes make no sense."""
    end = _end(plain, text, start)
    if not text[start:end].lstrip(" ").startswith('"'):
        return text[start:end], end
    quoted = _QUOTED.match(text, start)
    if quoted and _end(plain, text, quoted.end()) == quoted.end():
        return quoted[1].replace('""', '"'), quoted.end()
    if quoted and quoted.end() <= end:
        return text[start:end], end  # The quotes are part of what it says.
    return None, start


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start
