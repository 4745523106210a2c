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
    with _reading(file):
        pages = list(_pages(data, file)) if data else []
    names = {name.strip().casefold() for name in wanted}
    chosen = [p for p in pages if (p.title.strip().casefold() in names if names else p.visible)]
    if not chosen and (name := next(iter(wanted), None)):
        hint = suggest(name, [page.title for page in pages]) or "leave out --sheet"
        raise refusal("unknown-sheet", f"there is no sheet '{name}'", Position(file), hint)
    for page in chosen:
        yield page.title, _rows(page, file, page.title if names or chosen[1:] else "")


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


def _pages(data: bytes, file: str) -> Iterator[Page]:
    """Nothing that would swell in memory is read."""
    archive = ZipFile(BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_MB * limits.MB:
        raise too_large("unpacked, this workbook", f"{limits.WORKBOOK_MB} MB", file)
    for part in archive.infolist():
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("only deflate can be unpacked a little at a time")
        picture = part.filename.startswith(("xl/media/", "Pictures/"))
        if not picture and any(b"<!ENTITY" in xml for xml in windows(archive.open(part))):
            raise ValueError("no spreadsheet program writes XML entities")
    if "content.xml" in archive.namelist():
        return ods.read_pages(archive.open("content.xml"), file)
    return xlsx.read_pages(data, file)


def _rows(page: Page, file: str, sheet: str) -> Iterator[Row]:
    """A cell merged down a column gives its value to each row that has something of its own."""
    held: dict[int, tuple[str, int]] = {}
    while True:
        with _reading(file):
            number, cells = next(page.rows, (0, {}))
        if not number:
            return
        texts = {index: text for index, (text, _) in cells.items() if text}
        doubts = tuple((index, doubt) for index, (_, doubt) in cells.items() if doubt)
        if texts or doubts:
            texts |= {index: text for index, (text, last) in held.items() if number <= last}
            held |= {i: (texts[i], last) for i in texts if (last := page.merges.get((number, i)))}
            row = [texts.get(index, "") for index in range(max(texts, default=-1) + 1)]
            yield Row(number, row, sheet, doubts)
