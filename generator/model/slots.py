"""Naming some of the slots of a row."""

from typing import Annotated, Literal, get_args

from pydantic import PlainValidator

from generator.model.base import mistake, whole_number
from generator.problems import suggest

SlotName = Literal["first", "last", "middle", "ends", "odd", "even", "all"]


def _read(value: object) -> object:
    if value in get_args(SlotName):
        return value
    if (number := whole_number(value)) is None or number < 1:
        hint = suggest(str(value), get_args(SlotName))
        raise mistake("bad-value", f"'{value}' is neither a slot's number nor a name for one", hint)
    return number


Slots = Annotated[SlotName | int, PlainValidator(_read, json_schema_input_type=SlotName | int)]
"""A name, or a slot's printed number."""


def slots_in(slots: Slots, length: int) -> range:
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
