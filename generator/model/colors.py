"""Colours, written as a code or a CSS name, and kept as #rrggbb."""

import re
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from generator.model.base import mistake
from generator.problems import closest

CODE = "#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})"


@cache
def color_names() -> dict[str, str]:
    from PIL import ImageColor  # Slow to import, and most content has only codes.

    return {name: "#" + bytes(ImageColor.getrgb(name)).hex() for name in ImageColor.colormap}


def read_color(value: object) -> str:
    typed = str(value).strip().lower()
    if match := re.fullmatch(CODE, typed):
        return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))
    names = color_names()
    if typed in names:
        return names[typed]
    near = closest(typed, names)
    hint = f"did you mean '{near}'?" if near else 'write a name like teal, or a code like "#b85000"'
    raise mistake("bad-color", f"'{value}' is not a colour", hint)


Color = Annotated[str, BeforeValidator(read_color)]
