"""Reading YAML as people type it, and reading on past the mistakes that can be mended."""

from pathlib import Path
from typing import Any

import yaml

from generator.garbage import uncollected
from generator.loading.nodes import Document, Places, Source
from generator.loading.text import read_text
from generator.loading.yaml.syntax import explain_syntax, mend_quotes
from generator.loading.yaml.tree import Tree
from generator.model.base import FORMAT, Origin, whole_number
from generator.problems import ContentError, Position, Problem, refusal

_MENDING = 2_000_000
"""How many characters may be read again to look past mistakes."""


def read_yaml(path: Path, problems: list[Problem], encoding: str | None = None) -> Document:
    """A file's values, without its `format`. ContentError if there are none to be had."""
    document = _parse(read_text(path, problems, encoding), str(path), problems)
    if isinstance(document.data, dict) and "format" in document.data:
        _check_format(document.data.pop("format"), document.places["format",])
    return document


def read_keys(path: Path, problems: list[Problem]) -> tuple[dict[str, Any], Origin]:
    """A file that holds one definition."""
    data, places = read_yaml(path, problems)
    if not isinstance(data, dict | None):
        hint = "write each on its own line, with a colon and a space, like name: My Game"
        raise refusal("bad-value", "this should be keys with values", places[()], hint)
    folder = path.parent.absolute()
    return data or {}, Origin(folder, folder, places=places)


def _parse(text: str, file: str, problems: list[Problem]) -> Document:
    source = Source(file, text.split("\n"))
    lines = source.lines.copy()
    for _ in range(min(_MENDING // (len(text) + 1), 100) + 1):
        try:
            with uncollected():  # Looking for garbage doubles the time for a large tree.
                tree = Tree("\n".join(lines), source)
        except yaml.MarkedYAMLError as error:
            if not (found := mend_quotes(error, source, lines)):
                raise ContentError(explain_syntax(error, source)) from None
            problems.append(found)
        else:
            problems += tree.problems
            return Document(tree.root.value, Places(tree.root, source))
    raise ContentError([])


def _check_format(typed: object, position: Position) -> None:
    number = whole_number(typed.removesuffix(".0") if isinstance(typed, str) else typed)
    if number is None or number < 1:
        raise refusal("bad-format", "this is not a format", position, f"write format: {FORMAT}")
    if number > FORMAT:
        message = f"this file is in format {number}, and this version reads up to format {FORMAT}"
        raise refusal("newer-format", message, position, "upgrade naivigation to read it")
