"""Numbers in a written text, against the behaviour beside it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from generator.model.findings import Finding, warning
from generator.model.words import Behaviour
from generator.words.bounds import Bounded
from generator.words.lasting.shield import Shield

_SPELT = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = rf"\b([0-9]{{1,4}}|{'|'.join(_SPELT)})\b"


@cache
def _pattern(claims: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(claims)})".replace("#", _NUMBER))


def check_text(text: str, words: Sequence[Behaviour]) -> Iterator[Finding]:
    plain = " ".join(text.replace("*", "").lower().split())
    # Bounds and shields get written in the same phrases as moves and damage do.
    others = {n for w in words if isinstance(w, Bounded) for n in (w.at_least, w.at_most)}
    others |= {word.shield for word in words if isinstance(word, Shield)}
    if any(
        word.word in ("times", "for_each", "roll", "near") or getattr(word, "within", 0)
        for word in words
    ):
        return  # Their own numbers and products can't be told from a slip.
    for kind in dict.fromkeys(type(word) for word in words if word.claims):
        values = [word.number for word in words if isinstance(word, kind)]
        numbers = [abs(value) for value in values if isinstance(value, int)]
        if len(numbers) < len(values):
            continue
        for claim in _pattern(kind.claims).finditer(plain):
            said = next(filter(None, claim.groups()))
            number = _SPELT.index(said) if said in _SPELT else int(said)
            if number not in {*numbers, sum(numbers), *others}:
                message = f"says '{claim[0]}', but its '{kind.word}' is {numbers[0]}"
                hint = "mend one of the two, or remove the text to have it worded for you"
                yield warning("text-contradicts", ("text",), message, hint)
                break
