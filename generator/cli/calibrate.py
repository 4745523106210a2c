"""`naivigation calibrate`"""

import shlex
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click

from generator.cli.console import say, say_table, show_error, styled
from generator.cli.options import examples, out_option, read_with
from generator.cli.printing import back_offset_option, margin_option, paper_option
from generator.documents.sheets.press import Backs, Press
from generator.model.paper import read_length, read_margins, read_offset
from generator.problems import OptionError

T = TypeVar("T")

_BACKS = click.Choice[Backs](["long-edge", "short-edge", "fold", "none"], False)


def _read_scale(ruler: str) -> float:
    return round(read_length(ruler, 80, 120) / 100, 5)


@click.command(
    "calibrate",
    epilog=examples(
        "calibrate --paper letter",
        "calibrate --paper letter --printer home",
        "calibrate --printer home --margin 4,4,13,4 --backs long-edge --back-offset 0.5,-1",
    ),
)
@click.option("--printer", metavar="NAME", help="Save the answers under this name.")
@paper_option
@margin_option
@click.option(
    "--ruler",
    "scale",
    metavar="MM",
    callback=read_with(_read_scale),
    help="How long the sheet's 100 mm ruler came out.  [default: 100]",
)
@click.option("--backs", type=_BACKS, help="The ring that the dot shows through.  [default: none]")
@back_offset_option
@out_option
def command(printer: str | None, out: Path, **flags: Any) -> None:
    """Write a two-sided test sheet, and save what you read from it as a printer profile.

    With --printer it asks for the readings, unless you give some as options. A profile that
    exists keeps the readings that you leave out.
    """
    from generator.documents.sheets.calibration import saving_command
    from generator.jobs.calibrate import write_test_sheet
    from generator.jobs.printers import printer_to_amend, save_printer

    given = {name: value for name, value in flags.items() if value is not None}
    has_readings = bool(given.keys() - {"paper"})
    if has_readings and printer is None:
        raise OptionError("readings need a name to be saved under", "add --printer NAME")
    press = replace(Press() if printer is None else printer_to_amend(printer), **given)
    if not has_readings:
        say("Wrote ", styled(write_test_sheet(press.paper, out), "cyan"))
        say(f"Print it on both sides of one sheet of {press.paper.name}, at actual size.")
    if printer is None:
        say(f"Follow its steps, then run: {saving_command(press.paper)}")
        return
    if not has_readings:
        press = _ask_for_readings(press)
    say("Saved ", styled(save_printer(printer, press), "cyan"))
    say_table(
        [
            ("Paper", press.paper.name),
            ("Margins", f"{press.margins} mm"),
            ("Scale", f"{press.scale * 100:g}%"),
            ("Backs", press.backs),
            ("Back offset", "{:g} mm right, {:g} mm down".format(*press.back_offset)),
        ]
    )
    say(f"Use it with: naivigation build --printer {shlex.quote(printer)}")


def _ask_for_readings(press: Press) -> Press:
    margins = _ask("1. Margins, as top,right,bottom,left", str(press.margins), read_margins)
    scale = _ask("2. Length of the ruler in mm", f"{press.scale * 100:g}", _read_scale)
    backs = click.prompt("3. Flip edge", press.backs, type=_BACKS, err=True)
    press = replace(press, margins=margins, scale=scale, backs=backs)
    if not press.duplex:
        return press
    offset = "{:g},{:g}".format(*press.back_offset)
    return replace(press, back_offset=_ask("4. Back offset, as right,down", offset, read_offset))


def _ask(question: str, default: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(click.prompt(question, default, err=True))
        except OptionError as error:
            show_error(error.message, error.hint)
