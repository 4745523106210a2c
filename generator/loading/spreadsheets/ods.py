"""Reading the sheets of an OpenDocument spreadsheet, which stores the text that each cell shows.

The libraries for it give a cell's value, without its format, and write out every repeated cell.
"""

from collections.abc import Iterator
from itertools import chain, repeat
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from generator.loading import limits
from generator.loading.spreadsheets import grid
from generator.loading.text import tidy

_TABLE, _TEXT, _STYLE, _OFFICE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "text", "style", "office")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def read_pages(xml: IO[bytes], file: str) -> Iterator[grid.Page]:
    hidden, nodes = set(), 0
    rows, merges, number = list[Iterator[tuple[int, grid.Cells]]](), grid.Merges(), 1
    for _, element in iterparse(xml):
        if (nodes := nodes + 1) > limits.NODES:
            raise grid.too_large("this workbook", f"{limits.NODES:,} nodes", file)
        if element.tag == f"{_STYLE}style":
            if any(part.get(f"{_TABLE}display") == "false" for part in element):
                hidden.add(element.get(f"{_STYLE}name"))
        elif element.tag == f"{_TABLE}table-row":
            cells, end = _cells(element, number, merges), number + _times(element, "rows-repeated")
            if cells:
                rows.append(zip(range(number, min(end, limits.ROWS + 1)), repeat(cells)))
            nodes += max(len(cells) - len(element), 0)  # Repeated cells take room too.
            number = end
            element.clear()
        elif element.tag == f"{_TABLE}table":
            visible = element.get(f"{_TABLE}style-name", "") not in hidden
            yield grid.Page(element.get(f"{_TABLE}name", ""), visible, chain(*rows), merges)
            rows, merges, number = [], {}, 1


def _times(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _cells(row: Element, number: int, merges: grid.Merges) -> grid.Cells:
    cells, end = grid.Cells(), 0
    for cell in row:
        index, end = end, min(end + _times(cell, "columns-repeated"), grid.COLUMNS)
        lines = cell.findall(f"{_TEXT}p") if cell.tag == f"{_TABLE}table-cell" else []
        text = tidy("\n".join(map(_text, lines))).strip() or cell.get(f"{_OFFICE}value", "")
        kind = cell.get(f"{_OFFICE}value-type")
        is_unworked = cell.get(f"{_TABLE}formula") and not kind and not lines
        doubt = grid.DATE if kind == "date" else grid.UNWORKED if is_unworked else None
        if text or doubt:
            cells |= dict.fromkeys(range(index, end), (text, doubt))
        if (height := _times(cell, "rows-spanned")) > 1:
            merges[number, index] = number + height - 1
    return cells


def _text(element: Element) -> str:
    if element.tag in _SPACES:
        return _SPACES[element.tag] * min(int(element.get(f"{_TEXT}c", 1)), 80)
    return (element.text or "") + "".join(_text(part) + (part.tail or "") for part in element)
