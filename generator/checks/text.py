"""Numbers in a written text, against the behaviour beside it."""

import re
from collections.abc import Iterator, Sequence

from generator.checks.findings import Finding, warning
from generator.model import effects, lasting
from generator.model.base import Word
from generator.model.conditions import Count

_SPELT = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = rf"\b([0-9]{{1,4}}|{'|'.join(_SPELT)})\b"
_CLAIMS: dict[type[Word], tuple[str, ...]] = {
    effects.Move: (
        "(?:move|go|drive|fly|sail|advance)s? (?:forward |backward |back |ahead )?#",
        "(?<!rotate )# (?:tile|step|space|square)s?",
    ),
    effects.Turn: ("# ?(?:°|degrees)",),
    effects.Damage: ("(?<!repair )(?<!repairs )(?<!heal )# (?:damage|health)",),
    effects.Repair: ("(?:repairs?|heal) #",),
    effects.Shift: ("by #(?! ?°)",),
    effects.Set: ("set [a-z ]{1,30}? to #",),
    effects.Draw: ("draws? #",),
    effects.Reveal: ("(?:turn up|reveal) #",),
    effects.Time: ("# time cards?",),
    lasting.HandLimit: ("hand (?:limit|size)(?: is| of| to|:)? #", "(?:hold|only) # cards?"),
    lasting.RowLength: ("# slots",),
    lasting.ExtraSlots: ("# (?:extra|more|fewer) slots?",),
    lasting.Skip: ("skip slot #",),
    lasting.Shield: ("# damage",),
}
"""How a text states the number of a word, with # for the number."""
_PATTERNS = {
    kind: re.compile(rf"\b(?:{'|'.join(claims)})".replace("#", _NUMBER))
    for kind, claims in _CLAIMS.items()
}


def check_text(text: str, words: Sequence[Word]) -> Iterator[Finding]:
    plain = " ".join(text.replace("*", "").lower().split())
    # Bounds and shields get written in the same phrases as moves and damage do.
    others = {n for w in words if isinstance(w, Count) for n in (w.at_least, w.at_most)}
    others |= {word.shield for word in words if isinstance(word, lasting.Shield)}
    for kind in dict.fromkeys(type(word) for word in words if type(word) in _PATTERNS):
        values = [_value(word) for word in words if isinstance(word, kind)]
        numbers = [abs(value) for value in values if isinstance(value, int)]
        if len(numbers) < len(values):
            continue
        for claim in _PATTERNS[kind].finditer(plain):
            said = next(filter(None, claim.groups()))
            number = _SPELT.index(said) if said in _SPELT else int(said)
            if number not in {*numbers, sum(numbers), *others}:
                message = f"says '{claim[0]}', but its '{kind.word}' is {numbers[0]}"
                hint = "mend one of the two, or remove the text to have it worded for you"
                yield warning("text-contradicts", ("text",), message, hint)
                break


def _value(word: Word) -> object:
    if isinstance(word, effects.Shift):
        return word.by
    return word.to if isinstance(word, effects.Set) else getattr(word, word.word)
