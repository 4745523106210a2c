"""Taking collectibles, and winning."""

from dataclasses import dataclass
from functools import lru_cache

from generator.core import operations as op
from generator.core.selectors import Cells, Many, Within, conjuncts
from generator.engine.board import Board, Ground
from generator.engine.choices import Stride, Take
from generator.engine.landing import STOPPED, VISITING, wake
from generator.engine.machine import Cause, Machine, in_world
from generator.engine.reading import cells, holds, in_force
from generator.engine.registers import LOST, ROUND_OVER, WON, Registers, registers_of
from generator.engine.triggers import Fire, Settle
from generator.model.game import Game


@dataclass(frozen=True, slots=True)
class Taken:
    """The map has been mended. What follows doesn't depend on where that was."""


@dataclass(frozen=True, slots=True)
class Conclude:
    """The table's part of an ending."""

    how: str


@dataclass(frozen=True, slots=True)
class LookAround:
    """See whether holes have cut a crew off."""


_LOOK_AROUND = LookAround()


@in_world
def reach_for(task: op.Collect, machine: Machine, cause: Cause) -> None:
    found = machine.survey(Board.among, cells(machine, cause, task.cells), "collectible")
    machine.ask(cause, "collect", [Take(cell) for cell in found])


@in_world
def take(task: Take, machine: Machine, cause: Cause) -> None:
    ground = machine.ground(task.cell)
    if not ground.collectible:
        return  # Its own effect took the vehicle away and back, and that visit came first.
    if laws := in_force(machine, cause, "no_visits"):
        machine.binds(cause.crew, laws[-1])
        return
    spare = None if machine.laws("holes") else machine.spare()
    machine.lay(task.cell, spare or Ground.of(ground.placed, hole=True))
    machine.count(machine.registers.collectibles)
    machine.note(cause, "collect", amount=task.cell, other=ground.tile)
    machine.then(cause, Taken())


@in_world
def score(task: Taken, machine: Machine, cause: Cause) -> None:
    collected = machine.registers.collected
    machine.put(collected, machine.get(collected) + 1)
    if not _wins(machine, cause):
        machine.then(cause, Fire("reward"), Fire("collect"))


@in_world
def deliver(task: op.Deliver, machine: Machine, cause: Cause) -> None:
    machine.deliver(cause, task.deck, task.card)


@in_world
def settle(task: Settle, machine: Machine, cause: Cause) -> None:
    registers = machine.registers
    if arrived := machine.get(registers.arrived):
        machine.put(registers.arrived, 0)
        cell = machine.get(registers.vehicle.cell)
        machine.then(cause, *[Take(cell)] * bool(arrived & VISITING), task)
        if arrived & STOPPED:
            wake(machine, cause, machine.ground(cell), "stop", cell)
    elif not (machine.board.game.outline.goals and _wins(machine, cause)):
        machine.then(cause, _LOOK_AROUND)


def _wins(machine: Machine, cause: Cause) -> bool:
    registers, game = machine.registers, machine.board.game
    goals, (alone, in_the_way) = game.outline.goals, _demands(game)
    if machine.probe(in_the_way | registers.progress, _is_far_off, in_the_way, alone, registers):
        return False
    if not all(holds(machine, Cause(cause.crew), goal.test) for goal in goals):
        return False
    machine.put(registers.over, WON)
    machine.then(cause, Conclude("goal" if alone else "collected"))
    return True


def _is_far_off(world: int, in_the_way: int, alone: bool, registers: Registers) -> bool:
    """One question that nearly always settles it, so that a look-ahead depends on no more."""
    if world & in_the_way:
        return True
    return not alone and registers.collected.of(world) < registers.needed.of(world)


@lru_cache(maxsize=8)
def _demands(game: Game) -> tuple[bool, int]:
    """Whether a goal wins alone, and the mask of where the figures stand that must all go."""
    goals, registers = game.outline.goals, registers_of(game)
    tests = [test for goal in goals for test in conjuncts(goal.test)]
    in_the_way = sum(
        stance.cell.mask
        for id, stance in zip(registers.figure_ids, registers.figures, strict=True)
        if Within(Many(Cells(id)), high=0) in tests
    )
    return any(goal.alone for goal in goals), in_the_way


@in_world
def end(task: op.End, machine: Machine, cause: Cause) -> None:
    over = {"round": ROUND_OVER, "won": WON}.get(task.how, LOST)
    machine.put(machine.registers.over, over)
    if task.how != "time":
        machine.note(cause, "end", detail=task.how)
    if over == ROUND_OVER:
        machine.agenda[:] = [entry for entry in machine.agenda if type(entry[1]) is not Stride]
    else:
        machine.then(cause, Conclude("goal" if over == WON else task.how))
