"""Whether a card's words can be read against what lies under them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.colors import WHITE, contrast, luminance, mix
from generator.drawing.picture import Box, Picture
from generator.drawing.png import colors_within, rasterise
from generator.faces.cards.arranging import Arrangement, Part, holds, overlap
from generator.faces.cards.front import Front
from generator.faces.cards.panels import fill_of, opacity_of
from generator.faces.proofing.layouts import is_own, named, written_at
from generator.faces.tone import Tone
from generator.problems import Problem

LEAST_CONTRAST = 3
"""What WCAG asks for large type."""

_LOST_SHARE = 0.2  # of the ground under some words, that may have less contrast
_DPI = 40


class _Doubt(NamedTuple):
    front: Front
    part: Part
    box: Box
    color: str


def check_contrast(fronts: Iterable[Front]) -> Iterator[Problem]:
    """Fills settle most cards. The rest are drawn without their words, and looked at."""
    doubts = [doubt for front in fronts for doubt in _doubts(front)]
    for doubt, image in zip(doubts, rasterise(map(_ground, doubts), _DPI), strict=True):
        front, part, box, color = doubt
        grounds = colors_within(image, box, _DPI)
        lost = [ground for ground in grounds if contrast(ground, color) < LEAST_CONTRAST]
        if len(lost) > len(grounds) * _LOST_SHARE:
            card, paler = front.card, luminance(color) > 0.2
            message = (
                f"on {named(card)}, the words in the box '{part.name}' are hard to read:"
                f" {len(lost) / len(grounds):.0%} of what lies under them is as"
                f" {'light' if paler else 'dark'} as they are"
            )
            hint = f"give the box a {'dark' if paler else 'pale'} `fill`, or another `color`"
            at = part.box.origin.at("color") if is_own(front) else written_at(card, part)
            yield Problem("low-contrast", message, at, hint, "warning", (card.deck, card.id))


def _doubts(front: Front) -> Iterator[_Doubt]:
    for part in front.arrangement.boxes:
        if part.box.text or part.box.show == "footer":
            color = front.color(part)
            if not _is_clear(front.arrangement, part, front.tone, color):
                box = front.extent(part)
                if box := box and overlap(box, front.arrangement.plan.card):
                    yield _Doubt(front, part, box, color)


@lru_cache(maxsize=4096)
def _is_clear(arrangement: Arrangement, part: Part, tone: Tone, color: str) -> bool:
    """Whatever the pictures under it are. At worst, one has the very colour of the words."""
    room, grounds = arrangement.rooms[part], {WHITE}
    for other, box in arrangement.boxes.items():
        if other is part or overlap(box, room):
            if fill := fill_of(other, tone):
                tinted = {mix(ground, fill, opacity_of(other, tone)) for ground in grounds}
                covers = other is part or (other.box.shape == "rectangle" and holds(box, room))
                grounds = tinted if covers else grounds | tinted
            if other is part or len(grounds) > 64:
                break
            if other.has_picture:
                grounds.add(color)
    return all(contrast(ground, color) >= LEAST_CONTRAST for ground in grounds)


def _ground(doubt: _Doubt) -> Picture:
    front = doubt.front
    picture = front.picture(lambda part: [] if part.has_words else front.contents(part))
    return picture._replace(bleed=0)
