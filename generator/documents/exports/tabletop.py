"""A saved object for Tabletop Simulator: the whole box, or a table that is ready to play."""

import json
from collections.abc import Iterable, Iterator

from generator.documents.exports.designs import Design, Designs, File
from generator.documents.exports.laying import lay_table
from generator.documents.exports.stock import Stock
from generator.documents.exports.things import Workshop, as_text, moved
from generator.documents.setups.setup import Setup
from generator.faces.piece import Piece
from generator.model.file_names import file_name

_ACROSS, _DOWN, _IN_A_ROW = 114, 142, 6


def tabletop(
    pieces: Iterable[Piece], id: str, name: str, base_url: str, setup: Setup | None = None
) -> Iterator[File]:
    designs, stock = Designs(pieces), Stock()
    batches: dict[tuple[str, bool, str | None], list[Design]] = {}
    for design in designs.fronts:
        is_card = design.piece.kind == "card"
        key = design.piece.deck, is_card, design.back if is_card else None
        batches.setdefault(key, []).append(design)
    workshop = Workshop(designs, base_url)
    for (deck, are_cards, _), batch in batches.items():
        made = workshop.cards(deck, batch) if are_cards else workshop.tiles(deck, batch)
        for design, thing in zip(batch, made, strict=True):
            stock.add(design, thing)
        yield from workshop.take_files()
    if setup:
        things = lay_table(setup, stock)
    else:
        things = [
            moved(pile, _ACROSS * (n % _IN_A_ROW - (_IN_A_ROW - 1) / 2), _DOWN * (n // _IN_A_ROW))
            for n, pile in enumerate(stock.piles())
        ]
    saved = {"SaveName": as_text(name), "GameMode": "", "ObjectStates": things}
    yield f"{file_name(id)}.json", json.dumps(saved, indent=2).encode()
