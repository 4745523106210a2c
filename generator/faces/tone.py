"""The colours of one card, in one ink."""

from functools import lru_cache
from typing import NamedTuple

from generator.drawing.colors import BLACK, INK, WHITE, contrast, deepened, legible_on, lighten
from generator.faces.palette import MUTED
from generator.model.paper import Ink


class Tone(NamedTuple):
    ink: Ink
    line: str
    """The card's colour, dark enough for lines and small letters on a pale ground."""
    strong: str
    """The fill of whatever matters most."""
    on_strong: str
    soft: str
    """The fill of whatever matters less."""
    ground: str
    """Behind the art."""
    paper: str
    """Behind the text."""
    text: str = INK
    muted: str = MUTED

    @property
    def is_pale(self) -> bool:
        """Whether the strong fill needs a line round it to be seen."""
        return contrast(self.strong, WHITE) < 1.6


@lru_cache(maxsize=1024)
def tone_of(color: str, ink: Ink) -> Tone:
    if ink == "mono":
        return Tone(ink, BLACK, "#333333", WHITE, "#d2d2d2", WHITE, WHITE, BLACK, BLACK)
    line = deepened(color)
    if ink == "low":
        return Tone(ink, line, WHITE, line, lighten(line, 0.89), WHITE, WHITE)
    pale = (lighten(line, amount) for amount in (0.62, 0.84, 0.94))
    return Tone(ink, line, color, legible_on(color), *pale)
