"""Doing what is on the agenda. Each module of rules registers the tasks and words it handles."""

from collections.abc import Callable
from functools import cache, singledispatch

from generator.engine.choices import Decline
from generator.engine.state import Cause, State


@singledispatch
def perform(task: object, state: State, cause: Cause) -> None:
    raise NotImplementedError(f"no rule handles {task!r}")


@perform.register
def leave_it(task: Decline, state: State, cause: Cause) -> None:
    """Declining changes nothing."""


_handler: Callable[[type], Callable[..., None]] = cache(perform.dispatch)


def run(state: State) -> None:
    """Go on until someone must decide, or the game is over."""
    while state.agenda and not state.asked and not state.outcome:
        cause, task = state.agenda.pop()
        _handler(type(task))(task, state, cause)
