"""Making WeasyPrint's text copy as it was typed.

It gives each glyph the meaning that it first had, which is wrong where letters merge or change
places. See "Libraries' insides" in docs/architecture.md.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import pydyf

from generator.text.direction import is_right_to_left, turns

_SHAPED = re.compile("[\u0300-\u036f\u0900-\u109f\u1780-\u17ff]")  # accents, and South Asia


def keep_text(document: Any) -> None:
    """Before the document is written."""
    turned: set[tuple[str, int]] = set()

    def paint(as_usual: Callable[..., None], stream: Any, scale: float = 1) -> None:
        as_usual(stream, scale)
        _add_actual_text(stream)
        # Readers turn a right-to-left line round letter by letter, and so a ligature too.
        for name, font in document.fonts.items():
            for glyph, text in font.to_unicode.items():
                if len(text) > 1 and (name, glyph) not in turned and is_right_to_left(text):
                    font.to_unicode[glyph] = text[::-1]
                    turned.add((name, glyph))

    for page in document.pages:
        page.paint = partial(paint, page.paint)


def _add_actual_text(stream: Any) -> None:
    """Each run of Hindi or Thai is told what it says as a whole."""
    texts = {
        tag["mcid"]: box.text
        for box, tag in stream._tags.items()
        if _SHAPED.search(getattr(box, "text", "")) and not turns(box.text)
    }
    for part in stream.stream if texts else ():
        if isinstance(part, pydyf.Dictionary) and part.get("MCID") in texts:
            part["ActualText"] = pydyf.String(texts[part["MCID"]])
