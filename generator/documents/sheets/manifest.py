"""manifest.json: every copy in the box, what is on its face, and where it was printed."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Literal, NamedTuple

from pydantic import BaseModel

from generator.documents.sheets.copies import Copy, Key
from generator.documents.sheets.press import Backs, Press
from generator.drawing.picture import Box, Shared
from generator.faces.style import Style
from generator.model.base import FORMAT
from generator.model.languages import ENGLISH
from generator.model.paper import Size

Share = Literal["all", "own", "shared"]
"""Which pieces a manifest stands for. `build --all` keeps the shared ones apart."""


class Side(NamedTuple):
    page: int
    trim: Box
    rotation: int


class _Entry(BaseModel, defer_build=True):
    id: str
    deck: str
    fingerprint: str


class Edition(BaseModel, defer_build=True):
    language: str = ENGLISH


class Printing(BaseModel, defer_build=True):
    paper_mm: Size | None = None
    backs: Backs | None = None


class Manifest(Printing, Edition, defer_build=True):
    """As much of an earlier manifest as a reprint needs."""

    format: Literal[1]
    pieces: list[_Entry]
    share: Share = "all"
    style: dict[str, object] = {}
    first_print: Printing | None = None
    """After a reprint, how the pieces that stayed in the box were printed."""


class Removal(NamedTuple):
    """Copies to take out of the box."""

    deck: str
    id: str
    copies: int
    reason: Literal["changed", "fewer", "removed"]


def fingerprint(size: Size, face: Shared) -> str:
    return sha256(f"{size[0]:.2f} {size[1]:.2f} {face.key}".encode()).hexdigest()[:16]


def fingerprints_of(copies: Iterable[Copy]) -> dict[Key, str]:
    @lru_cache(maxsize=1)
    def drawn(copy: Copy) -> str:
        return fingerprint(copy.piece.size, Shared(copy.piece.front(copy.drawing).marks))

    return {copy.key: drawn(Copy(copy.piece, copy.drawing + 1)) for copy in copies}


def style_flags(style: Style) -> dict[str, object]:
    """The options that are part of every fingerprint, as they would be typed."""
    return {
        "ink": style.ink,
        "card_size": "{:g}x{:g}".format(*style.card_size),
        "tile_size": f"{style.tile_size:g}",
    }


def manifest_json(
    heading: Mapping[str, object],
    copies: Iterable[Copy],
    fingerprints: Mapping[Key, str],
    sides: tuple[Mapping[Key, Side], Mapping[Key, Side]],
    file: str,
    press: Press,
) -> str:
    """A line for each copy, so that it reads and compares well at any length."""

    @lru_cache(maxsize=1024)
    def on_page(trim: Box) -> list[float]:
        return [round(length / press.scale, 3) for length in trim]

    def where(side: Side | None) -> dict[str, object] | None:
        if side is None:
            return None
        box = on_page(side.trim)
        return {"file": file, "page": side.page, "box_mm": box, "rotation": side.rotation}

    encode = json.JSONEncoder().encode
    entries = (
        {
            "id": copy.piece.id,
            "deck": copy.piece.deck,
            "copy": copy.number,
            "first_game": copy.first_game,
            "fingerprint": fingerprints[copy.key],
            "front": where(sides[0].get(copy.key)),
            "back": where(sides[1].get(copy.key)),
        }
        for copy in copies
    )
    top = {"format": FORMAT, **heading}
    lines = "".join(f"  {encode(key)}: {encode(value)},\n" for key, value in top.items())
    pieces = ",\n".join(f"    {encode(entry)}" for entry in entries)
    return f'{{\n{lines}  "pieces": [\n{pieces}\n  ]\n}}\n'


def compare(
    earlier: Manifest, copies: Sequence[Copy], fingerprints: Mapping[Key, str]
) -> tuple[list[Copy], list[Removal]]:
    """What to print, and what to take out, to turn the earlier box into this one."""
    in_box = Counter((entry.deck, entry.id, entry.fingerprint) for entry in earlier.pieces)
    missing = []
    for copy in copies:
        face = copy.piece.deck, copy.piece.id, fingerprints[copy.key]
        if in_box[face]:
            in_box[face] -= 1
        else:
            missing.append(copy)
    left_over = Counter(face[:2] for face in in_box.elements())
    kept, reprinted = ({copy.key[:2] for copy in some} for some in (copies, missing))
    return missing, [
        Removal(
            *design,
            count,
            "changed" if design in reprinted else "fewer" if design in kept else "removed",
        )
        for design, count in left_over.items()
    ]
