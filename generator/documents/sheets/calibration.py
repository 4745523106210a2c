"""The two-sided test sheet, from which a ruler and a lamp read how a printer behaves.

It is drawn about the middle of the page, which stays in place whichever way the paper is flipped.
"""

from collections.abc import Iterator

from generator.documents.sheets.press import paper_flag
from generator.drawing.colors import BLACK, INK, WHITE
from generator.drawing.pdf import to_pdf
from generator.drawing.picture import Box, Mark, Picture, place
from generator.drawing.shapes import circle, line, rect
from generator.drawing.text import centered, label, paragraph
from generator.model.paper import Paper
from generator.problems import OptionError
from generator.wording import grammar

RULER = 100
"""The length of the line that shows the printer's scale."""

_ACCENT = "#3b2e9e"
_HALF_WIDTH = 74
_ARM = 72
_SPOT = 42
_MARGINS = range(2, 21)
_SHIFTS = [half / 2 for half in range(-10, 11)]


def calibration_pdf(paper: Paper) -> bytes:
    if paper.width < 200 or paper.height < 270:
        hint = "measure the printer on a4 or letter. --paper still outranks a profile's paper"
        raise OptionError(f"the test sheet doesn't fit {paper.name}", hint)
    x, y = paper.width / 2, paper.height / 2
    front = Picture(*paper, (place(_front(paper), x, y), *_margin_scales(paper)))
    back = Picture(*paper, (place(_back(paper), x, y),))
    return to_pdf([front, back], "Printer test sheet")


def saving_command(paper: Paper) -> str:
    """It names the paper, because no question asks for that."""
    return f"naivigation calibrate {paper_flag(paper)} --printer NAME"


def _front(paper: Paper) -> Iterator[Mark]:
    yield from _heading(
        f"Printer test sheet, {paper.name}",
        "Print both pages on one sheet of plain paper at **actual size**, just as you would print"
        " cards with backs. If you never print on both sides, steps 1 and 2 are enough.",
    )
    yield line([(-_ARM, 0), (_ARM, 0)], stroke=BLACK, width=0.4, cap="butt")
    yield line([(0, -_ARM), (0, _ARM)], stroke=BLACK, width=0.4, cap="butt")
    yield from _step(
        1, "Margins", -_HALF_WIDTH, -64, 62,
        "Each edge has a staircase of black bars. Note the **smallest number** whose bar was"
        " printed in full.",
        "top", "right", "bottom", "left",
    )  # fmt: skip
    yield from _step(
        2, "Scale", 12, 14, 62,
        "Measure the ruler below from its first mark to its last. If it is not"
        f" **{RULER} mm**, look for “actual size” or “100%” in the print dialog, and print again."
        " If it stays wrong, note its length.",
        "mm",
    )  # fmt: skip
    yield from _ruler(80)
    for name, side in (("long-edge", 1), ("short-edge", -1)):
        yield circle(side * _SPOT, -side * _SPOT, 13, stroke=_ACCENT, width=0.6)
        yield centered(name, side * _SPOT, -side * _SPOT + 18, 12, _ACCENT, "bold")
    yield from _step(
        3, "Flip edge", -_HALF_WIDTH, 94, 2 * _HALF_WIDTH,
        "Hold the sheet up to a lamp. A black dot shows through **one of the two rings**. Tick"
        " that ring, and turn the sheet over for step 4.",
    )  # fmt: skip


def _back(paper: Paper) -> Iterator[Mark]:
    yield from _heading(
        "Printer test sheet, back",
        "Hold this side upright and facing you, with a lamp behind it. The large cross on the"
        " other side shows through.",
    )
    yield circle(-_SPOT, -_SPOT, 7, fill=BLACK)
    for rank, shift in enumerate(_SHIFTS):
        name = grammar.number(shift)
        y, x = -69.5 + 2.9 * rank, 6.8 * (rank - len(_SHIFTS) // 2)
        yield line([(shift, y - 1.2), (shift, y + 1.2)], stroke=BLACK, width=0.4, cap="butt")
        yield label(name, shift + 8, y + 0.9, 7.5, align="right")
        yield line([(x - 2.6, shift), (x + 2.6, shift)], stroke=BLACK, width=0.4, cap="butt")
        yield centered(name, x, shift + 4.5, 7.5, weight="regular")
    yield label("right", 17, -40, 12, _ACCENT, "bold")
    yield label("down", 50, -5, 12, _ACCENT, "bold")
    yield from _step(
        4, "Back offset", -_HALF_WIDTH, 16, 62,
        "In each staircase, find the dash that lies **on the line** of the cross, and note its"
        " number.",
        "right", "down",
    )  # fmt: skip
    yield from _step(
        5, "Save your answers", -_HALF_WIDTH, 82, 2 * _HALF_WIDTH,
        f"Run **{saving_command(paper)}** with a name of your choice, and type them"
        " in. From then on, add **--printer NAME** whenever you build.",
    )  # fmt: skip


def _heading(title: str, text: str) -> Iterator[Mark]:
    yield label(title, -_HALF_WIDTH, -99, 20, _ACCENT, "black", max_width=2 * _HALF_WIDTH)
    yield _text(text, Box(-_HALF_WIDTH, -95, 2 * _HALF_WIDTH, 20))


def _step(
    number: int, title: str, x: float, y: float, width: float, text: str, *blanks: str
) -> Iterator[Mark]:
    yield circle(x + 3.2, y, 3.2, fill=_ACCENT)
    yield centered(str(number), x + 3.2, y, 11, WHITE)
    yield label(title, x + 8.5, y + 1.6, 13, INK, "bold")
    yield _text(text, Box(x, y + 5, width, 34))
    top = y + (35 if len(text) > 150 else 23)
    for n, name in enumerate(blanks):
        yield rect(x + 15.5 * n, top, 13.5, 9, 1.2, stroke="#777777", width=0.25)
        yield centered(name, x + 15.5 * n + 6.75, top + 12, 8.5, weight="regular")


def _text(text: str, box: Box) -> Mark:
    block = paragraph(text, box, 10, align="left", valign="top")
    assert block, "the test sheet's own text must fit"
    return block


def _ruler(y: float) -> Iterator[Mark]:
    for at in range(RULER + 1):
        x, height = at - RULER / 2, 4 if at % 10 == 0 else 2.6 if at % 5 == 0 else 1.5
        yield line([(x, y), (x, y + height)], stroke=BLACK, width=0.15, cap="butt")
        if at % 10 == 0:
            yield centered(str(at), x, y + 6.2, 7.5, weight="regular")


def _margin_scales(paper: Paper) -> Iterator[Mark]:
    """Bar N begins N mm from the paper's edge. Its number lies further in, where it is safe."""
    width, height = paper
    middles = [(width / 2, 0), (width, height / 2), (width / 2, height), (0, height / 2)]
    for side, (x, y) in enumerate(middles):
        marks: list[Mark] = []
        for margin in _MARGINS:
            along = 6.4 * (margin - 11)
            marks.append(rect(along - 2.6, margin, 5.2, 0.8, fill=BLACK))
            marks.append(line([(along, margin + 1), (along, 22)], stroke="#999999", width=0.15))
            number = centered(str(margin), 0, 0, 8, weight="regular")
            marks.append(place([number], along, 24.3, turn=-90 * side))
        yield place(marks, x, y, turn=90 * side)
