"""The setup page: all that a host needs to lay out one table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from generator.documents.setups import words
from generator.documents.setups.checklist import Step, checklist
from generator.documents.setups.column import Column
from generator.documents.setups.key import GUTTER, map_key
from generator.documents.setups.setup import Setup
from generator.documents.setups.sidebar import has_room_to_spare, sidebar
from generator.drawing.colors import WHITE, deepened
from generator.drawing.icons import icon
from generator.drawing.ink import inked
from generator.drawing.pdf import Document
from generator.drawing.picture import Picture, place, put
from generator.drawing.shapes import circle, rect
from generator.drawing.text import centered
from generator.faces.icons import drawable
from generator.faces.lettering import lettering
from generator.faces.palette import MUTED
from generator.faces.style import Style
from generator.faces.table import table_picture
from generator.model.paper import Page
from generator.problems import OptionError
from generator.text.messages import messages
from generator.wording.table import column_name

# The page is drawn at this size, a little taller if the paper allows, then scaled to fit.
_WIDTH, _LEAST_HEIGHT, _MOST_HEIGHT = 192.0, 261.0, 281.0
_WIDE_MAP, _NARROW_MAP, _LEAST_MAP = 137.0, 121.0, 85.0
_GAP = 6.0
_AIR = 4.0
"""Between the printer's margins and the page's own."""
_LINE_OF_CODE = 110


def setup_pdf(setups: Sequence[Setup], page: Page) -> bytes:
    """One page for each setup."""
    say = messages(setups[0].game)
    document = Document(say("setup-document", game=setups[0].game.name), language=say.language)
    for number, setup in enumerate(setups, 1):
        title = say("setup-title")
        if len(setups) > 1:
            title = say("setup-title-numbered", number=number, total=len(setups))
            document.bookmark(f"{title}  ·  {words.players_text(setup)}")
        document.add_page(setup_picture(setup, page, title))
    return document.finish()


def setup_picture(setup: Setup, page: Page, title: str) -> Picture:
    paper, margins = page.paper, page.margins
    across = paper.width - margins.left - margins.right - 2 * _AIR
    down = paper.height - margins.top - margins.bottom - 2 * _AIR
    if min(across, down) < 20:
        raise OptionError("the margins leave no room for a setup page", "choose larger paper")
    short, long = sorted((across, down))
    drawn = _drawn(setup, title, min(max(long * _WIDTH / short, _LEAST_HEIGHT), _MOST_HEIGHT))
    middle = (margins.left + _AIR + across / 2, margins.top + _AIR + down / 2)
    # On wide paper it lies on its side, which keeps the type at full size.
    fitted = put(drawn, *middle, min(short / _WIDTH, long / drawn.height), 270 * (across > down))
    return inked(Picture(paper.width, paper.height, (fitted,)), page.ink)


def _drawn(setup: Setup, title: str, height: float) -> Picture:
    top = _header(setup, title)
    bottom = _checklist(setup)
    _footer(bottom, setup)
    taken = top.y + bottom.y + _GAP / 2
    # The map takes whatever width the lists beside it can spare.
    wide = has_room_to_spare(setup, _WIDTH - _WIDE_MAP - _GAP, height - taken)
    width = _WIDE_MAP if wide else _NARROW_MAP
    key = map_key(setup, width)
    room = max(height - taken, key.y + _LEAST_MAP)
    if wide and has_room_to_spare(setup, _WIDTH - width - _GAP, width + key.y + 2 * _GAP):
        room = min(room, width + key.y + 2 * _GAP)
    height = taken + room
    chart = _chart(setup, width, room - key.y - 3)
    side = sidebar(setup, _WIDTH - width - _GAP, room)
    marks = (
        *top.marks,
        place(chart.marks, 0, top.y),
        place(key.marks, 0, top.y + chart.y + min(6, room - chart.y - key.y)),
        place([side], width + _GAP, top.y),
        place(bottom.marks, 0, height - bottom.y),
    )
    return Picture(_WIDTH, height, marks, bleed=1)


def _header(setup: Setup, title: str) -> Column:
    say, outline, grade = messages(setup.game), setup.game.outline, setup.grade
    color = deepened(outline.color)
    header = Column(_WIDTH, lettering(setup.game))
    header.marks += [
        rect(0, 0, _WIDTH, 21, 3.5, fill=color),
        circle(11, 10.5, 7, fill=WHITE),
        icon(drawable(setup.game, outline.icon), 11, 10.5, 9.5, color),
        rect(_WIDTH - 75, 3.5, 71.5, 14, 2.2, fill=WHITE),
        icon("star", _WIDTH - 67.5, 10.5, 9, color),
    ]
    header.label(outline.name, 21.5, 11, 23, WHITE, "black", room=92)
    facts = [title, words.players_text(setup)]
    facts += [say("setup-level", level=grade.level)] if grade and grade.reached else []
    header.label("  ·  ".join(facts), 21.7, 16.6, 10, WHITE, room=92)
    goal, more = words.goal_lines(setup)
    header.label(goal, _WIDTH - 61, 10.3, 14, color, "black", room=55)
    header.label(more, _WIDTH - 61, 14.7, 9, room=55)
    header.y = 25
    return header


def map_with_key(setup: Setup, width: float) -> Picture:
    """For other documents. In colour."""
    chart, key = _chart(setup, width, width), map_key(setup, width)
    return Picture(width, chart.y + key.y + 3, (*chart.marks, place(key.marks, 0, chart.y + 3)))


def _chart(setup: Setup, width: float, room: float) -> Column:
    """The map, with its columns' letters and its rows' numbers."""
    game, table = setup.game, setup.table
    rows, columns = game.rules.rows, game.rules.columns
    side = min((width - GUTTER) / columns, (room - GUTTER) / rows)
    left = GUTTER + (width - GUTTER - side * columns) / 2
    chart = Column(width, lettering(game))
    picture = table_picture(game, table, Style())
    middle = (left + side * columns / 2, GUTTER + side * rows / 2)
    chart.marks.append(put(picture, *middle, side * columns / picture.width))
    # White like the seams, so it only shows in line art, where no ground marks the map's edge.
    chart.marks.append(rect(left, GUTTER, side * columns, side * rows, stroke=WHITE, width=0.25))
    size = min(10, side * 1.6)
    for column in range(columns):
        x = left + (column + 0.5) * side
        chart.marks.append(centered(column_name(column), x, 2.2, size, MUTED, "bold"))
    for row in range(rows):
        y = GUTTER + (row + 0.5) * side
        chart.marks.append(centered(str(row + 1), left - 3, y, size, MUTED, "bold"))
    chart.marks.append(icon("navigation", left - 3.7, 2.2, 2.6, MUTED))
    chart.marks.append(centered(messages(game)("setup-north"), left - 1.3, 2.2, 8, MUTED, "bold"))
    chart.y = GUTTER + side * rows
    return chart


def _checklist(setup: Setup) -> Column:
    """In two columns of about the same height."""
    color, typeface = setup.game.outline.color, lettering(setup.game)
    column = Column(_WIDTH, typeface)
    column.heading(messages(setup.game)("setup-checklist"), "check-bold", color)
    width = (_WIDTH - _GAP) / 2
    steps = [_step(Column(width, typeface), step, color) for step in checklist(setup)]
    ends = list(accumulate(step.y for step in steps))
    split = min(ends, key=lambda end: max(end, ends[-1] - end))
    for step, end in zip(steps, ends, strict=True):
        x, y = (0, end - step.y) if end <= split else (width + _GAP, end - step.y - split)
        column.marks.append(place(step.marks, x, column.y + y))
    column.y += max(split, ends[-1] - split)
    return column


def _step(column: Column, step: Step, color: str) -> Column:
    column.marks.append(rect(0.8, 0.2, 3.3, 3.3, 0.7, stroke=deepened(color), width=0.35))
    title, text = column.words(f"{step.title}.", "bold"), column.words(step.text)
    last = title[0].pop()
    title[0].append(replace(last, advance=last.width + 0.35, ends_word=True))
    column.paragraph([title[0] + text[0], *text[1:]], 6.5, 9)
    column.y += 1.5
    return column


def _footer(column: Column, setup: Setup) -> None:
    """A line never ends in a hyphen, which a PDF reader would take for a broken word."""
    text = f"{messages(setup.game)('setup-code')}  {setup.code}"
    column.y += 1.5
    for line in re.findall(f".{{1,{_LINE_OF_CODE}}}(?=-|$)", text):
        column.label(line, 0, 2.4, 7.5, MUTED)
        column.y += 3.2
