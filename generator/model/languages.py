"""The language that a game is printed in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.problems import OptionError

ENGLISH = "en"


@dataclass(frozen=True, eq=False)
class Language:
    code: str = ENGLISH
    entries: Mapping[str, str] = field(default_factory=dict)
    """The Fluent source of all that is translated and up to date, by id."""


UNTRANSLATED = Language()


def language_code(typed: str) -> str | None:
    """As in `de` or `pt-BR`, however it was capitalised."""
    match = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z]{2}|[a-z]{4}|[0-9]{3}))?", typed.lower())
    if match is None or match[2] is None:
        return match and match[1]
    return f"{match[1]}-{match[2].title() if len(match[2]) == 4 else match[2].upper()}"


def read_language(typed: str) -> str:
    if code := language_code(typed.strip()):
        return code
    hint = "give its code, such as de for German or pt-BR for Brazilian Portuguese"
    raise OptionError(f"'{typed[:60]}' is not the code of a language", hint)


def codes_for(code: str) -> list[str]:
    """A regional code falls back on its language."""
    return list(dict.fromkeys([code, code.partition("-")[0]]))
