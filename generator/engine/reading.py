"""Picking cells, reading numbers and testing them, and finding the laws that hold."""

from collections.abc import Callable, Hashable, Iterable

from generator.core import selectors as sel
from generator.core.selectors import Cells, Reading, Test
from generator.core.slots import slots_in
from generator.engine import figures
from generator.engine.board import Board
from generator.engine.grid import NOWHERE, axes
from generator.engine.machine import Cause, H, Law, Machine
from generator.engine.registers import Stance


def mover(machine: Machine, cause: Cause) -> Stance:
    figure = cause.manner.figure
    return machine.registers.vehicle if figure is None else machine.registers.figures[figure]


def _is_on_tiles(machine: Machine, name: str) -> bool:
    """Whether the name is answered by what lies on the map."""
    if name in sel.PLACES:
        return name in ("collectible", "hole", "start")
    return name not in machine.registers.figure_ids


def cells(machine: Machine, cause: Cause, which: Cells) -> tuple[int, ...]:
    name, within = which.name, which.within
    if within is None:
        return _cells(machine, cause, name)
    here = machine.get(mover(machine, cause).cell)
    return _about(machine, cause, name, machine.board.grid.within, here, within)


def _about(
    machine: Machine, cause: Cause, name: str, question: Callable[..., H], *args: Hashable
) -> H:
    """`question(*args, cells)`. A look-ahead then depends on the answer, and not on the cells."""
    if _is_on_tiles(machine, name):
        answer: H = machine.survey(Board.about, name, question, *args)
        return answer
    if name == "vehicle" or name not in sel.PLACES:
        return figures.about(machine, name, question, *args)
    return question(*args, _cells(machine, cause, name))


def _cells(machine: Machine, cause: Cause, name: str) -> tuple[int, ...]:
    board, registers = machine.board, machine.registers
    if _is_on_tiles(machine, name) or name not in sel.PLACES:
        return _about(machine, cause, name, tuple)
    if name in ("vehicle", "began", "before"):
        return (machine.get(getattr(registers, name).cell),)
    if name in ("any", "edge"):
        return tuple(c for c in range(len(board.grounds)) if name == "any" or board.on_edge(c))
    if name == "here" and cause.manner.cell is not None and cause.manner.figure is None:
        return (cause.manner.cell,)
    return tuple(dict.fromkeys(_from(machine, mover(machine, cause), name)))


def _from(machine: Machine, stance: Stance, name: str) -> Iterable[int]:
    """The places that are told from where the mover stands."""
    board, here = machine.board, machine.get(stance.cell)
    row, column = board.position(here)
    match name:
        case "near":
            return board.beside(here)
        case "around":
            ring = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
            found = (board.cell_at(row + down, column + right) for down, right in ring)
            return [cell for cell in found if cell is not None]
        case "ahead":
            return board.beside(here, axes(machine.get(stance.heading)))
        case "line":
            return [
                c for side in axes(machine.get(stance.heading)) for c in line(board, here, side)
            ]
        case "flanks":
            sides = (s for by in (-90, 90) for s in axes(machine.get(stance.heading) + by))
            return [cell for side in sides for cell in line(board, here, side)]
        case "mirror":
            return [len(board.grounds) - 1 - here]
        case "twin":
            return machine.survey(Board.twin, here)
        case "steepest":
            return machine.survey(Board.steepest, here)
    return [here]


def line(board: Board, cell: int, side: int) -> tuple[int, ...]:
    """The cells from this one to the edge."""
    beyond, wraps = board.neighbours[cell][side]
    return () if wraps else (beyond, *line(board, beyond, side))


def sides_toward(machine: Machine, cause: Cause, name: str, cell: int) -> tuple[int, ...]:
    return _about(machine, cause, name, machine.board.grid.sides_toward, cell)


def squares(board: Board, cell: int, heading: int, which: sel.Squares) -> frozenset[int]:
    """Where they fall. A diagonal counts as the straight heading to its left."""
    row, column = board.position(cell)
    found = set()
    for ahead, right in which.offsets:
        down = -ahead
        for _ in range(heading // 90):
            down, right = right, -down
        found.add(board.cell_at(row + down, column + right))
    return frozenset(cell for cell in found if cell is not None)


def read(machine: Machine, cause: Cause, reading: Reading, limit: int = NOWHERE) -> int:
    """A distance beyond the `limit` is read as that."""
    match reading:
        case sel.Level(gauge):
            return machine.get(machine.registers.gauges[gauge])
        case sel.Tally():
            return machine.tally(reading)
        case sel.Bearing(from_arrow=True):
            cell, heading = map(machine.get, mover(machine, cause))
            arrow = machine.ground(cell).arrow
            return 360 if arrow is None else (heading - arrow) % 360
        case sel.Bearing(since_began):
            began = machine.get(machine.registers.began.heading) if since_began else 0
            return (machine.get(mover(machine, cause).heading) - began) % 360
        case sel.Many(Cells(name, None)):
            return _about(machine, cause, name, len)
        case sel.Many(which):
            return len(cells(machine, cause, which))
        case sel.Overlap(which, others):
            return len({*cells(machine, cause, which)} & {*cells(machine, cause, others)})
    here, to = machine.get(mover(machine, cause).cell), reading.to
    nearest = machine.board.grid.nearest
    if to.within is None:
        return _about(machine, cause, to.name, nearest, here, limit)
    return nearest(here, limit, cells(machine, cause, to))


def holds(machine: Machine, cause: Cause, test: Test) -> bool:
    match test:
        case sel.Within():
            limit = (test.low or 0) if test.high is None else test.high + 1
            return not test.shortfall(read(machine, cause, test.reading, min(limit, NOWHERE)))
        case sel.InSlots(slots):
            slot = machine.slot(cause)
            return slot is not None and slot in slots_in(slots, max(machine.row_length(), slot + 1))
        case sel.Entered(which):
            return machine.probe(entries(machine, cause, which), bool)
        case sel.AllOf(tests):
            return all(holds(machine, cause, each) for each in tests)
        case sel.AnyOf(tests):
            return any(holds(machine, cause, each) for each in tests)
    return not holds(machine, cause, test.test)


def entries(machine: Machine, cause: Cause, which: Cells | sel.Squares) -> int:
    """The mask of the trail's counts of entries into those cells."""
    registers = machine.registers
    found: Iterable[int]
    if isinstance(which, Cells):
        found = set(cells(machine, cause, which))
    else:
        cell, heading = map(machine.get, registers.began)
        found = squares(machine.board, cell, heading, which)
    return sum(registers.entered[cell].mask for cell in found)


def in_force(machine: Machine, cause: Cause, key: str) -> tuple[Law, ...]:
    """The laws with this key whose tests hold, oldest first."""
    if not (laws := machine.laws(key)):
        return laws
    plain = cause if cause.manner.figure is None else cause.but(figure=None)
    return tuple([law for law in laws if not law.rule.test or holds(machine, plain, law.rule.test)])


def names(machine: Machine, cause: Cause, key: str, labels: Iterable[str]) -> bool:
    """Whether a law with this key names one of the labels, or all. If so, it has taken effect."""
    for law in machine.laws(key) and in_force(machine, cause, key):
        if law.rule.value == "all" or law.rule.value in labels:
            machine.binds(cause.crew, law)
            return True
    return False
