"""What to print, how many sheets it takes, how to set the printer, and how hard a table is."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.cli.console import counted, say, say_table, styled
from generator.documents.sheets.press import Press

if TYPE_CHECKING:
    from generator.documents.setups.setup import Grade
    from generator.jobs.sheets import Sheets

_SIDES = {
    "none": "one-sided",
    "long-edge": "two-sided, flipped on the long edge",
    "short-edge": "two-sided, flipped on the short edge",
    "fold": "one-sided",
}


def grade_text(grade: "Grade") -> str:
    low, high = grade.interval
    won = "a team of careful bots won by collecting in" if grade.teams else "careful bots won"
    result = (
        f"{won} {grade.win_rate:.0%} of {grade.games} games"
        f" (95% interval {low:.0%} to {high:.0%}). This is only a bot result."
    )
    if grade.reached:
        return f"{grade.level.capitalize()}: {result}"
    return f"Could not reach the level '{grade.level}'. On this table, the nearest, {result}"


def show_sheets(sheets: "Sheets") -> None:
    total = counted(sum(pages.sheets for pages in sheets.ranges), "sheet")
    say("  ", styled(sheets.pdf, "cyan"), f": {total}")
    say_table(
        (
            (
                pages.title,
                f"pages {pages.first}-{pages.last}"
                if pages.last > pages.first
                else f"page {pages.first}",
                counted(pages.sheets, "sheet"),
                counted(pages.pieces, "piece"),
                counted(pages.cuts, "cut"),
            )
            for pages in sheets.ranges
        ),
        indent=4,
    )
    if sheets.cut_files:
        outlines = f": the outlines of each sheet of {sheets.pdf and sheets.pdf.name}"
        say("  ", styled(sheets.cut_files[0].parent, "cyan"), outlines)
    if sheets.tuck_box:
        say("  ", styled(sheets.tuck_box, "cyan"), ": print it on card, one-sided")


def show_settings(press: Press, written: Sequence["Sheets"]) -> None:
    from generator.documents.sheets.advice import INKJET_BOTTOM, INKJET_MARGINS

    say()
    settings = f"{press.paper.name}, actual size (100%), {_SIDES[press.backs]}"
    say("Print the sheets on ", styled(settings, bold=True), ".")
    if press.backs == "fold":
        say("Fold each on its dashed line, glue the halves together, then cut.")
    elif press.backs == "none":
        say("Use card stock or sleeves: face-down cards show through office paper.")
    risks = [sheets.inkjet_risk for sheets in written if sheets.inkjet_risk]
    if risks:
        low = counted(sum(risk.sheets for risk in risks), "sheet")
        cards = next((risk.cards for risk in risks if risk.cards), None)
        cost = f", which fits {cards[1]} cards to a sheet instead of {cards[0]}" if cards else ""
        say(f"Many inkjets clip the bottom {INKJET_BOTTOM:g} mm, where {low} would lose an edge.")
        say("If yours does, add ", styled(f"--margin {INKJET_MARGINS}", bold=True), f"{cost}.")
