"""What in a program is worth going somewhere for, or keeping a gauge away from.

These are read off the operations, so they hold for any module.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.core import operations as op
from generator.core import selectors as sel
from generator.core.rules import On, Rule
from generator.core.selectors import PLACES, Cells, Test, conjuncts

_FIXED_PLACES = ("start", "collectible", "edge")


class Clause(NamedTuple):
    """Operations that are done when all of the tests hold."""

    tests: tuple[Test, ...]
    do: op.Ops

    @property
    def place(self) -> Cells | None:
        """Where the vehicle must be, and how near."""
        return next(filter(None, map(place_of, self.tests)), None)


def place_of(test: Test) -> Cells | None:
    match test:
        case sel.Within(sel.Distance(Cells(name)), None | 0, int(within)):
            pass
        case sel.Within(sel.Many(Cells(name, int(within))), int(), None):
            pass
        case sel.Entered(Cells(name)):
            within = 0
        case _:
            return None
    return Cells(name, within) if name in _FIXED_PLACES or name not in PLACES else None


def clauses(do: op.Ops, tests: tuple[Test, ...] = ()) -> Iterator[Clause]:
    if plain := tuple(each for each in do if not isinstance(each, op.If)):
        yield Clause(tests, plain)
    for each in do:
        if isinstance(each, op.If):
            for way in each.test.tests if isinstance(each.test, sel.AnyOf) else [each.test]:
                yield from clauses(each.then, tests + conjuncts(way))
            yield from clauses(each.otherwise, (*tests, sel.Not(each.test)))


@lru_cache(maxsize=4096)
def clauses_of(rule: Rule) -> tuple[Clause, ...]:
    """A setting counts as imposing itself for a round."""
    if isinstance(rule, On):
        return tuple(clauses((op.If(rule.test, rule.do),) if rule.test else rule.do))
    return (Clause(conjuncts(rule.test), (op.Impose((rule,)),)),)


def at(name: str, do: op.Ops) -> Iterator[Clause]:
    """Of what a tile or a figure does to a vehicle that comes to it."""
    return clauses(do, (sel.Within(sel.Distance(Cells(name)), high=0),))
