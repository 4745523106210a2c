"""Setting off the laws that wait for an event."""

from dataclasses import dataclass
from typing import get_args

from generator.core.rules import Event, InMove
from generator.engine.machine import Cause, Machine, Manner, in_world
from generator.engine.reading import in_force

_IN_MOVE = frozenset(get_args(InMove))
_SETTLED = frozenset({
    "collect", "instruction", "setup", "opening", "round-start", "row-end", "round-end",
    "last-call",
})  # fmt: skip
"""What these set off is like a card of its own: a visit can end it."""


@dataclass(frozen=True, slots=True)
class Fire:
    event: Event


@dataclass(frozen=True, slots=True)
class Settle:
    """A card has finished: see what the vehicle has stopped on."""


SETTLE = Settle()


@in_world
def set_off(task: Fire, machine: Machine, cause: Cause) -> None:
    if machine.laws(task.event):
        fire(machine, cause, task.event)


def fire(machine: Machine, cause: Cause, event: Event) -> None:
    """Put what the event sets off next on the agenda."""
    laws = sorted(in_force(machine, cause, event), key=lambda law: law.rule.rank)
    after = (SETTLE,) if event in _SETTLED else ()
    for law in reversed(laws):
        if event in _IN_MOVE or event == "instruction":
            manner = Manner(
                tiles=cause.manner.tiles, cell=cause.manner.cell, side=cause.manner.side
            )
            own = Cause(cause.crew, law.card, cause.chooser, slot=cause.slot, manner=manner)
        else:
            own = Cause(cause.crew, law.card, cause.chooser)
        machine.then(own, *law.rule.do, *after)
