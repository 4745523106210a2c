"""Refusing a piece that is too large for the paper, with what would fit."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import floor

from generator.documents.sheets.footprint import Footprint, footprint
from generator.documents.sheets.layout import fits, frames
from generator.documents.sheets.press import Press
from generator.faces.piece import Piece
from generator.model.paper import CARD_SIZES, PAPERS, Margins, Paper
from generator.problems import OptionError


def refuse_misfits(pieces: Iterable[Piece], press: Press, bleed: float) -> None:
    kinds: dict[Footprint, Piece] = {}
    for piece in pieces:
        kinds.setdefault(footprint(piece, bleed, press), piece)
    misfits = [kind for kind in kinds if not fits(kind, press)]
    if not misfits:
        return
    worst = max(misfits, key=lambda kind: kind.cell[0] * kind.cell[1])
    piece, room = kinds[worst], frames(press)[0].room
    message = (
        f"the {piece.kind} '{piece.id}' needs {_size(*worst.cell)}, but {press.paper.name} paper"
        f" has room for {_size(max(0, room.width), max(0, room.height))}"
    )
    ways = list(_remedies(misfits, press))
    if len({kinds[kind].kind for kind in misfits}) == 1:
        ways += _smaller(piece, worst, press)
    hint = f"this would fit: {'; or '.join(ways)}" if ways else "use larger paper or smaller pieces"
    raise OptionError(message, hint)


def _remedies(misfits: list[Footprint], press: Press) -> Iterator[str]:
    def all_fit(press: Press, bleed: float = misfits[0].bleed) -> bool:
        return all(fits(kind._replace(bleed=bleed), press) for kind in misfits)

    papers = (name for name, size in PAPERS.items() if all_fit(replace(press, paper=Paper(*size))))
    if paper := next(papers, None):
        yield f"--paper {paper}"
    for margin in range(floor(max(press.margins)), -1, -1):
        if all_fit(replace(press, margins=Margins(margin, margin, margin, margin))):
            yield f"--margin {margin}"
            break
    bleeds = range(floor(misfits[0].bleed), -1, -1)
    if (less := next((bleed for bleed in bleeds if all_fit(press, bleed)), None)) is not None:
        yield f"--bleed {less}"
    if press.fold_gap and all_fit(replace(press, fold_gap=0)):
        yield "--fold-gap 0"
    if press.backs == "fold" and all_fit(replace(press, backs="long-edge", fold_gap=0)):
        yield "--backs long-edge"
    if all(fits(kind._replace(bare=False), press) for kind in misfits):
        yield "--marks ticks"


def _smaller(piece: Piece, kind: Footprint, press: Press) -> Iterator[str]:
    def holds(width: float, height: float) -> bool:
        return fits(kind._replace(width=width, height=height), press)

    if piece.kind == "card":
        fitting = [name for name, size in CARD_SIZES.items() if holds(*size)]
        if fitting:
            yield f"--card-size {max(fitting, key=CARD_SIZES.__getitem__)}"
    elif piece.kind == "tile":
        sides = range(floor(kind.width), 24, -1)
        if side := next((side for side in sides if holds(side, side)), None):
            yield f"--tile-size {side}"


def _size(width: float, height: float) -> str:
    return f"{round(width, 1):g} x {round(height, 1):g} mm"
