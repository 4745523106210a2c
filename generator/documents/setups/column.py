"""Setting a setup page's text from the top down. Names are plain text, never markup."""

from generator.drawing.colors import INK, WHITE, deepened, lighten
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import POINT, Box, Mark, solid
from generator.drawing.shapes import circle, line
from generator.drawing.text import Align, Block, label, width_of
from generator.faces.palette import MUTED
from generator.text.fonts import Typeface, Weight
from generator.text.lines import Measured, break_lines, measure_plain

HEADING = 7.5
"""The height that a heading takes."""


class Column:
    """Marks from (0, 0) down. `y` is how far they have got."""

    def __init__(self, width: float, typeface: Typeface) -> None:
        self.width, self.typeface = width, typeface
        self.marks: list[Mark] = []
        self.y = 0.0

    def label(
        self,
        text: str,
        x: float,
        drop: float,
        size: float,
        color: str = INK,
        weight: Weight = "regular",
        align: Align = "left",
        room: float | None = None,
    ) -> None:
        """One line, with its baseline `drop` below `y`. It shrinks to fit its room."""
        room = self.width - x if room is None else room
        at = (x, self.y + drop)
        self.marks.append(label(text, *at, size, color, weight, align, 0, room, self.typeface))

    def heading(self, title: str, symbol: Icon, color: str, note: str = "") -> None:
        color, y = deepened(color), self.y
        self.marks.append(
            solid([circle(2.5, y + 2.5, 2.5, fill=color), icon(symbol, 2.5, y + 2.5, 3.4, WHITE)])
        )
        taken = min(width_of(title, 11, "black", typeface=self.typeface), self.width - 6.5)
        self.label(title, 6.5, 3.85, 11, color, "black")
        room = self.width - taken - 9
        if note and room > 10:
            self.label(note, self.width, 3.85, 7.5, MUTED, "italic", "right", room)
        rule = [(6.5, y + 5.3), (self.width, y + 5.3)]
        self.marks.append(line(rule, stroke=lighten(color, 0.65), width=0.25))
        self.y += HEADING

    def words(self, text: str, weight: Weight = "regular") -> Measured:
        return measure_plain(text, self.typeface, weight)

    def paragraph(self, words: Measured, x: float, size: float, color: str = INK) -> None:
        """As many lines as it takes. A word that is too wide for one makes the type smaller."""
        while (lines := break_lines(words, (self.width - x) / (size * POINT))) is None:
            size *= 0.85
        block = Block(lines, size)
        box = Box(x, self.y, self.width - x, block.height)
        self.marks.append(block.within(box, color, "left", "top"))
        self.y += block.height
