"""Reading the sheets of an XLSX workbook as the text that their cells show."""

import datetime
import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal, localcontext
from io import BytesIO
from itertools import islice, repeat
from typing import Any
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from generator.loading import limits
from generator.loading.spreadsheets.grid import (
    COLUMNS,
    DATE,
    UNWORKED,
    Page,
    Row,
    too_large,
    windows,
)
from generator.loading.text import tidy
from generator.problems import Problem

_FORMULA, _ROW, _CELL = (re.compile(rb"<(?:\w+:)?%s[ >/]" % tag) for tag in (b"f", b"row", b"c"))
_MERGE = re.compile(
    rb"""<(?:\w+:)?mergeCell\s+ref\s*=\s*["']([A-Z]{1,3})(\d{1,9}):[A-Z]{1,3}(\d{1,9})["']"""
)
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def read_pages(data: bytes, file: str) -> list[Page]:
    from openpyxl import load_workbook  # A tenth of a second, which most runs can do without.

    with ZipFile(BytesIO(data)) as archive:
        surveys = {title: _survey(archive, part, file) for title, part in _sheet_parts(archive)}
    books = [
        load_workbook(BytesIO(data), read_only=True, data_only=shown, keep_links=False)
        for shown in ([True, False] if any(s[0] for s in surveys.values()) else [True])
    ]
    return [
        Page(
            sheet.title,
            sheet.sheet_state == "visible",
            _rows(sheet, *more),
            surveys[sheet.title][1],
        )
        for sheet, *more in zip(*(book.worksheets for book in books), strict=True)
    ]


def _sheet_parts(archive: ZipFile) -> Iterator[tuple[str, str]]:
    """The title of each sheet, and its file in the archive."""
    [book] = [part for kind, part in _links(archive, "").values() if kind == "officeDocument"]
    links, there = _links(archive, book), set(archive.namelist())
    for sheet in fromstring(archive.read(book)).iterfind("{*}sheets/{*}sheet"):
        parts = (links[value][1] for key, value in sheet.items() if key.endswith("}id"))
        yield from ((sheet.attrib["name"], part) for part in parts if part in there)


def _links(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the file of each, by id."""
    folder, name = posixpath.split(part)
    links = fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
    return {
        link["Id"]: (
            posixpath.basename(link["Type"]),
            posixpath.normpath(posixpath.join("/", folder, link["Target"]))[1:],
        )
        for link in (element.attrib for element in links)
    }


def _survey(archive: ZipFile, part: str, file: str) -> tuple[bool, dict[int, dict[int, int]]]:
    """Whether a sheet has formulas, and its merges: openpyxl tells only if it holds every cell."""
    from openpyxl.utils import column_index_from_string

    has_formulas, ranges = False, set[tuple[bytes, bytes, bytes]]()
    for window in windows(archive, part):
        has_formulas = has_formulas or bool(_FORMULA.search(window))
        ranges.update(_MERGE.findall(window))
        if len(ranges) > limits.MERGES:
            raise too_large("a sheet", f"{limits.MERGES:,} merged ranges", file)
        if not _ROW.search(window) and len(_CELL.findall(window)) > limits.CELLS:
            raise too_large("a row", f"{limits.CELLS:,} cells", file)
    merges: dict[int, dict[int, int]] = {}
    for letters, first, last in sorted(ranges):
        index = column_index_from_string(letters.decode()) - 1
        merges.setdefault(int(first), {})[index] = int(last)
    return has_formulas, merges


def _rows(*views: Any) -> Iterator[Row]:
    """`views` has the sheet with its values, then with its formulas if it may have any."""
    for view in views:
        view.reset_dimensions()  # Some programs state them wrongly.
    values, *others = (view.iter_rows(max_col=COLUMNS) for view in views)
    pairs = zip(values, others[0] if others else repeat(()), strict=False)
    blank = None
    for number, (cells, formulas) in enumerate(islice(pairs, limits.ROWS), start=1):
        if cells is blank:  # Every missing row is one and the same.
            continue
        read = {index: _shown(cell) for index, cell in enumerate(cells) if cell.value is not None}
        for index, formula in enumerate(formulas):
            if formula.data_type == "f" and index not in read and cells[index].data_type == "n":
                read[index] = "", UNWORKED
        doubts = tuple((index, doubt) for index, (_, doubt) in read.items() if doubt)
        width = max((index + 1 for index, (text, _) in read.items() if text), default=0)
        if width or doubts:
            yield Row(number, [read.get(i, ("",))[0] for i in range(width)], doubts=doubts)
        else:
            blank = cells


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
        return str(value).removesuffix(" 00:00:00"), DATE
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
    return plain, replace(DATE, code="cell-format", message=message)
