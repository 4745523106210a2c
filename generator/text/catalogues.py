"""Fluent files, cut into their entries. Parsing is slow, so it waits until an entry is used."""

import re
from collections.abc import Iterator
from functools import cache
from textwrap import dedent
from typing import NamedTuple

from generator.bundle import CONTENT
from generator.model.languages import ENGLISH

LOCALES = CONTENT / "locales"
_SOURCE = r"^(?P<id>-?[A-Za-z][\w-]*) *=.*(?:\n+[ {}\[*.].*)*"
_ENTRY = re.compile(_SOURCE, re.MULTILINE | re.ASCII)
_PART = re.compile(rf"{_SOURCE}|^.*\S.*", re.MULTILINE | re.ASCII)


class Entry(NamedTuple):
    """A message or a term. Text that is neither, nor a comment, has no id."""

    id: str
    """A term's begins with a hyphen."""
    source: str
    line: int
    comments: tuple[str, ...] = ()
    """The lines with one # since the entry before it."""
    headings: tuple[str, str] = ("", "")
    """The last ### comment before it, which is about the file, and the last ## one."""

    @property
    def pattern(self) -> str:
        """What stands after its equals sign."""
        first, _, rest = self.source.partition("=")[2].partition("\n")
        return f"{first.strip()}\n{dedent(rest)}".strip()

    def comment(self, label: str) -> list[str]:
        """Its lines that begin as `# label:` does."""
        lines = (line for line in self.comments if line.startswith(f"{label}:"))
        return [line.partition(":")[2].removeprefix(" ") for line in lines]


def read_entries(text: str) -> Iterator[Entry]:
    line, offset, heading_ends = 1, 0, 0
    comments: list[str] = []
    headings = {"###": "", "##": ""}
    for part in _PART.finditer(text):
        line, offset = line + text.count("\n", offset, part.start()), part.start()
        if not part[0].startswith("#"):
            about = headings["###"], headings["##"]
            yield Entry(part["id"] or "", part[0].rstrip(), line, tuple(comments), about)
            comments = []
        elif (marks := part[0].split(" ")[0]) in headings:
            before = f"{headings[marks]}\n" if heading_ends == line - 1 > 0 else ""
            headings[marks], heading_ends = before + part[0][len(marks) + 1 :], line
        else:
            comments.append(part[0][1:].removeprefix(" "))


@cache
def english_files() -> dict[str, str]:
    """The text of each, by its name."""
    files = sorted((LOCALES / ENGLISH).glob("*.ftl"))
    return {file.name: file.read_text("utf-8") for file in files}


@cache
def english() -> dict[str, str]:
    """The source of each entry, by its id."""
    return {part["id"]: part[0] for part in _ENTRY.finditer("\n".join(english_files().values()))}


def entry(id: str, pattern: str) -> str:
    """The source of a message, from what stands after its equals sign."""
    return f"{id} = {pattern.strip()}".rstrip().replace("\n", "\n    ")


def literal(text: str) -> str:
    """The pattern that prints a text as it is."""
    return re.sub(r"[{}]|(?<=\n)[\[*.]", lambda sign: f'{{"{sign[0]}"}}', text.strip())


def key_for(kind: str, id: str) -> str:
    """The id of an entry about a card or a gauge. Fluent's ids are ASCII, and ours need not be."""
    return re.sub(r"[^A-Za-z0-9_-]", lambda letter: f"_{ord(letter[0]):x}", f"{kind}-{id}")
