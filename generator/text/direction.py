"""Text that runs both ways. A *level* is Unicode's (UAX 9): odd ones run from right to left."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

T = TypeVar("T")

_TURNS = {"R", "AL", "AN", "RLE", "RLO", "RLI"}


def turns(text: str) -> bool:
    """Whether any of it runs from right to left."""
    return not text.isascii() and not _TURNS.isdisjoint(map(unicodedata.bidirectional, text))


def levels(paragraph: str) -> list[int] | None:
    """The level of each character, or None if all of it runs from left to right."""
    if not turns(paragraph):
        return None
    from bidi import get_display

    # python-bidi gives levels only in this report, where each byte of UTF-8 has one.
    report = str(get_display(paragraph, debug=True)).partition("\n    levels: [")[2]
    of_bytes = re.findall(r"Level\(\s*(\d+)", report)
    starts = accumulate((len(letter.encode()) for letter in paragraph[:-1]), initial=0)
    return [int(of_bytes[start]) for start in starts]


def is_right_to_left(paragraph: str) -> bool:
    """Whether it begins at the right, as its first letter decides."""
    if not turns(paragraph):
        return False
    from bidi import get_base_level

    return bool(get_base_level(paragraph))


def left_to_right(runs: Sequence[tuple[int, T]]) -> list[T]:
    """The runs of one line, given with their levels in reading order, as they lie on the page."""
    for level in range(max([0] + [level for level, _ in runs]), 0, -1):
        stretches = groupby(runs, lambda run: run[0] >= level)  # noqa: B023
        runs = [run for turned, them in stretches for run in list(them)[:: -1 if turned else 1]]
    return [run for _, run in runs]
