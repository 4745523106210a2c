"""What someone says about how to read a source, which its files can't say for themselves."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.loading.names import deck_called
from generator.model.cards import DeckName
from generator.model.game import DECKS
from generator.model.languages import read_language
from generator.problems import OptionError, suggest


class Reading(NamedTuple):
    """All but `language` are for a deck on its own and for added files.

    Whatever is None or empty is up to the file.
    """

    deck: DeckName | None = None
    sheets: tuple[str, ...] = ()
    columns: Mapping[str, str] = {}
    """The key for each heading, as typed. A column whose key is empty is ignored."""
    encoding: str | None = None
    fields: frozenset[str] = frozenset()
    """What the layouts print besides a card's keys, and so what else a column may hold."""
    language: str = ""
    own_deck: bool = False
    """Whether its cards may be for a deck of the game's own, and so have those keys too."""


UNAIDED = Reading()


def choose_reading(
    deck: str | None = None,
    sheet: Iterable[str] = (),
    column: Iterable[str] = (),
    encoding: str | None = None,
    language: str | None = None,
) -> Reading:
    """From the flags of the same names."""
    if deck and not deck_called(deck):
        raise OptionError(f"there is no deck '{deck}'", suggest(deck, DECKS))
    try:
        b"\0\0\0\0".decode(encoding or "utf-8", "replace")
    except (LookupError, ValueError):
        hint = "give a name such as utf-8, windows-1250, windows-1251, gb18030 or shift-jis"
        raise OptionError(f"there is no encoding '{encoding}'", hint) from None
    columns = dict(map(_column, column))
    code = "" if language is None else read_language(language)
    return Reading(deck_called(deck or ""), tuple(sheet), columns, encoding, language=code)


def _column(typed: str) -> tuple[str, str]:
    heading, _, key = typed.rpartition("=")
    if not heading.strip():
        hint = "write HEADING=KEY, as in Karte=name, or HEADING= to ignore that column"
        raise OptionError(f"--column can't be '{typed}'", hint)
    return heading.strip(), key.strip()


def column_flag(heading: str, key: str) -> str:
    """As it can be typed in any shell."""
    plain = heading.replace("_", "").isalnum()
    return f"--column {heading}={key}" if plain else f'--column "{heading}={key}"'
