"""Rows of cells, as every kind of spreadsheet gives them."""

from collections.abc import Iterator
from typing import IO, NamedTuple

from generator.loading import limits
from generator.problems import ContentError, Position, Problem, refusal

COLUMNS = 128
"""How many of a workbook's are read. Rows are padded to a styled cell, 16,000 columns out."""
DATE = Problem(
    "cell-date",
    "the spreadsheet keeps this cell as a date, which may not be what was typed",
    hint="format the column as text, and type it again",
    severity="warning",
)
UNWORKED = Problem(
    "cell-formula",
    "this formula has never been worked out",
    hint="open the workbook in a spreadsheet program and save it, or type the value",
)


class Row(NamedTuple):
    number: int
    cells: list[str]
    sheet: str = ""
    doubts: tuple[tuple[int, Problem], ...] = ()
    """About cells that may not hold what was typed, by index. Unused columns don't count."""

    def position(self, file: str, index: int) -> Position:
        cell = self.cells[index] if index < len(self.cells) else ""
        return Position(file, self.number, index + 1, max(len(cell), 1), cell, self.sheet)


Cells = dict[int, tuple[str, Problem | None]]
"""By index: the text that each shows, and any doubt about it."""
Merges = dict[tuple[int, int], int]
"""The last row of each merged range, by its first row and the index of its first column."""


class Page(NamedTuple):
    """A sheet of a workbook."""

    title: str
    visible: bool
    rows: Iterator[tuple[int, Cells]]
    merges: Merges


def windows(xml: IO[bytes]) -> Iterator[bytes]:
    """In overlapping pieces, to be searched as ASCII even if it is UTF-16."""
    window = b""
    while chunk := xml.read(limits.MB):
        yield (window := window[-80:] + chunk.replace(b"\0", b""))


def too_large(what: str, limit: str, file: str) -> ContentError:
    message = f"{what} is over the limit of {limit}"
    return refusal("too-large", message, Position(file), "save the cards alone, as CSV")
