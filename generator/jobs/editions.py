"""Telling the user that files in another language are written over."""

from contextlib import suppress
from pathlib import Path

from generator.documents.sheets.manifest import Edition
from generator.jobs.records import read_record
from generator.model.languages import ENGLISH, language_code
from generator.problems import Problem


def language_notes(file: Path, code: str) -> list[Problem]:
    """Call it before writing a PDF or a manifest. The note is the same for a folder's files."""
    if not file.is_file() or (earlier := _language_of(file)) in (None, code):
        return []
    message = f"files in '{code}' replaced those in '{earlier}' in {file.parent}"
    hint = "to keep both, give each language a folder of its own with --out"
    return [Problem("language-replaced", message, None, hint, "note")]


def _language_of(file: Path) -> str | None:
    with suppress(Exception):  # A damaged file can raise any kind.
        if file.suffix == ".json":
            return language_code(read_record(file, Edition, "a manifest", "").language)
        import logging

        from pypdf import PdfReader  # slow to import

        logging.getLogger("pypdf").setLevel(logging.CRITICAL)
        with file.open("rb") as stream:
            return language_code(str(PdfReader(stream).root_object.get("/Lang", ENGLISH)))
    return None
