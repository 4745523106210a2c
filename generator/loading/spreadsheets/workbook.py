"""Reading the sheets of an XLSX workbook as the text that their cells show."""

import datetime
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice, repeat
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from generator.loading import limits
from generator.loading.spreadsheets.headings import Row
from generator.loading.spreadsheets.merges import filled_down, find_merges
from generator.loading.text import read_bytes, tidy
from generator.problems import ContentError, Position, Problem, refusal

_MAX_ROWS = 1_048_576
_MAX_CELLS_IN_A_ROW = 16_384
# Rows are padded to their last styled cell, which may be 16,000 columns out.
_MAX_COLUMNS = 128
_AS_CSV = "save the cards alone, as CSV"
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_ROW = re.compile(rb"<(?:\w+:)?row[ >/]")
_CELL = re.compile(rb"<(?:\w+:)?c[ >/]")
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def read_sheets(path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    """The title and the rows of each sheet that isn't hidden."""
    import openpyxl  # A tenth of a second, which most runs can do without.

    data, file = read_bytes(path), str(path)
    with _reading(file):
        has_formulas = _inspect(data, file)
        books = [
            openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=shown, keep_links=False)
            for shown in ([True, False] if has_formulas else [True])
        ]
        sheets = list(zip(*(book.worksheets for book in books), strict=True))
    visible = [views for views in sheets if views[0].sheet_state == "visible"]
    for views in visible:
        title = views[0].title
        with _reading(file), views[0]._get_source() as xml:  # The only way to its XML.
            merges = find_merges(xml.read(limits.WORKBOOK_MB * limits.MB), file)
        yield title, filled_down(_rows(views, file, title if len(visible) > 1 else ""), merges)


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except ContentError:
        raise
    except Exception as error:  # Damage shows as whatever zip, XML or openpyxl trips over first.
        message = "this isn't an XLSX workbook, or it is damaged or has a password"
        hint = "open it in a spreadsheet program, and save it as .xlsx or .csv with no password"
        raise refusal("bad-workbook", message, Position(file), hint) from error


def _inspect(data: bytes, file: str) -> bool:
    """Refuse what would swell in memory. Returns whether there are formulas."""
    has_formulas = False
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_MB * limits.MB:
            message = f"unpacked, this workbook is over the limit of {limits.WORKBOOK_MB} MB"
            raise refusal("too-large", message, Position(file), _AS_CSV)
        for part in archive.infolist():
            if part.compress_type not in (0, 8):
                raise ValueError("only deflate can be unpacked a little at a time")
            with archive.open(part) as stream:
                tail, has_rows = b"", False
                while chunk := stream.read(limits.MB):
                    window = tail + chunk.replace(b"\0", b"")
                    if b"<!ENTITY" in window and not part.filename.startswith("xl/media/"):
                        raise ValueError("no spreadsheet program writes XML entities")
                    if _ROW.search(window):
                        has_rows = True
                    elif has_rows and len(_CELL.findall(window)) > _MAX_CELLS_IN_A_ROW:
                        message = f"a row is over XLSX's limit of {_MAX_CELLS_IN_A_ROW:,} cells"
                        raise refusal("too-large", message, Position(file), _AS_CSV)
                    has_formulas = has_formulas or bool(_FORMULA.search(window))
                    tail = window[-16:]
    return has_formulas


def _rows(views: tuple[Any, ...], file: str, sheet: str) -> Iterator[Row]:
    """`views` has the sheet with its values, then with its formulas if it may have any."""
    for view in views:
        view.reset_dimensions()  # Some programs state them wrongly.
    values, *others = (view.iter_rows(max_col=_MAX_COLUMNS) for view in views)
    pairs = zip(values, others[0] if others else repeat(()), strict=False)
    rows = enumerate(islice(pairs, _MAX_ROWS), start=1)
    while True:
        with _reading(file):
            row = _next_row(rows, file, sheet)
        if row is None:
            return
        yield row


def _next_row(rows: Iterator[tuple[int, Any]], file: str, sheet: str) -> Row | None:
    blank = None
    for number, (cells, formulas) in rows:
        if cells is blank:  # Every missing row is one and the same.
            continue
        row = Row(number, ["" if cell.value is None else _shown(cell) for cell in cells], sheet)
        while row.cells and not row.cells[-1]:
            row.cells.pop()
        if (doubts := tuple(_doubts(row, cells, formulas, file))) or row.cells:
            return row._replace(doubts=doubts)
        blank = cells
    return None


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        style = cell.number_format or ""
        if style.endswith("%"):
            return f"{value * 100:.12g}%"
        return f"{value:.15g}".zfill(len(style) if set(style) == {"0"} else 0)
    if isinstance(value, datetime.time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return tidy(_ESCAPE.sub(lambda match: chr(int(match[1], 16)), str(value))).strip()


def _doubts(row: Row, cells: Any, formulas: Any, file: str) -> Iterator[Problem]:
    for index, cell in enumerate(cells[: len(row.cells)]):
        if cell.data_type == "e":
            message = f"this cell shows the error {row.cells[index][:20]}"
            hint = "mend its formula. Text that starts with =, + or - needs a ' before it"
            yield Problem("cell-error", message, row.position(file, index), hint)
        elif isinstance(cell.value, datetime.date):
            message = "the spreadsheet keeps this cell as a date, which may not be what was typed"
            hint = "format the column as text, and type it again"
            yield Problem("cell-date", message, row.position(file, index), hint, "warning")
    for index, formula in enumerate(formulas):
        if (
            formula.data_type == "f"
            and cells[index].value is None
            and cells[index].data_type == "n"
        ):
            hint = "open the workbook in a spreadsheet program and save it, or type the value"
            message = "this formula has never been worked out"
            yield Problem("cell-formula", message, row.position(file, index), hint)
