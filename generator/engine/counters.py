"""Gauges and tallies, and the damage that something does."""

from dataclasses import dataclass

from generator.core import operations as op
from generator.core.operations import Harm
from generator.core.selectors import Level
from generator.engine.machine import Cause, Machine, in_world
from generator.engine.reading import names


@dataclass(frozen=True, slots=True)
class Wound:
    """One damage, about to be taken."""

    harm: Harm
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Judge:
    """See who has lost. It is a task of its own, so that two teams can lose at once."""


JUDGE = Judge()


@in_world
def hurt(task: op.Hurt, machine: Machine, cause: Cause) -> None:
    machine.then(cause, JUDGE)
    wound(machine, cause, task.harm, task.amount)


def wound(machine: Machine, cause: Cause, harm: Harm, amount: int) -> None:
    chosen = harm == "card" and cause.manner.chosen
    if amount and (chosen or not names(machine, cause, "immune", (harm,))):
        machine.then(cause, *[Wound(harm, chosen)] * amount)


@in_world
def add(task: op.Add, machine: Machine, cause: Cause) -> None:
    counter = task.counter
    if isinstance(counter, Level):
        by = -task.by if cause.manner.inverted else task.by
        now = machine.get(machine.registers.gauges[counter.gauge])
        _set_gauge(machine, cause, counter.gauge, now + by)
    else:
        field = machine.registers.named(counter)
        machine.put(field, max(machine.get(field) + task.by, 0))


@in_world
def set_to(task: op.Set, machine: Machine, cause: Cause) -> None:
    counter = task.counter
    if not isinstance(counter, Level):
        machine.put(machine.registers.named(counter), int(task.to))
    elif isinstance(task.to, int):
        _set_gauge(machine, cause, counter.gauge, task.to)
    else:
        gauge = machine.board.game.gauges[machine.board.gauge_at[counter.gauge]]
        each = tuple((op.Set(counter, value),) for value in gauge.values)
        machine.then(cause, op.Choose(each) if task.to == "any" else op.Roll(each))


def _set_gauge(machine: Machine, cause: Cause, id: str, wanted: int) -> None:
    gauge, field = (
        machine.board.game.gauges[machine.board.gauge_at[id]],
        machine.registers.gauges[id],
    )
    if gauge.kind == "scale":
        value = min(max(wanted, gauge.min), gauge.max)
    else:
        value = wanted = gauge.min + (wanted - gauge.min) % len(gauge.values)
    if value != machine.get(field):
        machine.put(field, value)
        machine.note(cause, "gauge", amount=value, detail=id)
    if value != wanted and gauge.strain:
        machine.then(cause, op.Hurt(gauge.strain, "strain"))
