"""Tuck boxes that fit the cards, one to a page."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from generator.documents.sheets.copies import Copy
from generator.documents.sheets.press import Press
from generator.drawing.colors import BLACK, WHITE, deepened
from generator.drawing.icons import icon
from generator.drawing.ink import redrawn
from generator.drawing.pdf import to_pdf
from generator.drawing.picture import Box, Mark, Picture, Point, decor, place, put
from generator.drawing.shapes import line, merged, polygon, rect
from generator.drawing.text import centered, paragraph
from generator.faces.icons import drawable
from generator.faces.lettering import lettering
from generator.faces.scenery.world import cover
from generator.faces.style import Style
from generator.model.game import Game
from generator.problems import OptionError
from generator.text.messages import messages

CARD = 0.32
"""The thickness of a card of 300 g/m² stock, or of two sheets of paper and their glue."""
PLAY = 1.5
"""Room to spare round the cards, each way."""
_GLUE, _TUCK, _LEAST_DEPTH = 10.0, 15.0, 8.0


class Net(NamedTuple):
    """A box, unfolded: back, side, front, side and a tab for glue, from left to right."""

    width: float
    height: float
    depth: float

    @classmethod
    def round(cls, cards: int, style: Style) -> "Net":
        width, height = style.card_size
        return cls(width + PLAY, height + PLAY, max(cards * CARD + PLAY, _LEAST_DEPTH))

    @property
    def size(self) -> Point:
        return 2 * (self.width + self.depth) + _GLUE, self.height + 2 * (self.depth + _TUCK)

    @property
    def panels(self) -> list[Box]:
        width, height, depth = self
        lefts = 0, width, width + depth, 2 * width + depth
        sides = zip(lefts, (width, depth) * 2, strict=True)
        return [Box(left, depth + _TUCK, across, height) for left, across in sides]


def tuck_boxes(game: Game, copies: Iterable[Copy], style: Style, press: Press) -> bytes:
    """One for each part of the box, or several where one would be too large for the paper."""
    counts = Counter(it.section for it in copies if it.piece.kind == "card")
    if not counts:
        raise OptionError("--tuck-box makes boxes for cards, and there are none", "leave it out")
    pages = []
    for section, cards in counts.items():
        boxes = ceil(cards / _most_cards(cards, style, press))
        for number in range(boxes):
            share = cards // boxes + (number < cards % boxes)
            net = Net.round(share, style)
            pages.append(
                _page(net, list(_drawn(game, net, section.heading(game), share, style)), press)
            )
    return to_pdf(pages, messages(game)("box-document", game=game.name), game.language.code)


def _room(press: Press) -> Box:
    top, right, bottom, left = press.margins
    return Box(left, top, press.paper.width - left - right, press.paper.height - top - bottom)


def _turn_to_fit(net: Net, press: Press) -> int | None:
    room, (across, down) = _room(press).inset(0.2), (side / press.scale for side in net.size)
    if across <= room.width and down <= room.height:
        return 0
    return 90 if down <= room.width and across <= room.height else None


def _most_cards(cards: int, style: Style, press: Press) -> int:
    for count in range(cards, 0, -1):
        if _turn_to_fit(Net.round(count, style), press) is not None:
            return count
    message = f"a tuck box for these cards doesn't fit {press.paper.name}"
    raise OptionError(message, "choose larger paper, or leave --tuck-box out")


def _page(net: Net, marks: list[Mark], press: Press) -> Picture:
    drawing, turn = Picture(*net.size, tuple(marks), bleed=0.2), _turn_to_fit(net, press) or 0
    return Picture(*press.paper, (put(drawing, *_room(press).center, 1 / press.scale, turn),))


def _drawn(game: Game, net: Net, title: str, cards: int, style: Style) -> Iterator[Mark]:
    say, typeface, color = messages(game), lettering(game), deepened(game.outline.color)
    back, left, front, right = net.panels
    lids = [back._replace(y=y, height=net.depth) for y in (_TUCK, back.bottom)]

    def words(text: str, panel: Box, size: float, drop: float = 0, turn: float = 0) -> Mark:
        (x, y), room = panel.center, (panel.height if turn else panel.width) - 6
        return place(
            [centered(text, 0, 0, size, WHITE, "black", room, typeface)], x, y + drop, 1, turn
        )

    small, full_name = min(12, net.depth * 1.3), f"{game.name} · {title}"
    marks = [
        decor(rect(*panel, fill=color) for panel in (*net.panels, *lids)),
        words(game.name, front, 22, -front.height * 0.37),
        words(title, front, 11, front.height * 0.36),
        words(say("box-cards", count=cards), front, 9, front.height * 0.44),
        icon(
            drawable(game, game.outline.icon),
            *back.center,
            min(back.width, back.height) * 0.5,
            WHITE,
        ),
        words(full_name, left, small, turn=270),
        words(full_name, right, small, turn=90),
        *(words(title, lid, small) for lid in lids),
    ]
    yield from redrawn(marks, style.ink)
    yield put(cover(game, style, front.width, front.height * 0.55), *front.center)
    tuck = Box(0, 0, net.width, _TUCK).inset(4, 1)
    yield from filter(None, [paragraph(say("box-how"), tuck, 7.5, 6, typeface=typeface)])
    yield place(
        [centered(say("box-glue"), 0, 0, 8)], right.right + _GLUE / 2, right.center[1], 1, 90
    )
    yield polygon(_outline(net), stroke=BLACK, width=0.3, join="miter")
    yield merged(map(line, _folds(net)), stroke=BLACK, width=0.2, dash=(1.5, 1.5), cap="butt")


def _outline(net: Net) -> list[Point]:
    """The lid hangs on the back, and each side has a flap. The bottom is the same as the top."""
    back, left, _, right = net.panels
    flap = back.y - min(net.depth, net.width / 2, 20)
    top = [(0.0, _TUCK), (4, 0), (back.right - 4, 0), (back.right, _TUCK)]
    for side in (left, right):
        top += [(side.x, side.y), (side.x + 2, flap), (side.right - 2, flap), (side.right, side.y)]
    top.append((right.right + _GLUE, right.y + 3))
    return top + [(x, net.size[1] - y) for x, y in reversed(top)]


def _folds(net: Net) -> Iterator[list[Point]]:
    back, left, _, right = net.panels
    for panel in net.panels:
        yield [(panel.right, panel.y), (panel.right, panel.bottom)]
    for panel, y in ((back, _TUCK), (back, back.y), (left, back.y), (right, back.y)):
        yield from ([(panel.x, at), (panel.right, at)] for at in (y, net.size[1] - y))
