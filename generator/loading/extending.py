"""`extends`: a card that starts from the keys of an earlier one."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from generator.loading.grafts import borrowing, grafted
from generator.loading.names import translated_key
from generator.model.base import Origin, slug
from generator.model.cards import Card
from generator.problems import Problem, closest

NAMES_SEARCHED = 200
"""For a suggestion. To search them all would take quadratic time."""
_LONGEST_LINE = 20
"""Of cards that each extend the one before."""


def extended(data: dict[str, Any], origin: Origin, earlier: Mapping[str, Card]) -> Origin | Problem:
    """The card's origin, in which its keys are `written` over those of the card that it extends."""
    name, at = str(data["extends"]), origin.at("extends")
    old = earlier.get(name) or earlier.get(slug(name))
    if old is None:
        match = closest(name, islice(earlier, NAMES_SEARCHED))
        hint = "`naivigation list GAME` shows the ids. To extend a game's card, use GAME --add FILE"
        message = f"there is no earlier card '{name[:60]}' in this deck to extend"
        return Problem("unknown-card", message, at, f"did you mean '{match}'?" if match else hint)
    under = old.origin.written
    if len(under.maps) >= _LONGEST_LINE:
        message = f"this is the end of a line of over {_LONGEST_LINE} cards that extend each other"
        return Problem("too-deep", message, at, "extend the first of them")
    own = {key: value for key, value in data.items() if value is not None} | {"extends": old.id}
    own.setdefault("id", None if "name" in own else old.id)
    stale = (key for key in under if (translated_key(key) or "").partition("_")[0] in own)
    own = dict.fromkeys(stale) | own  # A translation goes with the words that it was made from.
    kept = {key: value for key, value in under.items() if key not in own}
    # Its name and its count stand for the card in messages, so those point at the new entry.
    origin = grafted(origin, {(k,): (old.origin, (k,)) for k in kept if k not in ("name", "count")})
    origin = borrowing(origin, old.origin, kept.get("art"), kept.get("back"))
    return replace(origin, written=ChainMap(own, *under.maps))
