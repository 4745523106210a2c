"""Fluent files, cut into their entries. Parsing is slow, so it waits until an entry is used."""

import re
from functools import cache

from generator.bundle import CONTENT

ENGLISH = "en"
LOCALES = CONTENT / "locales"
_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE | re.ASCII)


def entries_in(source: str) -> dict[str, str]:
    """The source of each message and term, by its id. A term's begins with a hyphen."""
    return {match[1]: match[0] for match in _ENTRY.finditer(source)}


@cache
def shipped(language: str) -> dict[str, str]:
    files = sorted((LOCALES / language).glob("*.ftl"))
    return entries_in("\n".join(file.read_text("utf-8") for file in files))


def entry(id: str, pattern: str) -> str:
    """The source of a message, from what stands after its equals sign."""
    return f"{id} = " + pattern.strip().replace("\n", "\n    ")


def key_for(kind: str, id: str) -> str:
    """The id of an entry about a card or a gauge. Fluent's ids are ASCII, and ours need not be."""
    return re.sub(r"[^A-Za-z0-9_-]", lambda letter: f"_{ord(letter[0]):x}", f"{kind}-{id}")
