"""Reading the sheets of an OpenDocument spreadsheet, which stores the text that each cell shows.

The libraries for it give a cell's value, without its format, and write out every repeated cell.
"""

from collections.abc import Iterator
from io import BytesIO
from typing import IO
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from generator.loading import limits
from generator.loading.spreadsheets.grid import COLUMNS, DATE, UNWORKED, Page, Row, too_large
from generator.loading.text import tidy

_TABLE, _TEXT, _STYLE, _OFFICE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "text", "style", "office")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read_pages(data: bytes, file: str) -> list[Page]:
    with ZipFile(BytesIO(data)) as archive, archive.open("content.xml") as xml:
        return list(_pages(xml, file))


def _pages(xml: IO[bytes], file: str) -> Iterator[Page]:
    hidden = set()
    rows: list[tuple[Row, int]] = []
    merges: dict[int, dict[int, int]] = {}
    number, nodes = 1, 0
    for _, element in iterparse(xml):
        if (nodes := nodes + 1) > limits.NODES:
            raise too_large("this workbook", f"{limits.NODES:,} nodes", file)
        if element.tag == f"{_STYLE}style":
            if any(part.get(f"{_TABLE}display") == "false" for part in element):
                hidden.add(element.get(f"{_STYLE}name"))
        elif element.tag == f"{_TABLE}table-row":
            row, repeats = _row(element, number, merges), _times(element, "rows-repeated")
            rows += [(row, repeats)] if row.cells or row.doubts else []
            number += repeats
            element.clear()
        elif element.tag == f"{_TABLE}table":
            visible = element.get(f"{_TABLE}style-name", "") not in hidden
            yield Page(element.get(f"{_TABLE}name", ""), visible, _each(rows), merges)
            rows, merges, number = [], {}, 1


def _times(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _each(rows: list[tuple[Row, int]]) -> Iterator[Row]:
    for row, repeats in rows:
        for number in range(row.number, min(row.number + repeats, limits.ROWS + 1)):
            yield row._replace(number=number, cells=row.cells.copy())


def _row(row: Element, number: int, merges: dict[int, dict[int, int]]) -> Row:
    cells: list[str] = []
    doubts = []
    for cell in row:
        index, kind = len(cells), cell.get(f"{_OFFICE}value-type")
        lines = cell.findall(f"{_TEXT}p") if cell.tag == f"{_TABLE}table-cell" else []
        text = tidy("\n".join(map(_text, lines))).strip() or cell.get(f"{_OFFICE}value", "")
        cells += [text] * min(_times(cell, "columns-repeated"), COLUMNS - index)
        if kind == "date" or (cell.get(f"{_TABLE}formula") and not kind and not lines):
            doubts.append((index, DATE if kind else UNWORKED))
        if (height := _times(cell, "rows-spanned")) > 1:
            merges.setdefault(number, {})[index] = number + height - 1
    while cells and not cells[-1]:
        cells.pop()
    return Row(number, cells, doubts=tuple(doubts))


def _text(element: Element) -> str:
    if element.tag in _SPACES:
        return _SPACES[element.tag] * min(int(element.get(f"{_TEXT}c", 1)), 80)
    return (element.text or "") + "".join(_text(part) + (part.tail or "") for part in element)
