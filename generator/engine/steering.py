"""Which headings a turn, or the track, can leave a vehicle with."""

from generator.core import operations as op
from generator.engine.board import Board, Ground
from generator.engine.choices import Landing
from generator.engine.figures import figure_of, figures_at
from generator.engine.machine import Cause, Machine, Manner, in_world
from generator.engine.reading import in_force, mover


def is_driven(machine: Machine, cause: Cause) -> bool:
    """Whether the mover is the vehicle, or moves as it does."""
    figure = cause.manner.figure
    return figure is None or figure_of(machine, figure).moves == "driving"


def is_towed(machine: Machine, cause: Cause, figure: int) -> bool:
    """Whether it goes along with the vehicle, once they share a tile."""
    kind = figure_of(machine, figure)
    for law in reversed(in_force(machine, cause, "tow")):
        if law.rule.value in ("none", "all", kind.id, kind.moves):
            machine.binds(cause.crew, law)
            return bool(law.rule.value != "none")
    return False


def is_in_the_way(machine: Machine, cause: Cause, cell: int) -> bool:
    """Whether a piece there keeps the mover out. What a vehicle tows can share its tile."""
    moving = cause.manner.figure
    if moving is not None and machine.vehicles_at(cell):
        return figure_of(machine, moving).blocks and not is_towed(machine, cause, moving)
    there = [other for other in figures_at(machine, cell) if figure_of(machine, other).blocks]
    return any(moving is not None or not is_towed(machine, cause, other) for other in there)


def on_rails(machine: Machine, cause: Cause) -> bool:
    return machine.board.driving.network == "rails" and is_driven(machine, cause)


@in_world
def face(task: op.Face, machine: Machine, cause: Cause) -> None:
    stance = mover(machine, cause)
    heading = machine.get(stance.heading)
    cell = machine.get(stance.cell) if on_rails(machine, cause) else None
    if task.last is None:
        angle = _bent(task.first, cause.manner)
        found = (
            [(heading + angle) % 360]
            if cell is None
            else _turn_on_rails(machine, cell, heading, angle)
        )
    else:
        notch = 360 // machine.board.driving.headings
        notches = range(-(-task.first // notch) * notch, task.last + 1, notch)
        angles = sorted(_bent(angle, cause.manner) for angle in notches)
        found = list(dict.fromkeys((heading + angle) % 360 for angle in angles))
        if cell is not None:
            exits = machine.survey(Board.exits, cell)
            found = [side for side in found if side in exits]
    machine.ask(cause, "step", [Landing(None, side) for side in found])


def _bent(angle: int, manner: Manner) -> int:
    if manner.inverted != (manner.turns == "mirror"):
        angle = -angle
    if manner.turns in ("left", "right"):
        angle = abs((angle + 180) % 360 - 180)
        return -angle if manner.turns == "left" else angle
    return angle


def routes(ground: Ground, entry: int, switch: int | None) -> list[int]:
    """The exits that a train can face once it has come in by the side `entry`.

    An unmarked exit comes first. Failing that, the switch picks among the marked ones.
    """
    onward = [side for side in ground.exits if side != entry]
    if unmarked := [side for side in onward if side not in ground.signs]:
        return unmarked
    picked = [side for side in onward if ground.signs[side] == switch]
    return picked or onward or [(entry + 180) % 360]


def routes_now(machine: Machine, cell: int, entry: int) -> tuple[int, ...]:
    """The switch is read only where there are signs."""
    if exits := machine.survey(_routes, cell, entry):
        return exits
    switch = machine.get(machine.registers.gauges[machine.board.driving.switch or ""])
    return machine.survey(_routes, cell, entry, switch)


def _routes(board: Board, cell: int, entry: int, switch: int | None = None) -> tuple[int, ...]:
    """Empty if it takes the switch to tell."""
    ground = board.grounds[cell]
    is_open = switch is None and ground.signs and board.driving.switch
    return () if is_open else tuple(routes(ground, entry, switch))


def _turn_on_rails(machine: Machine, cell: int, heading: int, angle: int) -> list[int]:
    angle %= 360
    if angle == 0:
        return []
    if angle == 180:
        return list(routes_now(machine, cell, heading))
    sides = [(heading + way) % 360 for way in ((90, 180, 270) if angle < 180 else (270, 180, 90))]
    exits = machine.survey(Board.exits, cell)
    return [side for side in sides if side in exits][:1]
