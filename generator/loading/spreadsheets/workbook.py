"""What XLSX and ODS have in common: a zip file of sheets, whose cells may be merged."""

import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from generator.loading import limits
from generator.loading.spreadsheets import ods, xlsx
from generator.loading.spreadsheets.grid import Page, Row, too_large, windows
from generator.loading.text import read_bytes
from generator.problems import ContentError, Position, refusal, suggest


def read_sheets(path: Path, wanted: Collection[str]) -> Iterator[tuple[str, Iterator[Row]]]:
    """The title and the rows of each sheet that is wanted, or else of each that isn't hidden."""
    data, file = read_bytes(path), str(path)
    if not data:
        raise refusal(
            "empty-file", "there is nothing in this file", Position(file), "save it again"
        )
    with _reading(file), ZipFile(BytesIO(data)) as archive:
        _inspect(archive, file)
        pages = (ods if "content.xml" in archive.namelist() else xlsx).read_pages(data, file)
    names = {name.strip().casefold() for name in wanted}
    chosen = [p for p in pages if (p.title.strip().casefold() in names if names else p.visible)]
    if not chosen and (name := next(iter(wanted), None)):
        hint = suggest(name, [page.title for page in pages]) or "leave out --sheet"
        raise refusal("unknown-sheet", f"there is no sheet '{name}'", Position(file), hint)
    for page in chosen:
        several = bool(names) or len(chosen) > 1
        yield page.title, _rows(page, file, page.title if several else "")


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except ContentError:
        raise
    except Exception as error:  # Damage shows as whatever zip, XML or openpyxl trips over first.
        message = "this isn't an XLSX or ODS workbook, or it is damaged or has a password"
        hint = "open it in a spreadsheet program, and save it as .xlsx or .csv with no password"
        raise refusal("bad-workbook", message, Position(file), hint) from error


def _inspect(archive: ZipFile, file: str) -> None:
    """Refuse what would swell in memory."""
    if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_MB * limits.MB:
        raise too_large("unpacked, this workbook", f"{limits.WORKBOOK_MB} MB", file)
    for part in archive.infolist():
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("only deflate can be unpacked a little at a time")
        picture = part.filename.startswith(("xl/media/", "Pictures/"))
        if not picture and any(b"<!ENTITY" in xml for xml in windows(archive, part.filename)):
            raise ValueError("no spreadsheet program writes XML entities")


def _rows(page: Page, file: str, sheet: str) -> Iterator[Row]:
    """A cell merged down a column gives its value to each row that has something of its own."""
    held: dict[int, tuple[str, int]] = {}
    while True:
        with _reading(file):
            row = next(page.rows, None)
        if row is None:
            return
        cells = row.cells
        for column, (value, last) in held.items():
            if row.number <= last:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = value
        for column, last in page.merges.get(row.number, {}).items():
            if any(cells[column : column + 1]):
                held[column] = cells[column], last
        yield row._replace(sheet=sheet)
