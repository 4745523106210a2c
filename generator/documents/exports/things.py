"""Tabletop Simulator's decks, tiles and bags, and the images that they point to."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from math import ceil, floor
from typing import Any
from urllib.parse import quote

import PIL.Image

from generator.documents.exports.designs import Design, Designs, File
from generator.drawing.picture import Picture
from generator.drawing.png import rasterise, to_png
from generator.model.file_names import file_name

Thing = dict[str, Any]

_COLUMNS, _ROWS, _PIXELS = 10, 7, 4096
_BOX, _CIRCLE = 0, 2
_DPI = 240
_CARD_HEIGHT = 88
_UNIT = 28.5
"""Millimetres in one unit of the table, going by the size of its standard card."""


class Workshop:
    def __init__(self, designs: Designs, base_url: str) -> None:
        self._designs = designs
        self._base_url = base_url.rstrip("/")
        self._files: dict[str, bytes] = {}
        self._backs: dict[str | None, str] = {}
        self._sheets = 0

    def take_files(self) -> Iterable[File]:
        files, self._files = self._files, {}
        return files.items()

    def cards(self, name: str, designs: Sequence[Design]) -> list[Thing]:
        """One of each design. They must all have the same back."""
        cards, most = [], _COLUMNS * _ROWS
        for first in range(0, len(designs), most):
            self._sheets += 1
            some = designs[first : first + most]
            sheet = {str(self._sheets): self._sheet(name, some)}
            for cell, (piece, *_) in enumerate(some):
                card = _thing("Card", piece.name, piece.id, piece.size[1] / _CARD_HEIGHT)
                cards.append(card | {"CardID": 100 * self._sheets + cell, "CustomDeck": sheet})
        return cards

    def tiles(self, name: str, designs: Sequence[Design]) -> list[Thing]:
        """One of each design. Tokens are tiles too."""
        things = []
        faces = rasterise((design.front() for design in designs), _DPI)
        for design, image in zip(designs, faces, strict=True):
            piece, face = design.piece, self._url(name, image)
            shape = _CIRCLE if piece.is_round else _BOX
            thing = _thing("Custom_Tile", piece.name, piece.id, piece.size[1] / _UNIT / 2)
            thing["CustomImage"] = {
                "ImageURL": face,
                "ImageSecondaryURL": self._back(design) if design.back else face,
                "ImageScalar": 1,
                "WidthScale": 0,
                "CustomTile": {"Type": shape, "Thickness": 0.1, "Stretch": True},
            }
            things.append(thing)
        return things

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


def deck(name: str, cards: Sequence[Thing], face_down: bool = True) -> Thing:
    """The first card is on top while the deck lies face down."""
    flip = {"rotZ": 180 * face_down}
    cards = [card | {"Transform": card["Transform"] | flip} for card in cards]
    if len(cards) == 1:  # a deck needs two
        return cards[0]
    return _thing("DeckCustom", name) | {
        "Transform": cards[0]["Transform"],
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def bag(name: str, things: Sequence[Thing]) -> Thing:
    return _thing("Bag", name) | {"ContainedObjects": list(things)}


def moved(thing: Thing, x: float, y: float, turn: float = 0, layer: int = 0) -> Thing:
    """To a place in millimetres, as on a page, and turned clockwise. Higher layers lie on top."""
    place = {"posX": round(x / _UNIT, 3), "posY": 1 + layer / 4, "posZ": round(-y / _UNIT, 3)}
    return thing | {"Transform": thing["Transform"] | place | {"rotY": (180 + turn) % 360}}


def _thing(kind: str, name: str, id: str = "", scale: float = 1) -> Thing:
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    size = {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}
    return {"Name": kind, "Nickname": as_text(name), "GMNotes": id, "Transform": transform | size}


def as_text(name: str) -> str:
    """The program reads square brackets as formatting."""
    return re.sub(r"\[([^\[\]]*)\]", r"(\1)", name)
