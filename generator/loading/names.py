"""Keys and decks, and the other names that people give to them."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from functools import cache, lru_cache

from pydantic import BaseModel

from generator.model.base import slug
from generator.model.cards import DeckName
from generator.model.game import DECKS
from generator.problems import closest

_OTHER_NAMES = {
    "name": ["title", "cardname", "cardtitle", "card", "tile", "tilename"],
    "id": ["cardid", "identifier", "slug"],
    "count": ["qty", "quantity", "copies", "amount", "numberofcopies", "cardcount", "howmany"],
    "text": ["description", "desc", "cardtext", "rulestext", "ruletext", "body", "bodytext"],
    "color": ["colour", "cardcolor", "cardcolour"],
    "icon": ["iconname", "symbol"],
    "art": ["image", "picture", "artwork", "illustration", "img", "imagefile", "imagepath"],
    "do": ["behaviour", "behavior"],
    "needs": ["requires"],
    "deck": ["deckname"],
}
SYNONYMS = {other: key for key, others in _OTHER_NAMES.items() for other in others}


@cache
def keys_of(model: type[BaseModel]) -> tuple[str, ...]:
    fields = model.model_fields.items()
    return tuple(field.alias or name for name, field in fields if not field.exclude)


@lru_cache(maxsize=1024)
def squashed(name: str) -> str:
    """Without case, spacing or punctuation. 'Card #' must not come out as 'card'."""
    return re.sub(r"[\W_]+", "", name[:200].casefold().replace("#", "number"))


def meant(word: str, keys: Collection[str]) -> str | None:
    """The key that a word is a slip for, or another name of."""
    names = {squashed(key): key for key in keys}
    others = {other: key for other, key in SYNONYMS.items() if key in keys}
    word = squashed(word)
    # There are so many other names that a loose likeness to one would mean nothing.
    match = word if word in others else closest(word, names)
    match = match or next(iter(get_close_matches(word, others, n=1, cutoff=0.8)), None)
    return (others | names)[match] if match else None


@lru_cache(maxsize=1024)
def translated_key(name: str) -> str | None:
    """`name_de` or `text_pt_br`, however it is spaced."""
    match = re.fullmatch(r"(name|text)[ _(-]+([a-z]{2})(?:[_-]([a-z]{2}))?\)?", name.lower())
    return "_".join(filter(None, match.groups())) if match else None


def deck_in_file_name(stem: str, own: Collection[str] = ()) -> DeckName | None:
    """Also as downloads and copies are named: 'My cards - Vehicle', 'vehicle (1)'."""
    if deck := deck_called(stem, own):
        return deck
    parts = [
        re.sub(r"(?i)^copy of | ?\(\d+\)$|[ -]\d+$| copy( \d+)?$", "", p) for p in stem.split(" - ")
    ]
    return next(filter(None, (deck_called(part, own) for part in reversed(parts))), None)


def deck_called(name: str, own: Collection[str] = ()) -> DeckName | None:
    """In any case, singular or plural, and perhaps followed by 'cards' or 'deck'."""
    if own and slug(name) in own:
        return slug(name)
    if name in DECKS:
        return name
    word = name.strip().casefold().removesuffix("s")
    word = re.sub(r"s?[ _-](card|deck)$", "", word)
    return next((deck for deck in (*DECKS, *own) if deck.removesuffix("s") == word), None)
