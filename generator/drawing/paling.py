"""The last step of low ink: lines and fills become tints, and words stay dark enough to read."""

from functools import lru_cache

from generator.drawing.colors import INK, WHITE, contrast, lighten
from generator.drawing.picture import Group, Mark, Picture, Shape, Shared, Text

_LINE_CONTRAST = 1.9
_FILL_CONTRAST = 2.4
_TITLE_SIZE = 12
_TITLE_CONTRAST, _TEXT_CONTRAST = 3, 7
"""What WCAG asks of large type, and what it advises for any other."""


def paled(picture: Picture) -> Picture:
    return picture._replace(marks=tuple(map(_paled, picture.marks)))


def _paled(mark: Mark) -> Mark:
    match mark:
        case Shape(fill=fill, stroke=stroke):
            return mark._replace(
                fill=_tint(fill, _FILL_CONTRAST) if isinstance(fill, str) else fill,
                stroke=stroke
                and _tint(stroke, _FILL_CONTRAST if mark.width > 0.5 else _LINE_CONTRAST),
            )
        case Text():
            if contrast(mark.color, WHITE) < 1.3:  # on a fill that is now too pale for white
                return mark._replace(color=INK)
            least = _TITLE_CONTRAST if mark.size >= _TITLE_SIZE else _TEXT_CONTRAST
            return mark._replace(color=_tint(mark.color, least))
        case Group():
            return mark._replace(marks=tuple(map(_paled, mark.marks)))
        case Shared():
            return _shared(mark)
    return mark


@lru_cache(maxsize=2048)
def _shared(shared: Shared) -> Shared:
    return Shared(map(_paled, shared.marks))


@lru_cache(maxsize=1024)
def _tint(color: str, ratio: float) -> str:
    """The palest that still has this contrast with white paper."""
    tints = (lighten(color, percent / 100) for percent in range(80, 0, -2))
    return next((tint for tint in tints if contrast(tint, WHITE) >= ratio), color)
