"""The options that say what is printed on, and how. A flag outranks the printer's profile."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

import click

from generator.cli.options import gathered, read_with, together
from generator.documents.sheets.press import Marks, Press
from generator.model import paper as measures
from generator.problems import OptionError

if TYPE_CHECKING:
    from generator.model.paper import Ink


def _press(printer: str | None, **flags: Any) -> Press:
    press = Press()
    if printer is not None:
        from generator.jobs.printers import load_printer

        press = load_printer(printer)
    return replace(press, **_given(flags))


def _given(flags: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}


def _page(printer: str | None, paper: measures.Paper | None, ink: "Ink") -> dict[str, object]:
    press = _press(printer, paper=paper)
    return {"page": measures.Page(press.paper, press.margins, ink)}


def _style(**flags: Any) -> dict[str, object]:
    from generator.faces.style import Style

    return {"style": Style(**_given(flags))}


def _sheet_press(**flags: Any) -> dict[str, object]:
    press = _press(**flags)
    if any(flags["back_offset"] or ()) and not press.duplex:
        hint = "add --backs long-edge or --backs short-edge"
        raise OptionError("--back-offset moves backs that are printed on the other side", hint)
    return {"press": press}


def _extras(cut_files: bool, tuck_box: bool) -> dict[str, object]:
    from generator.jobs.sheets import Extras

    return {"extras": Extras(cut_files, tuck_box)}


def _complete_printer(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from generator.jobs.printers import printer_names

    return [name for name in printer_names() if name.startswith(typed)]


paper_option = click.option(
    "--paper",
    metavar="NAME|WxH",
    callback=read_with(measures.read_paper),
    shell_complete=lambda ctx, param, typed: [n for n in measures.PAPERS if n.startswith(typed)],
    help=f"{', '.join(measures.PAPERS)}, or a size like 8x10in. `any` fits A4 and Letter."
    "  [default: a4]",
)
ink_option = click.option(
    "--ink",
    type=click.Choice(["color", "low", "mono"], False),
    default="color",
    help="`low` is line art, and `mono` is for laser printers.  [default: color]",
)
margin_option = click.option(
    "--margin",
    "margins",
    metavar="MM|T,R,B,L",
    callback=read_with(measures.read_margins),
    help="What the printer can't reach at the paper's edges.  [default: 5]",
)
back_offset_option = click.option(
    "--back-offset",
    metavar="X,Y",
    callback=read_with(measures.read_offset),
    help="Move every back by so many mm right and down, as seen on the back page.",
)
card_size_option = click.option(
    "--card-size",
    metavar="NAME|WxH",
    callback=read_with(measures.read_card_size),
    shell_complete=lambda ctx, param, typed: [
        name for name in measures.CARD_SIZES if name.startswith(typed)
    ],
    help=f"{', '.join(measures.CARD_SIZES)}, or a size like 2.5x3.5in.  [default: poker, 63x88]",
)
tile_size_option = click.option(
    "--tile-size",
    metavar="MM",
    callback=read_with(partial(measures.read_length, least=25, most=300)),
    help="The side of a map tile.  [default: 55]",
)
_printer_option = click.option(
    "--printer",
    metavar="NAME",
    shell_complete=_complete_printer,
    help="Take defaults from a profile that `naivigation calibrate` saved.",
)

page_options = together(
    paper_option, ink_option, _printer_option, gathered(_page, "printer", "paper", "ink")
)
"""Gives the command `page`, a Page."""

style_options = together(
    ink_option,
    card_size_option,
    tile_size_option,
    gathered(_style, "ink", "card_size", "tile_size"),
)
"""Gives the command `style`, a Style."""

sheet_options = together(
    paper_option,
    ink_option,
    _printer_option,
    card_size_option,
    tile_size_option,
    margin_option,
    click.option(
        "--bleed",
        metavar="MM",
        callback=read_with(partial(measures.read_length, least=0, most=10)),
        help="How far art runs past each cut.  [default: 0]",
    ),
    click.option(
        "--backs",
        type=click.Choice(["none", "long-edge", "short-edge", "fold"], False),
        help="Print backs on the other side, flipped on that edge, or beside a fold."
        "  [default: none]",
    ),
    back_offset_option,
    click.option(
        "--fold-gap",
        metavar="MM",
        callback=read_with(measures.read_fold_gap),
        help="With --backs fold: room between front and back, for a thick core.  [default: 0]",
    ),
    click.option(
        "--marks",
        type=click.Choice(get_args(Marks), False),
        help="Cut marks at every corner, never on a piece, along every cut, or not at all."
        "  [default: ticks]",
    ),
    click.option(
        "--cut-files", is_flag=True, help="Also write cut/sheet-N.svg, for a cutting machine."
    ),
    click.option("--tuck-box", is_flag=True, help="Also write tuck-box.pdf, to hold the cards."),
    gathered(_extras, "cut_files", "tuck_box"),
    gathered(
        _sheet_press, "printer", "paper", "margins", "backs", "back_offset", "fold_gap", "marks"
    ),
    gathered(_style, "ink", "card_size", "tile_size", "bleed"),
)
"""Gives the command `press`, a Press, `style`, a Style, and `extras`, an Extras."""
