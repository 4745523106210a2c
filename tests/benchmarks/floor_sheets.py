"""The least that printing the workload can cost: bare reportlab, with no checks and no design.

Usage: floor_sheets.py DECK.csv OUT.pdf
"""

import csv
import sys
from itertools import product
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

FONTS = Path(__file__).parents[2] / "fonts"
CORNERS = [((10.5 + 63 * x) * mm, (16.5 + 88 * y) * mm) for y, x in product((2, 1, 0), range(3))]


def write_text(canvas, words):
    lines, room, font = canvas.beginText(4 * mm, 40 * mm), 55 * mm, None
    for word in words:
        weight = "Bold" if "*" in word else "Regular"
        word = word.replace("*", "") + " "
        if weight != font:
            font = weight
            lines.setFont(font, 9, leading=11)
        if (needed := pdfmetrics.stringWidth(word, font, 9)) > room:
            lines.textLine()
            room = 55 * mm
        room -= needed
        lines.textOut(word)
    canvas.drawText(lines)


def write_card(canvas, card):
    canvas.setFillColor(card["color"])
    canvas.rect(0, 76 * mm, 63 * mm, 12 * mm, stroke=False, fill=True)
    canvas.doForm("art")
    for text, grey, size, y in [(card["name"], 1, 12, 80), (card["id"], 0, 6, 4)]:
        canvas.setFillGray(grey)
        canvas.setFont("Regular", size)
        canvas.drawCentredString(31.5 * mm, y * mm, text)
    write_text(canvas, card["text"].split())


def main(deck, out):
    rl_config.useA85 = 0
    for weight in ("Regular", "Bold"):
        pdfmetrics.registerFont(ttfonts.TTFont(weight, FONTS / f"FiraSans-{weight}.ttf"))
    canvas = Canvas(out, invariant=True, initialFontName="Regular")
    canvas.beginForm("art")
    canvas.circle(31.5 * mm, 60 * mm, 10 * mm, fill=True)
    canvas.endForm()
    with Path(deck).open(encoding="utf-8", newline="") as file:
        for number, card in enumerate(csv.DictReader(file)):
            if number and number % 9 == 0:
                canvas.showPage()
            canvas.saveState()
            canvas.translate(*CORNERS[number % 9])
            write_card(canvas, card)
            canvas.restoreState()
    canvas.save()


if __name__ == "__main__":
    main(*sys.argv[1:])
