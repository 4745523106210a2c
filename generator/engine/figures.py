"""Where the figures stand. Each answer says no more than it must, so that a look-ahead that was
given it holds wherever else they would give the same."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from generator.engine.machine import H, Machine
from generator.engine.registers import OFF_THE_MAP, Field, Registers
from generator.model.standing import Figure

_KEPT = 8192


def figure_of(machine: Machine, figure: int) -> Figure:
    return machine.board.game.each_figure[figure]


@lru_cache(maxsize=256)
def figures_called(registers: Registers, name: str) -> tuple[int, ...]:
    return tuple(figure for figure, id in enumerate(registers.figure_ids) if id == name)


def figures_at(machine: Machine, cell: int) -> tuple[int, ...]:
    registers = machine.registers
    if not registers.figures:
        return ()
    return machine.probe(registers.figure_cells, _figures_at, registers, cell)


@lru_cache(maxsize=_KEPT)
def _figures_at(world: int, registers: Registers, cell: int) -> tuple[int, ...]:
    return tuple([n for n, figure in enumerate(registers.figures) if figure.cell.of(world) == cell])


def on_the_map(machine: Machine, figures: tuple[int, ...]) -> list[int]:
    away = figures_at(machine, OFF_THE_MAP)
    return [figure for figure in figures if figure not in away]


def about(machine: Machine, name: str, question: Callable[..., H], *args: Hashable) -> H:
    """`question(*args, cells)`, of the cells that the vehicle or the figures of a name stand on."""
    mask, fields = _fields(machine.registers, name)
    answer: H = machine.probe(mask, _about, fields, question, *args)
    return answer


@lru_cache(maxsize=256)
def _fields(registers: Registers, name: str) -> tuple[int, tuple[Field, ...]]:
    stances = [registers.figures[figure] for figure in figures_called(registers, name)]
    fields = tuple(stance.cell for stance in stances or [registers.vehicle])
    return sum(field.mask for field in fields), fields


@lru_cache(maxsize=_KEPT)
def _about(world: int, fields: tuple[Field, ...], question: Callable[..., H], *args: Hashable) -> H:
    cells = [field.of(world) for field in fields]
    return question(*args, tuple([cell for cell in cells if cell != OFF_THE_MAP]))
