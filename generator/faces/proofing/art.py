"""Whether a picture file can be printed, and will look as its maker meant."""

from collections.abc import Iterator
from math import ceil

from generator.drawing.art import read_art
from generator.drawing.picture import Box
from generator.faces.cropping import extent
from generator.faces.files import locate
from generator.model.base import Origin
from generator.model.layouts import Fit
from generator.problems import NaivigationError, Position, Problem

LEAST_DPI = 200


def check_art(
    name: str, origin: Origin, at: Position | None, box: Box, fit: Fit = "contain"
) -> Iterator[Problem]:
    """`box` is the room that it is printed in."""
    try:
        path = locate(name, origin)
    except NaivigationError as error:
        yield Problem("missing-art", error.message, at, error.hint)
        return
    try:
        art = read_art(path)
    except NaivigationError as error:
        yield Problem("bad-art", f"'{name}' can't be used: {error.message}", at, error.hint)
        return
    if art.dropped:
        message = f"'{name}' will print without its {' and '.join(art.dropped)}"
        hint = "turn them into plain paths, or save the art as a PNG"
        yield Problem("art-simplified", message, at, hint, "warning")
    if (
        dpi := art.dpi(extent(art, box, "contain" if fit == "contain" else "fill"))
    ) and dpi < LEAST_DPI:
        wanted = " x ".join(str(ceil(side * 300 / dpi)) for side in (art.width, art.height))
        message = f"'{name}' will look blurred: it prints at {int(dpi)} dpi, under {LEAST_DPI}"
        yield Problem("low-resolution", message, at, f"{wanted} pixels would be sharp", "warning")
