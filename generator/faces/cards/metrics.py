"""Where the parts of a card go, and how large its type is, at any card size."""

from collections.abc import Sized
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.picture import Box
from generator.model.paper import CARD_SIZES, Size

BORDER = 3
"""Left white, so that a slightly wrong cut doesn't show."""
FOOTER_SIZE = 6
SMALLEST_SIZE = 7
POKER_BODY_SIZE = 9


class Metrics(NamedTuple):
    frame: Box
    scale: float
    """Compared with a poker card."""
    header: float
    footer: float
    padding: float
    title_size: float
    body_size: float
    smallest_size: float
    tag_size: float

    @property
    def title(self) -> Box:
        left = self.frame.x + self.header * 1.06
        return Box(left, self.frame.y, self.frame.right - left - self.padding * 0.75, self.header)

    @property
    def middle(self) -> Box:
        """What the art and the text share."""
        x, y, width, height = self.frame
        return Box(x, y + self.header, width, height - self.header - self.footer)

    @property
    def tag_height(self) -> float:
        return self.tag_size * 0.6

    def overlap(self, tags: Sized) -> float:
        """How far a card's tags reach into its art, and as far into its text."""
        return self.tag_height / 2 if len(tags) else 0


@lru_cache(maxsize=16)
def metrics_of(size: Size) -> Metrics:
    frame = Box(0, 0, *size).inset(BORDER)
    poker = Box(0, 0, *CARD_SIZES["poker"]).inset(BORDER)
    scale = min(frame.width / poker.width, frame.height / poker.height)

    def points(on_poker: float, least: float) -> float:
        return max(least, round(on_poker * scale * 2) / 2)

    return Metrics(
        frame,
        scale,
        header=max(7.6, 11.4 * scale),
        footer=max(3.9, 5.2 * scale),
        padding=max(1.5, 3 * scale * min(scale, 1)),
        title_size=points(14.5, 10),
        body_size=points(10.5, 8),
        smallest_size=min(POKER_BODY_SIZE, points(POKER_BODY_SIZE, SMALLEST_SIZE)),
        tag_size=points(8, SMALLEST_SIZE),
    )
