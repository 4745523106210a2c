"""Printer profiles: what `calibrate` found out, kept by name in the user's config folder."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_config_path
from pydantic import BaseModel, Field

from generator.documents.sheets.press import Backs, Press
from generator.jobs.output import Output
from generator.jobs.records import read_record
from generator.model.file_names import file_name
from generator.model.paper import Margins, Paper
from generator.problems import OptionError, suggest

_Side = Annotated[float, Field(ge=50, le=1500)]
_Margin = Annotated[float, Field(ge=0, le=200)]
_Shift = Annotated[float, Field(ge=-20, le=20)]


class _Profile(BaseModel):
    """The file. Lengths are millimetres."""

    format: Literal[1]
    paper: tuple[_Side, _Side] = Paper()
    margins: tuple[_Margin, _Margin, _Margin, _Margin] = Margins()
    backs: Backs = "none"
    back_offset: tuple[_Shift, _Shift] = (0, 0)
    scale: Annotated[float, Field(ge=0.8, le=1.2)] = 1


def printer_names() -> list[str]:
    return sorted(path.stem for path in _folder().glob("*.json"))


def printer_file(name: str) -> Path:
    if not re.fullmatch(r"\w[\w .-]*", name) or file_name(name) != name:
        hint = "use letters, digits, spaces and hyphens"
        raise OptionError(f"'{name}' can't be the name of a printer", hint)
    return _folder() / f"{name.lower()}.json"


def load_printer(name: str) -> Press:
    path = printer_file(name)
    if not path.is_file():
        hint = suggest(name, printer_names()) or "make one with 'naivigation calibrate'"
        raise OptionError(f"there is no printer profile '{name}'", hint)
    again = "mend it, or delete it and run 'naivigation calibrate' again"
    profile = read_record(path, _Profile, "a printer profile", again)
    paper, margins = Paper(*profile.paper), Margins(*profile.margins)
    return Press(paper, margins, profile.backs, profile.back_offset, profile.scale)


def printer_to_amend(name: str) -> Press:
    return load_printer(name) if printer_file(name).exists() else Press()


def save_printer(name: str, press: Press) -> Path:
    profile = _Profile(
        format=1,
        paper=press.paper,
        margins=press.margins,
        backs=press.backs,
        back_offset=press.back_offset,
        scale=press.scale,
    )
    with Output() as output:
        return output.write(printer_file(name), profile.model_dump_json(indent=2) + "\n")


def _folder() -> Path:
    chosen = os.environ.get("NAIVIGATION_CONFIG")
    return (Path(chosen) if chosen else user_config_path("naivigation", False)) / "printers"
