"""What follows from a step: damage, the tiles left and entered, figures met, and the visit."""

from dataclasses import dataclass

from generator.core import operations as op
from generator.engine.board import Board, Ground, acts_of
from generator.engine.choices import Landing, PutFigure, Take
from generator.engine.counters import JUDGE, wound
from generator.engine.figures import figure_of, figures_at, figures_called
from generator.engine.machine import Cause, Machine, Manner, in_world
from generator.engine.reading import cells, mover, names
from generator.engine.registers import OFF_THE_MAP
from generator.engine.steering import is_driven, is_towed
from generator.engine.triggers import fire

STOPPED, VISITING = 1, 2
"""What `arrived` can hold: if the card ends here, the tile acts, or is collected."""


@dataclass(frozen=True, slots=True)
class Meet:
    figure: int


@dataclass(frozen=True, slots=True)
class Collision:
    """With the other team's vehicle."""

    damage: int


@in_world
def land(task: Landing, machine: Machine, cause: Cause) -> None:
    """What is put on the agenda last is done first, so all of this reads backward."""
    if task.rest:
        machine.then(cause, task.rest)
    rivals: list[int] = []
    if cause.manner.figure is not None:
        _move_figure(task, machine, cause, cause.manner.figure)
    elif task.cell is not None:
        _move_vehicle(task, machine, cause, task.cell)
        rivals = [crew for crew in machine.vehicles_at(task.cell) if crew != cause.crew]
    elif task.heading is not None:
        _turn_vehicle(machine, cause, task.heading)
    elif task.harm:
        fire(machine, cause, "bump")
    if task.harm or rivals:
        machine.then(cause, JUDGE)
    for rival in rivals:
        crash = Collision(machine.board.game.rules.collision_damage)
        machine.then(Cause(rival), crash)
        machine.then(cause, crash)
    if task.harm:
        wound(machine, cause, task.harm, task.damage)


def _turn_vehicle(machine: Machine, cause: Cause, heading: int) -> None:
    registers = machine.registers
    if heading != machine.get(registers.vehicle.heading):
        machine.put(registers.vehicle.heading, heading)
        machine.count(registers.turns)
        machine.note(cause, "turn")
        if machine.laws("turn"):
            fire(machine, cause, "turn")


def _move_vehicle(task: Landing, machine: Machine, cause: Cause, cell: int) -> None:
    registers = machine.registers
    left, ground = machine.get(registers.vehicle.cell), machine.ground(cell)
    machine.put(registers.vehicle.cell, cell)
    if task.heading is not None:
        machine.put(registers.vehicle.heading, task.heading)
    machine.count(registers.moves)
    machine.count(registers.entered[cell])
    machine.note(cause, "move", detail="off-road" if task.off_road else "")

    arrived = STOPPED if task.wakes and "stop" in ground.acts else 0
    if task.arrived and machine.board.driving.visit == "enter":
        machine.then(cause, Take(cell))
    elif task.arrived:
        arrived |= VISITING
    machine.put(registers.arrived, arrived)
    for figure in reversed(figures_at(machine, cell)):
        machine.then(cause, Meet(figure))
    if registers.figures and machine.laws("tow"):
        _tow(machine, cause, left, cell)
    if task.wakes and ground.acts:
        wake(machine, cause, ground, "enter", cell, task.side)
    if machine.laws("step"):
        fire(machine, cause.but(cell=cell, side=task.side), "step")
    if task.off_road:
        machine.count(registers.off_road)
        fire(machine, cause, "off-road")
    if machine.laws("leave"):
        fire(machine, cause.but(cell=left, side=task.side), "leave")
    if machine.survey(Board.on_leaving, left) is not None:
        wake(machine, cause, machine.ground(left), "leave", left, task.side)


def _tow(machine: Machine, cause: Cause, left: int, cell: int) -> None:
    registers = machine.registers
    for figure in figures_at(machine, left):
        if is_towed(machine, cause, figure):
            machine.put(registers.figures[figure].heading, machine.get(registers.vehicle.heading))
            _stand(machine, cause, figure, cell)


def wake(
    machine: Machine, cause: Cause, ground: Ground, event: str, cell: int, side: int | None = None
) -> None:
    """Let a tile act, if it waits for this event."""
    if (do := ground.acts.get(event)) and not names(machine, cause, "ignore", (ground.tile.id,)):
        manner = Manner(
            tiles=cause.manner.tiles + 1, figure=cause.manner.figure, cell=cell, side=side
        )
        machine.then(Cause(cause.crew, ground.tile, *cause[2:-1], manner), *do)


def _move_figure(task: Landing, machine: Machine, cause: Cause, figure: int) -> None:
    stance = machine.registers.figures[figure]
    if task.heading is not None and task.heading != machine.get(stance.heading):
        machine.put(stance.heading, task.heading)
        if task.cell is None:
            kind = figure_of(machine, figure)
            machine.note(cause, "figure-turn", amount=task.heading, other=kind)
    if task.cell is not None:
        put_figure(PutFigure(figure, task.cell), machine, cause)
        if task.wakes and is_driven(machine, cause) and machine.get(stance.cell) != OFF_THE_MAP:
            wake(machine, cause, machine.ground(task.cell), "enter", task.cell, task.side)


@in_world
def offer_cells(task: op.Put, machine: Machine, cause: Cause) -> None:
    registers, manner = machine.registers, cause.manner
    this = manner.met if manner.figure is None else manner.figure
    named = [this] if task.figure == "this" and this is not None else []
    at = {
        n: machine.get(registers.figures[n].cell)
        for n in named or figures_called(registers, task.figure)
    }
    if task.among:
        found = cells(machine, cause, task.among)
        machine.then(cause, *(PutFigure(n, OFF_THE_MAP) for n, cell in at.items() if cell in found))
    elif task.on is None:
        out = [figure for figure, cell in at.items() if cell != OFF_THE_MAP]
        if len(out) > 1:
            here = machine.get(mover(machine, cause).cell)
            out.sort(key=lambda figure: machine.board.distance(here, at[figure]))
        machine.then(cause, *(PutFigure(figure, OFF_THE_MAP) for figure in out[:1]))
    elif at:
        figure = min(at, key=lambda figure: at[figure] != OFF_THE_MAP)
        found = cells(machine, cause, task.on)
        holes = machine.survey(Board.among, found, "hole")
        stays = at[figure] if figure == manner.met else None  # It would be met again, for ever.
        free = [cell for cell in found if cell not in holes and cell != stays]
        machine.ask(cause, "figure", [PutFigure(figure, cell) for cell in free])


@in_world
def put_figure(task: PutFigure, machine: Machine, cause: Cause) -> None:
    if _stand(machine, cause, task.figure, task.cell):
        for crew in reversed(machine.vehicles_at(task.cell)):
            machine.then(cause if crew == cause.crew else Cause(crew), Meet(task.figure))


def _stand(machine: Machine, cause: Cause, figure: int, cell: int) -> bool:
    """Whether it is on the map afterwards. One that has come home is not."""
    where, kind = machine.registers.figures[figure].cell, figure_of(machine, figure)
    left = machine.get(where)
    machine.put(where, cell)
    machine.note(cause, "figure", amount=cell, detail=str(left), other=kind)
    if cell == OFF_THE_MAP:
        return False
    if kind.home and machine.survey(Board.is_called, cell, kind.home):
        return _stand(machine, cause, figure, OFF_THE_MAP)
    return True


@in_world
def meet(task: Meet, machine: Machine, cause: Cause) -> None:
    registers, figure = machine.registers, figure_of(machine, task.figure)
    together = machine.get(registers.figures[task.figure].cell) == machine.get(
        registers.vehicle.cell
    )
    do = acts_of(figure, "meet").get("meet")
    if together and do and not names(machine, cause, "ignore", (figure.id,)):
        cause = Cause(cause.crew, figure, cause.chooser, None, cause.slot, Manner(met=task.figure))
        machine.note(cause, "meet")
        machine.then(cause, *do)


@in_world
def collide(task: Collision, machine: Machine, cause: Cause) -> None:
    wound(machine, cause, "collision", task.damage)
