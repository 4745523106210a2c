"""Telling the user which table is lost when a setup page is written over."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.documents.setups.codes import CodeError, read_code
from generator.documents.setups.setup import Setup
from generator.problems import Problem

_CODE = re.compile(r"\b[0-9A-Z]{4}(?:\s*-\s*[0-9A-Z]{1,4}\b)+")
_MOST_NAMED = 10


def replacement_notes(file: Path, setups: Iterable[Setup]) -> list[Problem]:
    """Call it before writing. The codes are read off the pages, so any release's file will do."""
    kept = {setup.code for setup in setups}
    lost = [code for code in _codes_in(file) if code not in kept]
    if not lost:
        return []
    named = ", ".join(lost[:_MOST_NAMED])
    named += f" and {len(lost) - _MOST_NAMED} more" * (len(lost) > _MOST_NAMED)
    earlier = "table, with the code" if len(lost) == 1 else "booklet, with the codes"
    message = f"{file} replaced an earlier {earlier} {named}"
    return [Problem("setup-replaced", message, None, f"--code {lost[0]} brings it back", "note")]


def _codes_in(file: Path) -> list[str]:
    import pypdfium2  # slow to import

    text = ""
    with suppress(OSError, pypdfium2.PdfiumError), pypdfium2.PdfDocument(file) as document:
        text = "\n\n".join(page.get_textpage().get_text_bounded() for page in document)
    codes = ("".join(found.split()) for found in _CODE.findall(text))
    return list(dict.fromkeys(filter(_is_code, codes)))


def _is_code(text: str) -> bool:
    try:
        read_code(text)
    except CodeError:
        return False
    return True
