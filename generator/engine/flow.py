"""Carrying out a card, and the operations that hold others."""

from dataclasses import dataclass, replace
from typing import cast

from generator.core import operations as op
from generator.engine.choices import Branch, Decline
from generator.engine.figures import figures_called, on_the_map
from generator.engine.machine import Cause, Machine, in_world
from generator.engine.reading import holds, in_force, names, read
from generator.engine.triggers import SETTLE
from generator.model.cards import Card


@dataclass(frozen=True, slots=True)
class CarryOut:
    card: Card


@dataclass(frozen=True, slots=True)
class Remember:
    """This is the pose that undoing a card comes back to."""


@in_world
def carry_out(task: CarryOut, machine: Machine, cause: Cause) -> None:
    card = task.card
    if names(machine, cause, "void", card.labels) or not machine.admit(card):
        return
    program, turns = card.program, ""
    if program.rules:
        machine.impose(cause._replace(card=card), program.rules, "round")
    if "turning" in card.kinds and (laws := in_force(machine, cause, "turns")):
        machine.binds(cause.crew, laws[-1])
        turns = laws[-1].rule.value
    if cause.card is not card or cause.manner.turns != turns:
        cause = cause._replace(card=card).but(turns=turns)
    if names(machine, cause, "inverted", card.labels):
        cause = cause.but(inverted=not cause.manner.inverted)
    times = 2 if names(machine, cause, "doubled", card.labels) else 1
    machine.then(cause, *program.do * times, SETTLE)


@in_world
def remember(task: Remember, machine: Machine, cause: Cause) -> None:
    registers = machine.registers
    for source, target in zip(registers.vehicle, registers.before, strict=True):
        machine.put(target, machine.get(source))


@in_world
def leave_it(task: Decline, machine: Machine, cause: Cause) -> None:
    """Declining changes nothing."""


@in_world
def branch_on(task: op.If, machine: Machine, cause: Cause) -> None:
    machine.then(cause, *(task.then if holds(machine, cause, task.test) else task.otherwise))


@in_world
def choose(task: op.Choose, machine: Machine, cause: Cause) -> None:
    chosen, branches = task.question == "offer", task.branches
    if task.question == "figure":
        branches = tuple(
            (replace(order, only=figure),)
            for (order,) in cast("tuple[tuple[op.As], ...]", branches)
            for figure in on_the_map(machine, figures_called(machine.registers, order.figure))
        )
    machine.ask(cause, task.question, [Branch(do, chosen) for do in branches])


@in_world
def follow(task: Branch, machine: Machine, cause: Cause) -> None:
    machine.then(cause.but(chosen=True) if task.chosen else cause, *task.do)


@in_world
def roll(task: op.Roll, machine: Machine, cause: Cause) -> None:
    machine.gamble(cause, task.branches)


@in_world
def repeat(task: op.Repeat, machine: Machine, cause: Cause) -> None:
    times = task.times if isinstance(task.times, int) else abs(read(machine, cause, task.times))
    if times > 1:
        machine.then(cause, op.Repeat(times - 1, task.do))
    if times:
        machine.then(cause, *task.do)


@in_world
def send(task: op.As, machine: Machine, cause: Cause) -> None:
    registers, manner = machine.registers, cause.manner
    figures = figures_called(registers, task.figure) if task.only is None else (task.only,)
    if task.figure == "this" and manner.met is not None:
        figures = (manner.met,)
    for figure in reversed(on_the_map(machine, figures)):
        machine.then(cause.but(figure=figure, inverted=False, turns=""), *task.do)


@in_world
def impose(task: op.Impose, machine: Machine, cause: Cause) -> None:
    machine.impose(cause, task.rules, task.span)
    if task.span == "next-round":
        machine.note(cause, "next-round")
