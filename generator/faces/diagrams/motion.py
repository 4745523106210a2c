"""Diagrams of what a card does to the vehicle: one panel for each step or each choice."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from generator.drawing.icons import icon
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import line
from generator.drawing.text import centered
from generator.faces.diagrams.coins import COUNTED
from generator.faces.diagrams.gauges import gauge_panel, slot_panels
from generator.faces.diagrams.moves import jump_panel, move_panel, rotate_panel
from generator.faces.diagrams.stage import HEIGHT, NUMBER_SIZE, WIDTH, Stage, medallion
from generator.faces.diagrams.turns import turn_panel
from generator.model.cards import Card
from generator.model.conditions import InSlot
from generator.model.effects import (
    Choose,
    Effect,
    If,
    Motion,
    Move,
    Rewind,
    Rotate,
    Set,
    Shift,
    Turn,
    Warp,
    walk,
)

Panel: TypeAlias = list[Effect]
"""Effects that one drawing can show as alternatives, such as a turn to the left or the right."""

_MOST_PANELS = 3


def is_motion(card: Card) -> bool:
    effects = _drawn(card)
    drawable = all(isinstance(it, Motion | Rotate | Rewind | Choose | If) for it in walk(effects))
    return bool(effects) and drawable and not card.lasting and not card.condition


def motion_diagram(stage: Stage) -> list[Mark] | None:
    marks: list[Mark] | None
    match _drawn(stage.card):
        case [
            If(condition=InSlot() as slots, then=[Shift() as then], otherwise=[Shift() as other])
        ]:
            marks = slot_panels(stage, slots.slot, then, other)
        case [Choose(choose=options)] if all(len(option) == 1 for option in options):
            marks = _side_by_side(stage, _alternatives([option[0] for option in options]), "or")
        case steps:
            marks = _side_by_side(stage, [[step] for step in steps], "then")
    # A vehicle card has its icon in its badge.
    if marks is not None and stage.card.icon and stage.card.deck != "vehicle":
        marks.append(medallion(stage.symbol, 6.4 - WIDTH / 2, 6.2 - HEIGHT / 2, 4.4, stage.tone))
    return marks


def _drawn(card: Card) -> list[Effect]:
    return [effect for effect in card.do if not isinstance(effect, COUNTED)]


def _alternatives(effects: Sequence[Effect]) -> list[Panel]:
    panels: dict[object, Panel] = {}
    for number, effect in enumerate(effects):
        key: object = Turn if isinstance(effect, Turn) else number
        if isinstance(effect, Shift):
            key = effect.shift
        panels.setdefault(key, []).append(effect)
    return list(panels.values())


def _side_by_side(
    stage: Stage, panels: Sequence[Panel], joint: Literal["or", "then"]
) -> list[Mark] | None:
    if len(panels) > _MOST_PANELS:
        return None
    width = (WIDTH - 2) / len(panels)
    marks: list[Mark] = []
    for number, panel in enumerate(panels):
        x = (number - (len(panels) - 1) / 2) * width
        if (drawn := _panel(stage, panel, width - 4 * (len(panels) > 1))) is None:
            return None
        marks.append(place(drawn, x))
        if number:
            marks += _joint(stage, x - width / 2, joint)
    return marks


def _joint(stage: Stage, x: float, joint: Literal["or", "then"]) -> list[Mark]:
    if joint == "then":
        return [icon("chevron-right", x, 0, 7, stage.line)]
    rule = line([(x, -17), (x, 12)], stroke=stage.line, opacity=0.5, dash=(0.1, 1.2), width=0.4)
    return [rule, centered("or", x, 15, NUMBER_SIZE, stage.line, "bold_italic")]


def _panel(stage: Stage, panel: Panel, width: float) -> list[Mark] | None:
    match panel[0]:
        case Move() as move:
            return move_panel(stage, move, width)
        case Turn():
            return turn_panel(stage, [it.turn for it in panel if isinstance(it, Turn)], width)
        case Shift() | Set():
            return gauge_panel(stage, [it for it in panel if isinstance(it, Shift | Set)], width)
        case Rotate() as rotate:
            return rotate_panel(stage, rotate, width)
        case Warp() | Rewind() as jump:
            return jump_panel(stage, jump, width)
    return None
