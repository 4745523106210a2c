"""Sheets as a PDF. Faces are drawn as their page is reached and then let go, to spare memory."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from generator.documents.sheets.caption import caption, caption_strip
from generator.documents.sheets.copies import Copy, Key
from generator.documents.sheets.cuts import count_cuts
from generator.documents.sheets.fitting import refuse_misfits
from generator.documents.sheets.footprint import footprint
from generator.documents.sheets.layout import Frame, Sheet, Spot, lay_out
from generator.documents.sheets.manifest import Side, fingerprint
from generator.documents.sheets.marks import cut_marks, fold_line
from generator.documents.sheets.press import Press
from generator.drawing.pdf import Document
from generator.drawing.picture import Box, Mark, Picture, Shared, clipped, place, put
from generator.drawing.shapes import rect
from generator.faces.lettering import lettering
from generator.faces.palette import deck_look
from generator.faces.piece import Piece
from generator.model.game import Game
from generator.text.messages import messages


class Part(NamedTuple):
    """Copies that begin on a fresh sheet, so that they can be printed alone."""

    title: str
    """For the terminal."""
    heading: str
    """As it is printed."""
    copies: Sequence[Copy]
    id: str = ""
    """That of its section, if it is one."""


class PageRange(NamedTuple):
    title: str
    first: int
    last: int
    sheets: int
    pieces: int
    cuts: int
    id: str


@dataclass
class Printed:
    pdf: bytes = b""
    sheets: list[Sheet] = field(default_factory=list)
    copies: list[list[Copy]] = field(default_factory=list)
    """Those on each sheet."""
    ranges: list[PageRange] = field(default_factory=list)
    fronts: dict[Key, Side] = field(default_factory=dict)
    backs: dict[Key, Side] = field(default_factory=dict)
    fingerprints: dict[Key, str] = field(default_factory=dict)


def print_sheets(
    parts: Sequence[Part], game: Game, title: str, press: Press, bleed: float
) -> Printed:
    refuse_misfits((copy.piece for part in parts for copy in part.copies), press, bleed)
    layouts = [
        lay_out([footprint(copy.piece, bleed, press) for copy in part.copies], press)
        for part in parts
    ]
    pages = sum(map(len, layouts)) * (2 if press.duplex else 1)
    writer = _Writer(game, title, press, pages)
    for part, sheets in zip(parts, layouts, strict=True):
        writer.add_part(part, sheets)
    return writer.finish()


class _Writer:
    def __init__(self, game: Game, title: str, press: Press, pages: int) -> None:
        self._game, self._title, self._press, self._pages = game, title, press, pages
        self._say = say = messages(game)
        self._document = Document(say("sheets-document", game=title), press.duplex, say.language)
        self._printed = Printed()
        self._page = 1
        self._front = lru_cache(maxsize=16)(_front)
        self._back = lru_cache(maxsize=16)(_back)
        self._furniture = lru_cache(maxsize=16)(_furniture)

    def add_part(self, part: Part, sheets: list[Sheet]) -> None:
        first = self._page
        self._document.bookmark(part.heading)
        unmarked = dict.fromkeys(copy.piece.deck for copy in part.copies)
        if len(unmarked) == 1:
            unmarked.clear()
        for sheet in sheets:
            copies = [part.copies[index] for index in sheet.indexes]
            for deck in [deck for deck in unmarked if any(c.piece.deck == deck for c in copies)]:
                self._document.bookmark(self._deck_title(deck), level=1)
                del unmarked[deck]
            self._add_sheet(part.heading, sheet, copies)
            self._printed.copies.append(copies)
        self._printed.sheets += sheets
        cuts = sum(count_cuts(sheet.fronts, sheet.frame) for sheet in sheets)
        pages = PageRange(
            part.title, first, self._page - 1, len(sheets), len(part.copies), cuts, part.id
        )
        self._printed.ranges.append(pages)

    def finish(self) -> Printed:
        self._printed.pdf = self._document.finish()
        return self._printed

    def _add_sheet(self, part: str, sheet: Sheet, copies: list[Copy]) -> None:
        folded, frame = self._press.backs == "fold", sheet.frame
        marks = list(self._fronts(copies, sheet.fronts))
        if folded:
            marks += self._backs(copies, sheet.backs)
        furniture, strip = self._furniture(sheet.fronts, sheet.backs if folded else (), frame)
        advice = [] if self._press.backs == "none" else [self._say(f"sheets-{self._press.backs}")]
        self._add_page([*marks, furniture], frame, strip, part, advice)
        if self._press.duplex:
            marks = list(self._backs(copies, sheet.backs))
            furniture, strip = self._furniture(sheet.backs, (), frame)
            advice.insert(0, self._say("sheets-back-of", page=self._page - 1))
            self._add_page([*marks, furniture], frame, strip, part, advice)

    def _fronts(self, copies: list[Copy], spots: Sequence[Spot]) -> Iterator[Mark]:
        for copy, spot in zip(copies, spots, strict=True):
            picture, self._printed.fingerprints[copy.key] = self._front(copy.piece, copy.drawing)
            self._printed.fronts[copy.key] = self._side(spot)
            yield put(picture, *spot.trim.center, turn=spot.rotation)

    def _backs(self, copies: list[Copy], spots: Sequence[Spot]) -> Iterator[Mark]:
        for copy, spot in zip(copies, spots, strict=True):
            if copy.piece.back:
                self._printed.backs[copy.key] = self._side(spot)
                yield put(self._back(copy.piece.back), *spot.trim.center, turn=spot.rotation)

    def _side(self, spot: Spot) -> Side:
        return Side(self._page, spot.trim, spot.rotation)

    def _deck_title(self, deck: str) -> str:
        if deck in ("tiles", "aids", "tokens"):
            return self._say(f"bookmark-{deck}")
        return deck_look(self._game, deck).name

    def _add_page(
        self, marks: list[Mark], frame: Frame, strip: Box | None, part: str, advice: list[str]
    ) -> None:
        if strip:
            number = self._say("sheets-page", page=self._page, pages=self._pages)
            detail = " · ".join([part, number, *advice])
            marks.append(caption(strip, self._title, detail, lettering(self._game)))
        enlarged = place([clipped(marks, rect(*frame.printable))], scale=1 / self._press.scale)
        self._document.add_page(Picture(*self._press.paper, (enlarged,)))
        self._page += 1


def _front(piece: Piece, drawing: int) -> tuple[Picture, str]:
    picture = piece.front(drawing)
    face = Shared(picture.marks)
    repeats = piece.count > 1 and not piece.varies
    return picture._replace(marks=(face,)) if repeats else picture, fingerprint(piece.size, face)


def _back(draw: Callable[[], Picture]) -> Picture:
    picture = draw()
    return picture._replace(marks=(Shared(picture.marks),))


def _furniture(
    spots: tuple[Spot, ...], beyond_fold: tuple[Spot, ...], frame: Frame
) -> tuple[Shared, Box | None]:
    """A page's cut marks and fold line, and where its caption goes."""
    strip = caption_strip([it.cell.inset(-it.footprint.rim) for it in spots + beyond_fold], frame)
    others = [spot.cell for spot in beyond_fold]
    marks = cut_marks(spots, [*others, strip] if strip else others, frame)
    if beyond_fold:
        marks.append(fold_line(frame, strip))
    return Shared(marks), strip
