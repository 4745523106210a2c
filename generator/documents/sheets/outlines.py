"""A sheet's outlines as a plain SVG, which every cutting machine's software reads."""

from collections.abc import Iterator, Sequence

from generator.documents.sheets.copies import Copy
from generator.documents.sheets.layout import Sheet
from generator.drawing.picture import decimals


def outlines_svg(sheet: Sheet, copies: Sequence[Copy]) -> str:
    """The whole page in millimetres, with a closed shape for each front and nothing else."""
    width, height = (decimals([side]) for side in sheet.frame.page[2:])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"'
        f' viewBox="0 0 {width} {height}" fill="none" stroke="#000000" stroke-width="0.1">\n'
        f"{''.join(_shapes(sheet, copies))}</svg>\n"
    )


def _shapes(sheet: Sheet, copies: Sequence[Copy]) -> Iterator[str]:
    for copy, (trim, _, _) in zip(copies, sheet.fronts, strict=True):
        if copy.piece.is_round:
            x, y, radius = decimals([*trim.center, trim.width / 2]).split()
            yield f'  <circle cx="{x}" cy="{y}" r="{radius}"/>\n'
        else:
            x, y, width, height = decimals(trim).split()
            yield f'  <rect x="{x}" y="{y}" width="{width}" height="{height}"/>\n'
