"""Cells of a workbook that are merged down a column. Only the top one holds their value."""

import re
from collections.abc import Iterator

from generator.loading import limits
from generator.loading.spreadsheets.headings import Row
from generator.problems import Position, refusal

Merges = dict[int, dict[int, int]]
"""The last row of each range, by its first row and the index of its first column."""

_RANGE = re.compile(
    rb"""<(?:\w+:)?mergeCell\s+ref\s*=\s*["']([A-Z]{1,3})(\d{1,9}):[A-Z]{1,3}(\d{1,9})["']"""
)


def find_merges(sheet: bytes, file: str) -> Merges:
    """In a sheet's XML, as openpyxl tells of them only if it may hold every cell in memory."""
    from openpyxl.utils import column_index_from_string

    merges: Merges = {}
    for count, match in enumerate(_RANGE.finditer(sheet.replace(b"\0", b"")), start=1):
        if count > limits.MERGES:
            message = f"a sheet is over the limit of {limits.MERGES:,} merged ranges"
            raise refusal("too-large", message, Position(file), "unmerge its cells")
        column = column_index_from_string(match[1].decode()) - 1
        merges.setdefault(int(match[2]), {})[column] = int(match[3])
    return merges


def filled_down(rows: Iterator[Row], merges: Merges) -> Iterator[Row]:
    """No row is added, so a range costs nothing for its size, and a card two rows high is one."""
    held: dict[int, tuple[str, int]] = {}
    for row in rows:
        cells = row.cells
        for column, (value, last) in held.items():
            if row.number <= last:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = value
        for column, last in merges.get(row.number, {}).items():
            if any(cells[column : column + 1]):
                held[column] = cells[column], last
        yield row
