"""Changing the map."""

from collections.abc import Iterable
from itertools import combinations

from generator.core import operations as op
from generator.engine.board import Board, Ground
from generator.engine.choices import Choice, Decline, LiftTile, RotateTile, SwapTiles
from generator.engine.figures import figure_of, figures_at
from generator.engine.grid import axes
from generator.engine.machine import Cause, Machine, in_world
from generator.engine.reading import cells, line, mover


@in_world
def offer_tiles(task: op.Lay, machine: Machine, cause: Cause) -> None:
    found = cells(machine, cause, task.cells)
    if task.how == "fill":
        holes = machine.survey(Board.among, found, "hole")
        machine.then(cause, *(LiftTile(cell, refill=True) for cell in holes))
    elif not task.optional:
        lifts = [
            LiftTile(cell, task.how == "replace") for cell in _liftable(task, machine, cause, found)
        ]
        machine.ask(cause, "tile", lifts)
    else:
        free = [cell for cell in found if not _is_driven_on(machine, cell)]
        edits = _rotations(machine, free) if task.how == "rotate" else _swaps(machine, free)
        machine.ask(cause, "rotate" if task.how == "rotate" else "tile", [Decline(), *edits])


def _is_driven_on(machine: Machine, cell: int) -> bool:
    there = (figure_of(machine, figure) for figure in figures_at(machine, cell))
    return bool(machine.vehicles_at(cell)) or any(it.moves == "driving" for it in there)


def _liftable(
    task: op.Lay, machine: Machine, cause: Cause, found: tuple[int, ...]
) -> Iterable[int]:
    """Only a tile that is named as `here` can go from under a vehicle."""
    if task.cells.name == "line":
        cell, heading = map(machine.get, mover(machine, cause))
        lines = (line(machine.board, cell, side) for side in axes(heading))
        firsts = (machine.survey(Board.among, each, "rough")[:1] for each in lines)
        found = tuple(cell for first in firsts for cell in first if cell in found)
    loose = machine.survey(Board.among, found, "loose")
    return [cell for cell in loose if task.cells.name == "here" or not machine.vehicles_at(cell)]


def _piece(machine: Machine, cell: int) -> Ground:
    machine.survey(Board.piece, cell)
    return machine.ground(cell)


def _rotations(machine: Machine, free: list[int]) -> Iterable[Choice]:
    """Those that each make the tile play differently."""
    for cell in free:
        if not (ground := _piece(machine, cell)).hole:
            looks = [(g.arrow, g.exits, g.signs) for g in map(ground.rotated, (0, 90, 180, 270))]
            yield from (RotateTile(cell, 90 * n) for n in (1, 2, 3) if looks[n] not in looks[:n])


def _swaps(machine: Machine, free: list[int]) -> Iterable[Choice]:
    loose = machine.survey(Board.among, tuple(free), "loose")
    bare = [cell for cell in loose if not figures_at(machine, cell)]
    for first, second in combinations(bare, 2):
        if _piece(machine, first).look != _piece(machine, second).look:
            yield SwapTiles(first, second)


@in_world
def rotate(task: RotateTile, machine: Machine, cause: Cause) -> None:
    ground = _piece(machine, task.cell)
    machine.lay(task.cell, ground.rotated(task.angle))
    machine.note(cause, "rotate", amount=task.cell, detail=str(task.angle), other=ground.tile)


@in_world
def swap(task: SwapTiles, machine: Machine, cause: Cause) -> None:
    first, second = _piece(machine, task.first), _piece(machine, task.second)
    for cell, ground in ((task.first, second), (task.second, first)):
        machine.lay(cell, ground)
        machine.note(cause, "lay", amount=cell, detail="swap", other=ground.tile)


@in_world
def lift(task: LiftTile, machine: Machine, cause: Cause) -> None:
    """With no spare left to take its place, a tile stays."""
    old = _piece(machine, task.cell)
    if new := machine.spare() if task.refill else Ground.of(old.placed, hole=True):
        machine.lay(task.cell, new)
        how = "fill" if old.hole else "replace" if task.refill else "remove"
        machine.note(
            cause, "lay", amount=task.cell, detail=how, other=(new if old.hole else old).tile
        )
