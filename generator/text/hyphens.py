"""Where a language lets a long word break."""

import re
from functools import cache
from typing import Any

SOFT_HYPHEN = "\u00ad"
SHORTEST, ENDS = 13, 4
"""The letters of a word that is worth breaking, and those that stay together at each end."""

_WORD = re.compile(rf"(?:[^\W\d_]|{SOFT_HYPHEN}){{{SHORTEST},}}")
_LONGEST = 100  # No word is longer, and the time to hyphenate grows faster than the length.


def hyphenated(text: str, language: str) -> str:
    """With soft hyphens, except in words that have their author's. Some languages take none."""
    if not language or not (dictionary := _dictionary(language)):
        return text

    def broken(found: re.Match[str]) -> str:
        word = found[0]
        if SOFT_HYPHEN in word or len(word) > _LONGEST:
            return word
        # A break that changes the spelling would change it in the middle of a line too.
        places = [place for place in dictionary.positions(word) if not place.data]
        return SOFT_HYPHEN.join(
            word[start:end] for start, end in zip([0, *places], [*places, None], strict=True)
        )

    return _WORD.sub(broken, text)


@cache
def _dictionary(language: str) -> Any:
    import pyphen  # slow to import, and English is not hyphenated

    known = pyphen.language_fallback(language)
    return known and pyphen.Pyphen(lang=known, left=ENDS, right=ENDS)
