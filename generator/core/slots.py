"""Naming some of the slots of a row."""

from functools import cache
from typing import Literal

SlotName = Literal["first", "last", "middle", "ends", "odd", "even", "all"]
SlotChoice = SlotName | int
"""A name, or a slot's printed number."""


@cache
def slots_in(slots: SlotChoice, length: int) -> range:
    """Which slots of a row are meant, counted from 0. Of two middles, the left one."""
    match slots:
        case "all":
            return range(length)
        case "odd" | "even":
            return range(slots == "even", length, 2)
        case "ends":
            return range(0, length, max(length - 1, 1))
        case "first":
            number = 1
        case "last":
            number = length
        case "middle":
            number = (length + 1) // 2
        case _:
            number = slots
    return range(number - 1, min(number, length))
