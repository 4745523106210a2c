"""A saved object for Tabletop Simulator, and the images that it points to."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from math import ceil, floor
from typing import Any
from urllib.parse import quote

import PIL.Image

from generator.documents.exports.designs import Design, Designs, File
from generator.drawing.picture import Picture
from generator.drawing.png import rasterise, to_png
from generator.faces.piece import Piece
from generator.model.file_names import file_name

Thing = dict[str, Any]

_COLUMNS, _ROWS, _PIXELS = 10, 7, 4096
_BOX, _CIRCLE = 0, 2
_DPI = 240
_UNIT = 28.5
"""Millimetres in one unit of the table, going by the size of its standard card."""


def tabletop(pieces: Iterable[Piece], id: str, name: str, base_url: str) -> Iterator[File]:
    designs = Designs(pieces)
    piles: dict[tuple[str, str, str | None], list[Design]] = {}
    for design in designs.fronts:
        piece = design.piece
        back = design.back if piece.kind == "card" else None
        piles.setdefault((piece.deck, piece.kind, back), []).append(design)
    table = _Table(designs, base_url)
    things = []
    for number, ((deck, kind, _), pile) in enumerate(piles.items()):
        thing = table.deck(deck, pile) if kind == "card" else table.bag(deck, pile)
        thing["Transform"] |= {"posX": 4 * (number % 6) - 10, "posZ": -5 * (number // 6)}
        things.append(thing)
        yield from table.take_files()
    saved = {"SaveName": _as_text(name), "GameMode": "", "ObjectStates": things}
    yield f"{file_name(id)}.json", json.dumps(saved, indent=2).encode()


class _Table:
    def __init__(self, designs: Designs, base_url: str) -> None:
        self._designs = designs
        self._base_url = base_url.rstrip("/")
        self._files: dict[str, bytes] = {}
        self._backs: dict[str | None, str] = {}
        self._sheets = 0

    def take_files(self) -> Iterable[File]:
        files, self._files = self._files, {}
        return files.items()

    def deck(self, name: str, pile: Sequence[Design]) -> Thing:
        cards, most, face_down = [], _COLUMNS * _ROWS, name != "aids"
        sheets: dict[str, Thing] = {}
        for first in range(0, len(pile), most):
            self._sheets += 1
            some = pile[first : first + most]
            sheet = {str(self._sheets): self._sheet(name, some)}
            sheets |= sheet
            for cell, design in enumerate(some):
                card = _thing("Card", design.piece.name, design.piece.id, face_down=face_down)
                card |= {"CardID": 100 * self._sheets + cell, "CustomDeck": sheet}
                cards += [card] * design.copies
        if len(cards) == 1:  # a deck needs two
            return cards[0]
        return _thing("DeckCustom", name, face_down=face_down) | {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }

    def bag(self, name: str, pile: Sequence[Design]) -> Thing:
        things = []
        faces = rasterise((design.front() for design in pile), _DPI)
        for design, image in zip(pile, faces, strict=True):
            piece = design.piece
            face = self._url(name, image)
            thing = _thing("Custom_Tile", piece.name, piece.id, scale=piece.size[1] / _UNIT / 2)
            thing["CustomImage"] = {
                "ImageURL": face,
                "ImageSecondaryURL": self._back(design) if design.back else face,
                "ImageScalar": 1,
                "WidthScale": 0,
                "CustomTile": {"Type": _shape(piece, image), "Thickness": 0.1, "Stretch": True},
            }
            things += [thing] * design.copies
        return _thing("Bag", name) | {"ContainedObjects": things}

    def _sheet(self, name: str, designs: Sequence[Design]) -> Thing:
        # The program won't take a sheet of fewer than two by two.
        rows = max(2, ceil(len(designs) / _COLUMNS))
        columns = max(2, ceil(len(designs) / rows))
        width, height = designs[0].piece.size
        dpi = min(_DPI, 25.4 * min(_PIXELS // columns / width, _PIXELS // rows / height))
        cells = list(rasterise((design.front() for design in designs), floor(dpi)))
        across, down = cells[0].size
        sheet = PIL.Image.new("RGB", (columns * across, rows * down), "white")
        for number, cell in enumerate(cells):
            sheet.paste(cell, (number % columns * across, number // columns * down))
        return {
            "FaceURL": self._url(name, sheet),
            "BackURL": self._back(designs[0]),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }

    def _back(self, design: Design) -> str:
        if design.back not in self._backs:
            blank = Picture(*design.piece.size, ())
            picture = self._designs.backs[design.back][1] if design.back else blank
            self._backs[design.back] = self._url("back", next(rasterise([picture], _DPI)))
        return self._backs[design.back]

    def _url(self, name: str, image: PIL.Image.Image) -> str:
        """The program caches images by their address, so a changed image needs a new one."""
        data = to_png(image, _DPI)
        path = f"{file_name(name)}-{sha256(data).hexdigest()[:10]}.png"
        self._files[path] = data
        return f"{self._base_url}/{quote(path)}"


def _shape(piece: Piece, image: PIL.Image.Image) -> int:
    """A round token is the only piece that leaves its corners bare."""
    is_round = piece.kind == "token" and image.getpixel((3, 3)) == (255, 255, 255)
    return _CIRCLE if is_round and image.width == image.height else _BOX


def _thing(kind: str, name: str, id: str = "", scale: float = 1, face_down: bool = False) -> Thing:
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    size = {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}
    return {"Name": kind, "Nickname": _as_text(name), "GMNotes": id, "Transform": transform | size}


def _as_text(name: str) -> str:
    """The program reads square brackets as formatting."""
    return re.sub(r"\[([^\[\]]*)\]", r"(\1)", name)
