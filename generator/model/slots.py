"""Reading the name of some slots."""

from typing import Annotated, get_args

from pydantic import PlainValidator

from generator.core.slots import SlotName
from generator.model.base import mistake, whole_number
from generator.problems import suggest


def _read(value: object) -> object:
    if value in get_args(SlotName):
        return value
    if (number := whole_number(value)) is None or number < 1:
        hint = suggest(str(value), get_args(SlotName))
        raise mistake("bad-value", f"'{value}' is neither a slot's number nor a name for one", hint)
    return number


Slots = Annotated[SlotName | int, PlainValidator(_read, json_schema_input_type=SlotName | int)]
"""A name, or a slot's printed number."""
