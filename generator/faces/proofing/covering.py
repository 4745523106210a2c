"""Whether anything lies on a card's words."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.colors import BLACK, WHITE, contrast
from generator.drawing.picture import Picture
from generator.drawing.png import colors_within, rasterise
from generator.drawing.shapes import rect
from generator.faces.cards.arranging import Arrangement, Part, overlap
from generator.faces.cards.front import Front
from generator.faces.cards.panels import ground
from generator.faces.proofing.layouts import is_own, named
from generator.problems import Problem

_DPI = 40
_HIDDEN_SHARE = 0.1
_LEADING = 0.5  # so much of a line's top and bottom has no letters, in millimetres


class _Pair(NamedTuple):
    front: Front
    words: Part
    above: Part


def check_covering(fronts: Iterable[Front]) -> Iterator[Problem]:
    """It is the layout's fault, so each box is reported once."""
    own, told = [front for front in fronts if is_own(front)], set()
    for front, words, above in (*_crossed(own), *_hidden(own)):
        if words not in told:
            told.add(words)
            message = (
                f"on {named(front.card)}, the box '{above.name}' lies on the words"
                f" in the box '{words.name}'"
            )
            hint = "move one of them"
            hint += "" if above.has_words else f", or give this one `under: {words.name}`"
            yield Problem("words-covered", message, above.box.origin.at(), hint, "warning")


def _crossed(fronts: list[Front]) -> Iterator[_Pair]:
    """Words on other words. The same words twice are a shadow."""
    for front in fronts:
        for words, above in sorted(front.arrangement.collisions, key=lambda two: two[1].name):
            boxes = [box.inset(0, _LEADING) for it in (words, above) if (box := front.extent(it))]
            if len(boxes) == 2 and words.box.text != above.box.text and overlap(*boxes):
                yield _Pair(front, words, above)


def _hidden(fronts: list[Front]) -> Iterator[_Pair]:
    """A frame may be clear in its middle. Where it isn't, black and white look alike under it."""
    alike: dict[object, list[_Pair]] = {}
    for front in fronts:
        for words, above in _stacked(front.arrangement):
            key = front.arrangement, words, above, front.illustration(above)
            alike.setdefault(key, []).append(_Pair(front, words, above))
    pictures = (_over(pairs[0], color) for pairs in alike.values() for color in (BLACK, WHITE))
    images = rasterise(pictures, _DPI)
    for pairs, *both in zip(alike.values(), images, images, strict=True):
        for pair in pairs:
            box = pair.front.extent(pair.words)
            if box := box and overlap(box, pair.front.arrangement.plan.card):
                dark, light = (colors_within(image, box, _DPI) for image in both)
                lost = sum(contrast(*two) < 3 for two in zip(dark, light, strict=True))
                if lost > len(dark) * _HIDDEN_SHARE:
                    yield pair
                    break


@lru_cache(maxsize=1024)
def _stacked(arrangement: Arrangement) -> list[tuple[Part, Part]]:
    """Each part with words, and each later one that may paint over them."""
    parts = list(arrangement.boxes)
    return [
        (words, above)
        for number, words in enumerate(parts)
        if words.has_words
        for above in parts[number + 1 :]
        if above.box.fill or above.has_picture
        if overlap(arrangement.rooms[words], arrangement.boxes[above])
    ]


def _over(pair: _Pair, color: str) -> Picture:
    front, _, part = pair
    card, box = front.arrangement.plan.card, front.arrangement.boxes[part]
    marks = [rect(*card, fill=color), *ground(part, box, card, 0, front.tone)]
    return Picture(card.width, card.height, (*marks, *front.contents(part) * part.has_picture))
