"""Putting names in the order of a language's alphabet."""

import unicodedata

_OWN_LETTERS = {"es": "ñ", "pl": "ąćęłńóśźż"}
"""Each comes after its plain letter. Any other accent counts only between equal words."""
_STROKED = str.maketrans("łøđ", "lod")


def alphabetical(name: str, language: str) -> tuple[list[tuple[str, int]], str]:
    """A key to sort by."""
    own, letters = _OWN_LETTERS.get(language, ""), unicodedata.normalize("NFC", name.casefold())
    plain = [unicodedata.normalize("NFD", it)[0] for it in letters.translate(_STROKED)]
    return [(base, own.find(it)) for base, it in zip(plain, letters, strict=True)], letters
