"""Reading the sheets of an XLSX workbook as the text that their cells show."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal, localcontext
from io import BytesIO
from itertools import chain, islice
from typing import IO, Any

from openpyxl.reader.excel import ExcelReader, load_workbook
from openpyxl.utils import column_index_from_string

from generator.loading import limits
from generator.loading.spreadsheets import grid
from generator.loading.text import tidy
from generator.problems import Problem

_FORMULA, _ROW, _CELL = (re.compile(rb"<(?:\w+:)?%s[ >/]" % tag) for tag in (b"f", b"row", b"c"))
_MERGE = re.compile(
    rb"""<(?:\w+:)?mergeCell\s+ref\s*=\s*["']([A-Z]{1,3})(\d{1,9}):[A-Z]{1,3}(\d{1,9})["']"""
)
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def read_pages(data: bytes, file: str) -> Iterator[grid.Page]:
    reader = ExcelReader(BytesIO(data), keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    parts = [it for it in reader.parser.find_sheets() if it[1].target in reader.valid_files]
    surveys = {sheet.name: _survey(reader.archive.open(link.target), file) for sheet, link in parts}
    books = [
        load_workbook(BytesIO(data), read_only=True, data_only=shown, keep_links=False).worksheets
        for shown in ([True, False] if any(found for found, _ in surveys.values()) else [True])
    ]
    for sheet, *more in zip(*books, strict=True):
        visible, (_, merges) = sheet.sheet_state == "visible", surveys[sheet.title]
        yield grid.Page(sheet.title, visible, _rows(sheet, *more), merges)


def _survey(xml: IO[bytes], file: str) -> tuple[bool, grid.Merges]:
    """Whether a sheet has formulas, and its merges: openpyxl tells only if it holds every cell."""
    has_formulas, merges = False, grid.Merges()
    for window in grid.windows(xml):
        has_formulas = has_formulas or bool(_FORMULA.search(window))
        for letters, first, last in _MERGE.findall(window):
            merges[int(first), column_index_from_string(letters.decode()) - 1] = int(last)
        if len(merges) > limits.MERGES:
            raise grid.too_large("a sheet", f"{limits.MERGES:,} merged ranges", file)
        if not _ROW.search(window) and len(_CELL.findall(window)) > limits.CELLS:
            raise grid.too_large("a row", f"{limits.CELLS:,} cells", file)
    return has_formulas, merges


def _rows(*views: Any) -> Iterator[tuple[int, grid.Cells]]:
    """`views` has the sheet with its values, then with its formulas if it may have any."""
    for view in views:
        view.reset_dimensions()  # Some programs state them wrongly.
    rows, blank = zip(*(view.iter_rows(max_col=grid.COLUMNS) for view in views), strict=False), None
    for number, (cells, *formulas) in enumerate(islice(rows, limits.ROWS), start=1):
        if cells is blank:  # Every missing row is one and the same.
            continue
        read = {index: _shown(cell) for index, cell in enumerate(cells) if cell.value is not None}
        for index, formula in enumerate(chain(*formulas)):
            if formula.data_type == "f" and index not in read and cells[index].data_type == "n":
                read[index] = "", grid.UNWORKED
        blank = blank if read else cells
        yield number, read


def _shown(cell: Any) -> tuple[str, Problem | None]:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper(), None
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "General")
    if isinstance(value, datetime.time):
        return value.isoformat("seconds" if value.second else "minutes"), None
    if isinstance(value, datetime.timedelta):
        return str(value).removesuffix("" if "s" in cell.number_format else ":00"), None
    if isinstance(value, datetime.date):
        return str(value).removesuffix(" 00:00:00"), grid.DATE
    return tidy(_ESCAPE.sub(lambda match: chr(int(match[1], 16)), str(value))).strip(), None


def _number(value: float, style: str) -> tuple[str, Problem | None]:
    """Plain digits and percentages are as shown. Any other format gets a warning."""
    plain = f"{value:.15g}"
    if match := re.fullmatch(r"(?:#,##)?(0+)(\.00?)?(%?)", style):
        digits, decimals, percent = match.groups("")
        with localcontext(rounding=ROUND_HALF_UP):
            number = f"{Decimal(plain) * (100 if percent else 1):.{decimals.count('0')}f}"
        return number.zfill(len(digits + decimals)) + percent, None
    if style.lower() in ("general", "@"):
        return plain, None
    message = f"this cell prints as {plain}, without its number format {style[:40]}"
    return plain, replace(grid.DATE, code="cell-format", message=message)
