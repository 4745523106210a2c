"""Panels with the players round their table: who talks, who chooses and who starts."""

from generator.drawing.colors import WHITE, darken
from generator.drawing.icons import icon
from generator.drawing.picture import Group, Mark, place
from generator.drawing.shapes import arrow, ellipse, polygon, rect
from generator.faces.diagrams.props import FACES, crown, die, face_down, face_up, player
from generator.faces.diagrams.stage import Stage, hop, turning_arrow

_WOOD = "#ecc995"
_SEATS = (-17, 0, 17)
"""From the start player on. Play goes clockwise, and they sit on the table's far side."""


def talking(stage: Stage) -> list[Mark]:
    seats = _SEATS if stage.is_alone else (-7.5, 7.5)
    marks = _table(stage, seats, range(len(seats)))
    for number, x in enumerate(seats):
        y = -15.5 - 2 * (number % 2)
        said: Mark = place([face_up(stage, FACES[number])], x, y, 0.58)
        if number % 2:
            said = icon("dots-horizontal", x, y, 10, stage.tone.line)
        marks += [_bubble(stage, x, y), said]
    return marks


def chooser(stage: Stage, who: str) -> list[Mark]:
    """The one who chooses has a fork in the road on their mind."""
    seat = {"next-player": 1, "last-player": 2}.get(who, 1)
    x = _SEATS[seat]
    marks = _table(stage, _SEATS, range(3) if who == "lot" else [seat])
    marks += [_bubble(stage, x, -16), icon("arrow-decision", x, -16, 9, stage.tone.line)]
    match who:
        case "lot":
            marks.append(die(stage, 5, 0, 8.5, 8, 12))
        case "player":
            marks.append(place([face_down(stage)], 0, 9, 0.7, 8))
        case _:
            marks.append(crown(stage, _SEATS[0], -8.4, 8))
            marks.append(arrow((_SEATS[0], 9.5), (x + 2, 9.5), stage.tone.line, 1.1))
    return marks


def start_player(stage: Stage, who: str) -> list[Mark]:
    marks = _table(stage, _SEATS, range(3) if who == "lot" else [1])
    match who:
        case "stays":
            loop = turning_arrow(0, -11.5, 8.6, -128, 138, stage.accent, 1.1)
            return [*marks, crown(stage, 0, -9, 10), loop, icon("lock", 0, 9.3, 6, stage.tone.line)]
        case "lot":
            marks += [icon("help", x, -11, 7, stage.accent) for x in (_SEATS[0], _SEATS[2])]
            return [*marks, crown(stage, 0, -14, 12), die(stage, 5, 0, 8.5, 8.5, 12)]
    passing = hop((_SEATS[0], -8), (-3, -14), 5, stage.accent, 1.2)
    return [*marks, crown(stage, 0, -8.4, 10), passing]


def _table(stage: Stage, seats: tuple[float, ...], lit: range | list[int]) -> list[Mark]:
    tone, reach = stage.tone, seats[-1] + 9
    top = ellipse(0, 9, reach, 5.6, fill=WHITE, stroke=tone.line)
    rim = ellipse(0, 10.3, reach, 5.6, fill=WHITE, stroke=tone.line)
    if tone.ink == "color":
        top = top._replace(fill=_WOOD, stroke=None)
        rim = rim._replace(fill=darken(_WOOD, 0.25), stroke=None)
    return [*(player(stage, x, 0, 14, n in lit, n) for n, x in enumerate(seats)), rim, top]


def _bubble(stage: Stage, x: float, y: float) -> Mark:
    shapes = (
        rect(x - 6.8, y - 5.6, 13.6, 11.2, 3.6),
        polygon([(x - 2.4, y + 5), (x, y + 8.2), (x + 2.4, y + 5)]),
    )
    edges = (shape._replace(stroke=stage.tone.line, width=0.8) for shape in shapes)
    return Group((*edges, *(shape._replace(fill=WHITE) for shape in shapes)))
