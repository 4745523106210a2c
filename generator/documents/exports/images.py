"""A PNG of each face, and counts.csv to say how many of each a box holds."""

import csv
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from io import StringIO

from generator.documents.exports.designs import Designs, File
from generator.drawing.picture import Picture
from generator.drawing.png import rasterise, to_png
from generator.faces.piece import Piece
from generator.model.file_names import FileNames


def images(
    pieces: Iterable[Piece],
    dpi: float,
    framed: Callable[[Piece, Picture], Picture] = lambda piece, picture: picture,
) -> Iterator[File]:
    designs, names = Designs(pieces), FileNames()
    fronts = [names.new(design.piece.deck, design.label, ".png") for design in designs.fronts]
    users = Counter(key for key, _ in {(design.back, design.piece) for design in designs.fronts})
    backs = {
        key: names.new("backs", piece.deck if users[key] > 1 else piece.id, ".png")
        for key, (piece, _) in designs.backs.items()
    }
    for paths, pictures in (
        (fronts, (framed(design.piece, design.front()) for design in designs.fronts)),
        (list(backs.values()), (framed(*back) for back in designs.backs.values())),
    ):
        for path, image in zip(paths, rasterise(pictures, dpi), strict=True):
            yield path, to_png(image, dpi)
    table = StringIO()
    rows = csv.writer(table)
    rows.writerow(["deck", "id", "name", "count", "front", "back"])
    for (piece, _, copies, back), front in zip(designs.fronts, fronts, strict=True):
        named = map(_as_text, (piece.deck, piece.id, piece.name))
        rows.writerow([*named, copies, front, backs[back] if back else ""])
    yield "counts.csv", table.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
